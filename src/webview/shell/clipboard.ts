// Copies text from the page. Safari allows that only within a key press or click, so the host cannot do it.
import { t } from '../../engine/words';
import { showNotice } from './host';

/** Call it straight from a button's handler. The message line then says whether the text was copied. */
export function copyText(text: string, success = t`Copied to the clipboard.`): void {
  const tell = (isCopied: boolean): void =>
    isCopied
      ? showNotice('success', success)
      : showNotice('problem', t`The browser did not allow copying. Click the button to try again.`);
  if (copyByCommand(text)) return tell(true);
  // It is missing on a page that is served without HTTPS.
  if (!navigator.clipboard) return tell(false);
  navigator.clipboard.writeText(text).then(
    () => tell(true),
    () => tell(false),
  );
}

/** The older way goes first, since it needs no permission and a failure leaves time for the other. */
function copyByCommand(text: string): boolean {
  let isSet = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isSet = event.clipboardData !== null;
  };
  document.addEventListener('copy', fill);
  const isDone = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isDone && isSet;
}
