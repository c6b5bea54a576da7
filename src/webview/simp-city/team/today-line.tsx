// Old name, until menu.tsx has switched.
export { TeamLine } from './lines';
