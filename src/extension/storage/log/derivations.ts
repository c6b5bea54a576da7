// Remembers what has been worked out from the log, until a kind of entry that it read changes.

interface Derivation {
  readonly value: unknown;
  /** The kinds that it read, itself or through other derivations. */
  readonly kinds: ReadonlySet<string>;
}

export class Derivations {
  /** By function, and then by its argument. */
  private readonly known = new Map<unknown, Map<unknown, Derivation>>();
  /** The kinds that any derivation has read, so that loading a log does not search for each entry. */
  private readonly watched = new Set<string>();
  private reading: Set<string> | undefined;

  get<T>(key: unknown, argument: unknown, workOut: () => T): T {
    const byArgument = this.known.get(key) ?? new Map<unknown, Derivation>();
    const derivation = byArgument.get(argument) ?? this.track(workOut);
    this.known.set(key, byArgument.set(argument, derivation));
    for (const kind of derivation.kinds) this.noteRead(kind);
    return derivation.value as T;
  }

  noteRead(kind: string): void {
    if (this.reading?.add(kind)) this.watched.add(kind);
  }

  noteChanged(kind: string): void {
    if (!this.watched.delete(kind)) return;
    for (const byArgument of this.known.values())
      for (const [argument, { kinds }] of byArgument) if (kinds.has(kind)) byArgument.delete(argument);
  }

  private track(workOut: () => unknown): Derivation {
    const outer = this.reading;
    const kinds = (this.reading = new Set<string>());
    try {
      return { value: workOut(), kinds };
    } finally {
      this.reading = outer;
    }
  }
}
