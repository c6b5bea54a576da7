// Runs a tool's main function, and reports how it failed.

/** Something that the user can put right, said in one line. */
export class SetUpError extends Error {}

/** Exits with 1 if `main` fails. Only a fault of the tool's own gets a stack trace. */
export function runTool(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(error instanceof SetUpError ? error.message : error);
    process.exit(1);
  });
}
