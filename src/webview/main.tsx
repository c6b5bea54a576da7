// The webview's entry point: draws each snapshot that the host sends.
import './shell/set-language';
import { render } from 'preact';
import './shell/base.css';
import { listenToKeys } from './input/keyboard';
import { listenToPointers } from './input/pointer';
import { listenForFiles } from './screens/records-file';
import { keepFocus, watchFocus } from './shell/focus';
import { connect } from './shell/host';
import { watchPane } from './shell/layout';
import { renderNow } from './shell/rendering';
import { Shell } from './shell/shell';

const root = document.getElementById('root') as HTMLElement;

watchPane();
connect((snapshot) => {
  // Not on the body, where any change of class makes the toolkit read the whole theme again.
  document.documentElement.classList.toggle('has-no-single-keys', !snapshot.settings.singleKeyShortcuts);
  render(<Shell snapshot={snapshot} />, root);
  renderNow();
  keepFocus();
});
listenToKeys();
listenToPointers();
listenForFiles();
watchFocus();
