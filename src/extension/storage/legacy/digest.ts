// Turns format 3's digest into today's.
import * as v from 'valibot';
import { parIn } from './lines';

const oldDigestSchema = v.looseObject({
  version: v.literal(1),
  scores: v.record(v.string(), v.looseObject({})),
  name: v.string(),
});

/** Any other value passes as it is. */
export function upgradeDigest(stored: unknown): unknown {
  if (!v.is(oldDigestSchema, stored)) return stored;
  const scores = Object.entries(stored.scores).map(([key, old]) => [key, { ...old, par: parIn(old.par) }]);
  return {
    ...stored,
    version: 2,
    scores: Object.fromEntries(scores),
    seen: [],
    // It had the last name to be set on any machine, which is later than one in the preferences.
    name: stored.name ? { name: stored.name, nameRevision: 1 } : undefined,
  };
}
