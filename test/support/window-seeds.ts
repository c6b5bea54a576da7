// Seeds each test window by its number. Mocha loads this for its root hook.

/** Above the seeds that made the fixtures, so that no game gets one of their IDs. */
const FIRST = 2000;

export const windows = { opened: FIRST };

/** In a parallel run this comes before each file, whose deals would otherwise depend on what its worker ran before. */
export const mochaHooks = { beforeAll: () => void (windows.opened = FIRST) };
