// The host as one module, to be bundled for a benchmark.
export { App } from '../../src/extension/app';
export { HOSTED_GAMES } from '../../src/extension/games';
