// The modes: all that follows from how a game began. No screen or handler tests an origin itself.
import type { GameRecord, Origin } from '../../engine/record';
import { t } from '../../engine/words';
import { dayOfDate } from '../calendar';
import type { PracticeReason } from '../storage/log/practice-status';

export interface Mode {
  /** Its tag in a heading and in History, if it has one. */
  readonly name: string | null;
  /** Why it is never ranked, which also makes undo and hints free. Null if it can be ranked. */
  readonly practice: PracticeReason | null;
  /** A folder has one game of each kind, which Exit ends. The player's have slots of their own, and Exit keeps them. */
  readonly keptBy: 'folder' | 'player';
  /** It belongs to its date: it must be begun on that day and finished by the next, and then adds to the streak. */
  readonly hasDeadline: boolean;
  /** Its deal can be met again, so a move in it is noted as having shown the draws. */
  readonly usesUpDeal: boolean;
  /** Every draw is in view, and the aim is the best score. It has no review, and never takes the saved game's place. */
  readonly isFaceUp: boolean;
  /** The page that it is chosen from. Such a game is too short to have a result in History, or to ask before dropping. */
  readonly listedOn: 'lessons' | null;
}

const ordinary: Mode = {
  name: null,
  practice: null,
  keptBy: 'folder',
  hasDeadline: false,
  usesUpDeal: false,
  isFaceUp: false,
  listedOn: null,
};
const faceUp: Mode = { ...ordinary, name: t`Face up`, practice: 'face-up', keptBy: 'player', isFaceUp: true };

const MODES: Readonly<Record<Origin['kind'], Mode>> = {
  fresh: ordinary,
  replay: { ...ordinary, practice: 'replay' },
  position: { ...ordinary, practice: 'position' },
  code: { ...ordinary, practice: 'code', usesUpDeal: true },
  daily: { ...ordinary, name: t`Daily`, keptBy: 'player', hasDeadline: true, usesUpDeal: true },
  archive: { ...ordinary, practice: 'archive', usesUpDeal: true },
  'face-up': faceUp,
  lesson: { ...faceUp, name: t`Lesson`, listedOn: 'lessons' },
};

/** The mode of a game or a result. */
export const modeOf = ({ origin }: { readonly origin: Origin }): Mode => MODES[origin.kind];

/** Whether a game's time to be ranked is over. */
export function isPastDeadline(record: GameRecord, today: string): boolean {
  const { origin, moves } = record;
  if (!modeOf(record).hasDeadline || !('date' in origin)) return false;
  return dayOfDate(today) > dayOfDate(origin.date) + (moves.length > 0 ? 1 : 0);
}
