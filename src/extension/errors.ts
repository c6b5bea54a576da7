// Turning whatever was thrown into text.

/** The stack where there is one. */
export function detailsOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** The message alone, for the player. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
