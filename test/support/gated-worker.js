// The worker's half of worker-gate.ts. It runs in the thinking thread, in front of the real script.
const { readFileSync } = require('node:fs');
const { connect } = require('node:net');
const { parentPort } = require('node:worker_threads');

const POLL_MS = 20;

module.exports = ({ port, stateFile, realScript }) => {
  const state = () => readFileSync(stateFile, 'utf8');
  const post = parentPort.postMessage.bind(parentPort);
  // Jobs queue up until the real script listens for them.
  const journey = connect(port, '127.0.0.1', () => require(realScript));
  journey.on('error', () => {});

  parentPort.postMessage = (message) => {
    if (message.type !== 'update') return post(message);
    if (state() === 'crash') process.exit(9);
    post(message);
    if (state() !== 'shut') return;
    journey.write('held');
    // The thread is blocked, as it is in a search: it reads no messages, and can only be terminated.
    while (state() !== 'open') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  };
};
