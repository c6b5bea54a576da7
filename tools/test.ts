// Runs the unit and host tests, and then the page tests and journeys that the arguments name, from one build.
import { runTool } from './run-tool';
import { prepareJourneys, runHostTests, runUnitTests } from './test-layers';

runTool(async () => {
  const runJourneys = prepareJourneys(process.argv.slice(2));
  // The host tests mostly wait for their editor, so they share the processor with the unit tests.
  const unit = runUnitTests();
  const host = runHostTests(unit);
  const results: Record<string, boolean> = { 'Unit tests': await unit, 'Host tests': await host };
  // A failure ends the run, so that its report is the last thing printed.
  if (Object.values(results).every(Boolean)) results['Page tests and journeys'] = await runJourneys();
  for (const [layer, hasPassed] of Object.entries(results))
    console.log(`${layer} ${hasPassed ? 'passed' : 'FAILED'}.`);
  process.exitCode = Object.values(results).every(Boolean) ? 0 : 1;
});
