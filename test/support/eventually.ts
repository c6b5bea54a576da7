// Waiting for a browser, an editor or a thread, each of which does things in its own time.
import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

const LONGEST_INTERVAL_MS = 200;

/** Retries a check until it passes, less and less often, as looking takes the processor from what is awaited. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const start = Date.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waited = Date.now() - start;
      if (waited > PATIENCE_MS) throw error;
      await pause(Math.min(5 + waited / 5, LONGEST_INTERVAL_MS));
    }
  }
}
