// The web extension host, as on vscode.dev: every game, the log, and the side bar.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../src/extension/storage/json';
import { EXTENSION_ID, ROOT } from '../../tools/paths';
import { finishCity } from '../support/moves';
import { playsEveryGame, playsInSideBar } from './either-host';
import { useEditor } from './player';

describe('in the web host', () => {
  const player = useEditor({ settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } } });

  describe('the games', () => playsEveryGame(player, 'web'));

  it('keeps a finished game, and an import large enough to be compressed', async () => {
    const frozen = readFileSync(join(ROOT, 'test/fixtures/records-v1.jsonl'), 'utf8').trim().split('\n');
    const names = Array.from({ length: 30 }, (_, at) =>
      JSON.stringify({ kind: 'name', id: `g${at}`, at, name: 'x' }),
    );
    const body = [...frozen.slice(1), ...names].join('\n');
    const path = join(player.folder, 'records.jsonl');
    writeFileSync(path, `${JSON.stringify({ ...JSON.parse(frozen[0]), hash: hashOf(body) })}\n${body}`);
    await player.newCity();
    await finishCity(player);
    await player.hasStored(new RegExp(`"kind":"result".*"id":"${await player.gameId()}"`));
    await player.importFile(path);
    await player.sees('Records imported: 3 new games');
    await player.restart();
    await player.open('High Scores', 'Zoë');
    await player.opensStatistics(/Games 3 /);
  });

  describe('the side bar', () => playsInSideBar(player, 'web'));
});
