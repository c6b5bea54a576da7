// npm run animation: plays a city in a real VS Code, and records it as the README's animation.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { formatSquare } from '../../src/engine/grid';
import { unwrap } from '../../src/engine/result';
import { loadAdvisor } from '../../src/engine/simp-city/advisor/advisor';
import { advisorTurns } from '../../src/engine/simp-city/advisor/par';
import { parseCode } from '../../src/engine/simp-city/sharing/code';
import { deal } from '../../src/engine/simp-city/deal';
import { offers, start } from '../../src/engine/simp-city/rules';
import { ROOT, scratchFolder, VSIX } from '../paths';
import { readAsset } from '../read-asset';
import { installExtensions, launchEditor } from '../vscode/editor';
import { runCommand, webviewOf, whenReady } from '../vscode/workbench';

const OUTPUT = join(ROOT, 'docs', 'screenshots', 'play.gif');
const WINDOW = { width: 800, height: 520 };
const CODE = 'SC1-507VN-QK8NM';
const UNRECORDED_MOVES = 7;
const KEY_MS = 170;
const TURN_MS = 750;
const LAST_FRAME_MS = 3000;
/** Frames closer together than this would only make the file larger. */
const SHORTEST_FRAME_MS = 70;

interface Frame {
  readonly image: Buffer;
  readonly time: number;
}

/** The advisor's game on the deal, as the keys that play it, such as "2a2". */
async function advisorsMoves(): Promise<string[]> {
  const { rules, seed } = unwrap(parseCode(CODE));
  const opening = unwrap(start(rules, deal(rules, seed)));
  const states = [opening, ...advisorTurns(await loadAdvisor(readAsset), opening)];
  return states.slice(1).map(({ city, built }, turn) => {
    const offer = offers(states[turn]).findIndex((code) => code === city.cells[built[turn]]);
    return `${offer + 1}${formatSquare(city, built[turn]).toLowerCase()}`;
  });
}

/** Collects what the window paints until the returned function is called. */
async function record(page: Page): Promise<() => Promise<Frame[]>> {
  const frames: Frame[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const frame = { image: Buffer.from(data, 'base64'), time: 1000 * (metadata.timestamp ?? 0) };
    const last = frames.at(-1);
    if (last && frame.time - last.time < SHORTEST_FRAME_MS)
      frames.splice(-1, 1, { ...frame, time: last.time });
    else frames.push(frame);
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });
  return async () => {
    await session.send('Page.stopScreencast');
    return frames;
  };
}

async function main(): Promise<void> {
  const moves = await advisorsMoves();
  const editor = await launchEditor({
    extensionsDir: await installExtensions(VSIX),
    settings: { 'workbench.colorTheme': 'Dark Modern', 'window.title': 'Simp City' },
  });
  const page = await editor.openWindow(scratchFolder());
  const ui = webviewOf(page);
  await page.setViewportSize(WINDOW);
  await whenReady(page);
  await runCommand(page, 'View: Close Primary Side Bar');
  await runCommand(page, 'Simp City: Play from Code');
  await ui.getByRole('textbox').fill(CODE);
  await page.keyboard.press('Enter');
  await ui.getByText('Turn 1 of').waitFor();
  await page.mouse.move(0, 0);
  await page.keyboard.type(moves.slice(0, UNRECORDED_MOVES).join('\n') + '\n');
  await ui.getByText(`Turn ${UNRECORDED_MOVES + 1} of`).waitFor();
  await pause(2000);

  const stop = await record(page);
  for (const move of moves.slice(UNRECORDED_MOVES)) {
    await pause(TURN_MS);
    await page.keyboard.type(`${move}\n`, { delay: KEY_MS });
  }
  await pause(LAST_FRAME_MS);
  const frames = await stop();
  await editor.close();

  const delay = frames.map(({ time }, index) =>
    Math.round((frames.at(index + 1)?.time ?? time + LAST_FRAME_MS) - time),
  );
  const images = frames.map(({ image }) => image);
  const { size } = await sharp(images, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 6, effort: 4 })
    .toFile(OUTPUT);
  console.log(`Wrote ${OUTPUT}: ${frames.length} frames, ${Math.round(size / 1000)} KB.`);
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
