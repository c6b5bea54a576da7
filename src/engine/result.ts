// Expected failures, as values: a refusal has a code for programs and a sentence for players.

export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** A result that holds a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A result that says what was wrong and what to do instead. */
export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

/** The value of a result that only a programming error could have refused. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
