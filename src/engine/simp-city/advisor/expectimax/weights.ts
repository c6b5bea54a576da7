// The file that holds the classic network's weights, as little-endian 16-bit fixed-point numbers.
import { Network } from './network';

export const WEIGHTS_PATH = 'data/simp-city-weights.bin';

const BYTES_PER_WEIGHT = 2;
const STEPS_PER_POINT = 1024;
const LARGEST_STEPS = 2 ** 15 - 1;

function byteLength(network: Network): number {
  return network.tables.reduce((sum, table) => sum + table.length * BYTES_PER_WEIGHT, 0);
}

/** The bytes that `parseWeights` reads. */
export function formatWeights(network: Network): Uint8Array {
  const file = new DataView(new ArrayBuffer(byteLength(network)));
  let offset = 0;
  for (const table of network.tables) {
    for (let at = 0; at < table.length; at++, offset += BYTES_PER_WEIGHT) {
      const steps = Math.round(table[at] * STEPS_PER_POINT);
      if (!(Math.abs(steps) <= LARGEST_STEPS)) throw new Error(`A weight of ${table[at]} cannot be stored.`);
      file.setInt16(offset, steps, true);
    }
  }
  return new Uint8Array(file.buffer);
}

/** The network whose weights these are. */
export function parseWeights(bytes: Uint8Array): Network {
  const network = new Network();
  if (bytes.length !== byteLength(network)) throw new Error(`${WEIGHTS_PATH} is damaged or out of date.`);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let offset = 0;
  for (const table of network.tables) {
    for (let at = 0; at < table.length; at++, offset += BYTES_PER_WEIGHT) {
      table[at] = file.getInt16(offset, true) / STEPS_PER_POINT;
    }
  }
  return network;
}
