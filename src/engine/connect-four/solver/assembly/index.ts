// What the WebAssembly module exports. ../solver.ts wraps it.
export { estimate } from './estimate';
export { nodesSearched, probe } from './search';
export { allocateTable } from './table';
