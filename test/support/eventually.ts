// Waiting for a real editor, which does things in its own time.
import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

/** Retries a check until it passes. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
