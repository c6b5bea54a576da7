// Runs the host tests and the journeys on the oldest or the newest VS Code.
import { runScript } from './npm-script';

const version = process.argv[2];
// On the oldest, a first visit and each game with a hint are enough.
const journeys = version === 'oldest' ? 'first-visit node-host --grep "a first visit|the games"' : 'editor';

for (const script of ['test:host', `test:journeys -- ${journeys}`])
  runScript(script, { SIMP_CITY_VSCODE: version });
