// Holds or crashes a thinking thread, so that no case depends on how long a search takes.
// It puts gated-worker.js in front of the worker's script, so the product needs no hook.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from '../../tools/paths';
import { eventually } from './eventually';

/** Gives the surrounding `describe` a gate, which is open at the start of each case. */
export function useWorkerGate() {
  /** Each worker keeps a connection, which closes when its thread ends. These are the ones being held. */
  const held = new Set<Socket>();
  const server = createServer((socket) => {
    socket.on('data', () => held.add(socket));
    socket.on('close', () => held.delete(socket));
    socket.on('error', () => held.delete(socket));
  });
  let stateFile: string;

  function set(state: 'open' | 'shut' | 'crash') {
    writeFileSync(stateFile, state);
  }

  const gate = {
    /** The text of a script that runs the real one behind the gate. */
    wrap(realScript: string) {
      const { port } = server.address() as AddressInfo;
      const wrapper = JSON.stringify(require.resolve('./gated-worker.js'));
      return `require(${wrapper})(${JSON.stringify({ port, stateFile, realScript })});`;
    },
    /** From now on, a job stops after its first result, and does not finish. */
    shut: () => set('shut'),
    /** From now on, a worker dies instead of giving a result. */
    crash: () => set('crash'),
    open() {
      set('open');
      held.clear();
    },
    /** Waits until a job has stopped at the gate. */
    holdsWorker: () => eventually(() => assert.equal(held.size, 1, 'No worker came to the gate.')),
    /** Waits until the worker that was being held has been ended. */
    losesWorker: () => eventually(() => assert.equal(held.size, 0, 'The worker is still running.')),
  };

  before(async () => {
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    stateFile = join(scratchFolder(), 'gate');
    gate.open();
  });
  afterEach(gate.open);
  after(() => void server.close());
  return gate;
}
