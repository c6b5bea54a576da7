// Runs the host tests and the journeys on the oldest or the newest VS Code.
import { runScript } from './npm-script';

const version = process.argv[2];
// On the oldest, one journey is enough: it plays every game with a hint.
const journeys = version === 'oldest' ? 'node-host --grep "the games"' : 'editor';

for (const script of ['test:host', `test:journeys -- ${journeys}`])
  runScript(script, { SIMP_CITY_VSCODE: version });
