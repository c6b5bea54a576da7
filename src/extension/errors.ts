// Turning whatever was thrown into text for the log.

/** The stack where there is one. */
export function detailsOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
