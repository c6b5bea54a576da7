// What the check asks of a browser's driver, and how it waits for one.
import { setTimeout as pause } from 'node:timers/promises';

export interface Browser {
  readonly version: string;
  readonly copiesOnlyInKeyPress: boolean;
  /** The title of its file chooser. WebKit shows none while it is driven. */
  readonly fileChooser?: string;
  visit(url: string): Promise<unknown>;
  /** Runs the body of a function in the top page, and gives what it returns. */
  run<T>(script: string): Promise<T>;
}

/** Long, as a browser with no GPU can take most of it to load the workbench on a busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

const INTERVAL_MS = 100;

/** Retries a check until it stops throwing. `what` completes "Gave up waiting for". */
export async function waitFor<T>(what: string, check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline)
        throw new Error(`Gave up waiting for ${what}. ${(error as Error).message}`, { cause: error });
      await pause(INTERVAL_MS);
    }
  }
}
