// The webview's entry point: draws each snapshot that the host sends.
import { options, render } from 'preact';
import './shell/base.css';
import { keepFocus, watchFocus } from './shell/focus';
import { connect } from './shell/host';
import { listenToKeys } from './shell/keyboard';
import { ignoreDoubleClicks } from './shell/pointer';
import { Shell } from './shell/shell';

// A key that was typed ahead must find the page as the key before it left it.
options.debounceRendering = (draw) => queueMicrotask(draw);

const root = document.getElementById('root') as HTMLElement;

connect((snapshot) => {
  render(<Shell snapshot={snapshot} />, root);
  keepFocus();
});
listenToKeys();
ignoreDoubleClicks();
watchFocus();
