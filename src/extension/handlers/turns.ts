// What a player can do in a running game, written once for every game.
import { advance, isOver, openRecord, redo, undo, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import { refuse, type Refusal } from '../../engine/result';
import { sentences, t } from '../../engine/words';
import { waitAtMost } from '../storage/backend';
import type { PracticeReason } from '../storage/log/practice-status';
import { addResult } from '../storage/log/results';
import { begin, replayOf } from './start';
import type { Notice } from '../protocol';
import { confirm, type Action, type ActionResult, type OpenQuestion } from '../action';
import { JobState, type GameSession } from '../state/game-session';
import { modeOf } from '../state/modes';
import { canBeRanked, keepPractice, notePractice, practiceReason } from '../state/practice';
import { hooksOf, type Services } from '../services';

const FINISH_WAIT_MS = 1000;

/** Plays a move for whoever's turn it is. */
export async function playMove(
  services: Services,
  session: GameSession,
  text: string,
): Promise<Refusal | void> {
  const step = advance(session.match, text);
  if (!step.ok) return step;
  const { match, announcement } = step.value;
  await goOn(services, session, match, announcement, 'move');
}

/** Takes back the player's last move. After the end, that starts a separate game. */
export function undoMove(services: Services, session: GameSession, action: Action): ActionResult {
  const earlier = undo(session.match);
  if (!earlier.ok) return earlier;
  if (!isOver(session.match))
    return (
      makePractice(services, session.match, action, 'undo', t`Undo`) ??
      goTo(services, session, earlier.value, t`Move undone.`)
    );
  const onBegin = (): void => services.navigation.tell('news', t`Move undone.`);
  return (
    confirmPractice(services, session.match, action, t`Undo`) ??
    begin(services, action, { ...replayOf(earlier.value), onBegin })
  );
}

/** Plays again what was last undone. */
export async function redoMove(services: Services, session: GameSession): Promise<ActionResult> {
  const later = redo(session.match);
  return later.ok ? goOn(services, session, later.value, t`Move redone.`) : later;
}

/** Asks the computer player about this position. */
export function hint(services: Services, session: GameSession, action: Action): ActionResult {
  const obstacle = session.whyNoHint ?? makePractice(services, session.match, action, 'hint', t`Show hint`);
  if (obstacle) return obstacle;
  hooksOf(services, session.match.game).onPlay?.(services, session.match);
  session.hintsAsked++;
  session.requestJob();
}

/** Turns on or off a hint for every position. */
export function analyse(services: Services, session: GameSession, action: Action<'analyse'>): ActionResult {
  const obstacle =
    action.isOn &&
    (session.whyNoAnalysis ?? makePractice(services, session.match, action, 'hint', t`Show analysis`));
  if (obstacle) return obstacle;
  if (action.isOn) hooksOf(services, session.match.game).onPlay?.(services, session.match);
  session.isAnalysing = action.isOn;
  if (!session.whyNoMove) session.job = new JobState();
}

/** Opens the review of a finished game, and asks the computer player for it. */
export function review({ navigation }: Services, session: GameSession): ActionResult {
  if (!isOver(session.match) || modeOf(session.match.record).isFaceUp)
    return refuse('not-over', t`A game can be reviewed once it is over.`);
  session.requestJob();
  navigation.go({ name: 'review' });
}

/** Changes the computer's level in the middle of a game. */
export function setLevel(services: Services, session: GameSession, action: Action<'setLevel'>): ActionResult {
  const { game, record } = session.match;
  const level = game.levels.find(({ id }) => id === action.level);
  if (!level || !session.level) return refuse('no-such-level', t`This game has no such level.`);
  if (level.id === session.level) return;
  const match = openRecord({ ...record, options: { ...record.options, opponent: level.id } }, [game]);
  if (!match.ok) return match;
  return (
    makePractice(services, session.match, action, 'level', t`Change to ${level.name}`) ??
    goTo(services, session, match.value, t`The computer now plays at ${level.name}.`)
  );
}

/** The next of two people says that they have the keyboard. */
export function takeSeat({ navigation }: Services, session: GameSession): void {
  session.seated = session.match.game.seatToMove(session.match.state);
  navigation.bumpRevision();
}

/** Makes a game practice in every window. If it would have been ranked, returns the question to ask first. */
function makePractice(
  services: Services,
  match: Match,
  action: Action,
  reason: PracticeReason,
  label: string,
): OpenQuestion | undefined {
  if (practiceReason(services, match) || !canBeRanked(match)) return void keepPractice(services, match);
  return (
    confirmPractice(services, match, action, label) ?? void notePractice(services, match.record.id, reason)
  );
}

function confirmPractice(
  services: Services,
  match: Match,
  action: Action,
  label: string,
): OpenQuestion | undefined {
  if (practiceReason(services, match) || !canBeRanked(match)) return undefined;
  const text = sentences(
    isOver(match) && t`Your result stands.`,
    computerLevel(match.record.options)
      ? t`A practice game will not count in your wins and losses.`
      : t`A practice game will not be ranked in the high scores or statistics.`,
  );
  return confirm(action, t`Make this a practice game?`, text, label);
}

/** Goes to a later position. If that is the end, its result goes into the log, from which all records derive. */
async function goOn(
  services: Services,
  session: GameSession,
  match: Match,
  announcement: string,
  tone?: Notice['tone'],
): Promise<void> {
  const { platform, storage, clock } = services;
  const hooks = hooksOf(services, match.game);
  keepPractice(services, session.match);
  goTo(services, session, match, announcement, tone);
  hooks.onPlay?.(services, match);
  if (!isOver(match)) return;
  if (!modeOf(match.record).listedOn)
    addResult(storage.log, match, clock.now(), practiceReason(services, match));
  hooks.onFinish?.(services, match);
  storage.backUp();
  // An ending that has been seen should outlast a crash.
  await waitAtMost(platform, storage.write(), FINISH_WAIT_MS);
}

function goTo(
  services: Services,
  session: GameSession,
  match: Match,
  announcement: string,
  tone: Notice['tone'] = 'news',
): void {
  services.running.update(session, match);
  services.navigation.bumpRevision();
  services.navigation.tell(tone, announcement);
}
