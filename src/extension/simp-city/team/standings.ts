// Old name, until hooks.ts has switched.
export { standingsScreen } from './screens';
