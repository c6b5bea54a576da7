// The player as their team knows them: a random ID, which travels in exports and in the digest, and a name.
import * as v from 'valibot';
import { PLAYER_IDS } from '../../../engine/simp-city/sharing/code';
import { isolated } from '../../../engine/simp-city/sharing/player-name';
import { formatShare, type SharedResult } from '../../../engine/simp-city/sharing/share';
import { t } from '../../../engine/words';
import type { Action, OpenQuestion } from '../../action';
import { countSchema, hashOf } from '../../storage/json';
import type { Log, ReadonlyLog } from '../../storage/log/log';
import { OWN_NAME } from '../entries';
import { ownName } from '../own-name';
import { cityResults } from '../results';
import { OWN_ID, playerIdSchema } from './entries';

const RECENT_RESULTS = 14;

/** An ID, and when it was made. */
export const ownIdSchema = v.object({ player: playerIdSchema, at: countSchema });
type OwnId = v.InferOutput<typeof ownIdSchema>;

/** The ID to share under. Where two machines have each made one, it is the older, which the team has known longer. */
export function ownId(log: ReadonlyLog): OwnId | undefined {
  const oldest = log.all(OWN_ID).at(0);
  return oldest && { player: oldest.player, at: oldest.at };
}

/** Counts another machine's ID as the player's too. */
export function adoptOwnId(log: Log, id: OwnId): void {
  log.addLine(JSON.stringify({ kind: OWN_ID.kind, id: String(id.player), at: id.at, player: id.player }));
}

/** Makes an ID once there is a city to share. It comes from that game's random ID, so that two windows agree. */
export function ensureOwnId(log: Log): void {
  const first = ownId(log) ? undefined : cityResults(log).at(0);
  if (!first) return;
  const player = 1 + (parseInt(hashOf(first.entry.id).slice(-7), 36) % PLAYER_IDS);
  log.add(OWN_ID, String(player), { player });
}

/** What the player's shared results say of them. A first name has the revision 2. */
export function senderOf(log: ReadonlyLog): Pick<SharedResult, 'player' | 'name' | 'renames'> {
  const renames = Math.max(0, (log.get(OWN_NAME, 'self')?.nameRevision ?? 0) - 2);
  return { player: ownId(log)?.player, name: ownName(log), renames };
}

/** The player's latest daily results, in the shared form. */
export function recentResults(log: ReadonlyLog): string {
  const dailies = cityResults(log).flatMap(({ coded: deal, daily, entry: { moves, practice } }) =>
    deal && daily ? { ...senderOf(log), deal, daily, moves, isPractice: practice !== null } : [],
  );
  return dailies.slice(-RECENT_RESULTS).map(formatShare).join('\n\n');
}

/** Asks whose records an import holds, if it has an ID that is not the player's. */
export function askWhose(log: ReadonlyLog, imported: ReadonlyLog, action: Action): OpenQuestion | undefined {
  const text = t`If they are yours, you take on their player ID for good, and all their games count as yours. If they are a teammate’s, only their recent daily results are added, to the team’s table.`;
  if (action.confirmed?.includes(text) || imported.all(OWN_ID).every(({ id }) => log.get(OWN_ID, id))) return;
  const name = isolated(ownName(imported));
  const title = name
    ? t`Whose records are these? They have the name “${name}”.`
    : t`Whose records are these?`;
  const mine = { label: t`Mine`, action: { ...action, confirmed: [text] } };
  const theirs = {
    label: t`A teammate’s`,
    action: { type: 'paste', text: recentResults(imported) } as const,
  };
  return { title, text, choices: [mine, theirs] };
}
