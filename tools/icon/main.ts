// Draws media/icon.png with the game's own art.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../paths';
import { launchBrowser } from '../vscode/browser';

const SIDE = 256;

const DRAWING = `
  import { h, render } from 'preact';
  import { TileArt } from './src/webview/simp-city/tile-art';
  const codes = ['HSE', 'SHP', 'BCH', 'PRK'];
  render(codes.map((code) => h(TileArt, { code })), document.querySelector('div'));`;

async function main(): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: DRAWING, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
  await page.setContent(
    '<style>img { width: 50vw; height: 50vh }</style><body style="margin: 0"><div style="display: grid; grid: 1fr 1fr / 1fr 1fr; border-radius: 44px; overflow: hidden">',
  );
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.screenshot({ path: join(ROOT, 'media', 'icon.png'), omitBackground: true });
  await browser.close();
}

void main();
