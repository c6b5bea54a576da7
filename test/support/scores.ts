// A window with one finished game, and its High scores screen.
import { TestWindow } from './window';

export async function playedOnce(intent = { type: 'start', game: 'simp-city' }) {
  const window = new TestWindow();
  await window.send(intent);
  await window.build();
  return window;
}

export async function scoresOf(window) {
  await window.go('scores');
  return window.screen;
}
