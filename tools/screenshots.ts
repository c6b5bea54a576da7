// Runs the journeys, and lets them replace the pictures in the docs and the walkthrough.
import { runScript } from './npm-script';

runScript('test:journeys', { SIMP_CITY_SCREENSHOTS: '1' });
