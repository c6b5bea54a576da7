// Runs the page tests and the journeys in an editor: all of them, or the files and cases that the arguments name.
import { runTool } from './run-tool';
import { prepareJourneys } from './test-layers';

runTool(async () => {
  const runJourneys = prepareJourneys(process.argv.slice(2));
  process.exitCode = (await runJourneys()) ? 0 : 1;
});
