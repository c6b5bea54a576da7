// Old names, until hooks.ts has switched.
export { teamScreen } from './screens';
export { teamToday } from './table';
export const hasTeam = (_: unknown): boolean => true;
