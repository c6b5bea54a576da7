// Setting up games for the benchmark, through the page as a player would.
import { formatCode } from '../../src/engine/simp-city/sharing/code';
import { CLASSIC } from '../../src/engine/simp-city/rule-set';
import { pressIfShown } from '../vscode/workbench';
import type { Rig } from './rig';

const PATIENCE_MS = 30_000;

/** Waits for some text, saying yes to any question on the way. */
export async function reach({ page, ui }: Rig, text: RegExp): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await page.waitForTimeout(50)) {
    const shown = await ui.locator('body').innerText();
    if (await ui.getByRole('dialog').isVisible())
      await pressIfShown(ui.getByRole('dialog').getByRole('button').first());
    else if (text.test(shown)) return;
    if (Date.now() > deadline) throw new Error(`Expected ${text} in: ${shown}`);
  }
}

/** Starts a square city with the classic buildings. */
export async function startCity(rig: Rig, side: number, seed: number): Promise<void> {
  await rig.open('simpCity.playFromCode');
  await rig.ui
    .getByRole('textbox', { name: 'Game code' })
    .fill(formatCode({ rules: { ...CLASSIC, width: side, height: side }, seed }));
  await rig.page.keyboard.press('Enter');
  await reach(rig, /Turn 1 of/);
}

/** Starts Connect Four or Battleship against a level. */
export async function startAgainst(rig: Rig, command: string, level: string): Promise<void> {
  await rig.open(command);
  await rig.ui.getByRole('radio', { name: level }).click();
  await rig.ui.getByText('Start game').click();
  await reach(rig, /Move 1|Place your fleet/);
}
