// What each game's part of the engine protocol is made of.

/** Handlers by the name in a request's `ask`. Each validates the rest, and throws to refuse it. */
export type Requests = Readonly<Record<string, (request: unknown) => object | Promise<object>>>;
