// Runs the page tests and the side bar's journey, and lets them replace the pictures in the docs and the walkthrough.
import { runScript } from './npm-script';

runScript('test:journeys -- page node-host', { SIMP_CITY_SCREENSHOTS: '1' });
