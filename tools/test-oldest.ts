// Runs the host tests and one journey on the oldest VS Code that the extension supports.
import { runScript } from './npm-script';

for (const script of ['test:host', 'test:journeys -- --grep "in the Node host"'])
  runScript(script, { SIMP_CITY_OLDEST: '1' });
