// The file of Export Records and Import Records: a download and a file input, which every host and browser has.
import { render } from 'preact';
import { t } from '../../engine/words';
import type { FileMessage } from '../../extension/protocol';
import { Button } from '../controls/button';
import { focusHome, keepFocus } from '../shell/focus';
import { send, showNotice } from '../shell/host';

/** The longest text that JavaScript can hold is a little over this, so Export never writes more. */
const LARGEST_FILE_BYTES = 500_000_000;

/** Firefox lets a frame download only what its parent may frame, so the link is in a frame of this page's own. */
function download(name: string, text: string): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const link = document.body.appendChild(frame).contentDocument?.createElement('a');
  if (link) Object.assign(link, { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}

/** Answers the host's requests for files. A file input opens only from a press in the page, which a dialog asks for. */
export function listenForFiles(): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  const close = (): void => (dialog.close(), render(null, dialog), keepFocus());
  dialog.ariaLabel = t`Import Records`;
  input.onchange = () => {
    const [file] = input.files ?? [];
    const fail = (): void => showNotice('problem', t`Nothing was imported, as that file could not be read.`);
    if (file?.size > LARGEST_FILE_BYTES) fail();
    else file?.text().then((text) => send({ type: 'importRecords', text }), fail);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  window.addEventListener('message', ({ data }: MessageEvent<FileMessage | undefined>) => {
    if (data?.type === 'download') download(data.name, data.text);
    else if (data?.type === 'chooseFile') {
      render(
        <div class="stack">
          <h2>{t`Import Records`}</h2>
          <Button
            hotkey="Enter"
            look="primary"
            isHome
            onPress={() => (close(), input.click())}
          >{t`Choose file`}</Button>
          <Button hotkey="Escape" onPress={close}>{t`Cancel`}</Button>
        </div>,
        dialog,
      );
      dialog.showModal();
      focusHome();
    }
  });
}
