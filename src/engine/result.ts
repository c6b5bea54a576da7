// Expected failures, as values: a refusal has a code for programs and a sentence for players.

// prettier-ignore
export type RefusalCode =
  // Text that cannot be read
  | 'empty' | 'invalid' | 'off-board' | 'too-long' | 'too-many' | 'unreadable'
  // Moves that the rules forbid
  | 'full' | 'not-land' | 'not-offered' | 'occupied' | 'unconnected' | 'clear'
  | 'incomplete' | 'overhang' | 'overlap' | 'repeated' | 'touching'
  // The wrong moment
  | 'game-over' | 'hand-over' | 'in-battle' | 'in-history' | 'no-game' | 'not-over'
  | 'not-ranked' | 'not-yet' | 'not-your-turn' | 'placing' | 'preparing'
  // Nothing to act on
  | 'no-positions' | 'no-undo' | 'nothing-to-redo' | 'nothing-to-undo' | 'unknown-game'
  | `no-such-${'game' | 'island' | 'lesson' | 'level' | 'player' | 'result' | 'turn'}`
  // Game codes
  | 'length' | 'mistyped' | 'no-code' | 'unknown-rules' | 'version'
  // Stored data and files
  | 'bad-deal' | 'bad-fleet' | 'damaged' | 'foreign' | 'newer' | 'unwritten'
  | 'wrong-game';

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** A result that holds a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A result that says what was wrong and what to do instead. */
export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** The value of a result that only a programming error could have refused. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
