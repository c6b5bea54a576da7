// The hint in a face-up game: the next move of a best city, or how far to undo.
import type { FinishedGame } from '../../computer-player';
import { formatSquare } from '../../grid';
import { replay } from '../../replay';
import { unwrap } from '../../result';
import { plural, t } from '../../words';
import { simpCity, type CityTypes } from '../game';
import { LESSON_TURNS } from '../islands/map-rules';
import { lessonHint, type LessonHint } from '../lessons/search';
import { nounOf } from '../names';
import { turnsOf } from '../rule-set';
import { parseBuild, type Build, type CityState } from '../rules';

export interface FaceUpHint {
  readonly text: string;
  readonly build?: Build;
}

/** A lesson is searched in full. Any other city can only be led along the best city that is known. */
export function faceUpHint({ options, setup, moves, best }: FinishedGame<CityTypes>): FaceUpHint {
  const state = unwrap(replay(simpCity, options, setup, moves));
  const isExact = options.map !== undefined && turnsOf(options) <= LESSON_TURNS.most;
  const hint = isExact ? lessonHint(state) : along(state, moves, best?.moves ?? []);
  if (hint.kind === 'solved') return { text: t`The best city is still being searched for.` };
  if (hint.kind === 'build') {
    const { building, square } = hint.build;
    const [noun, place] = [nounOf(building).a, formatSquare(state.city, square)];
    return { text: t`A best city has ${noun} at ${place} next.`, build: hint.build };
  }
  const count = hint.moves;
  return {
    text: isExact
      ? plural(
          count,
          t`The best score is out of reach from here. Undo ${count} move.`,
          t`The best score is out of reach from here. Undo ${count} moves.`,
        )
      : plural(
          count,
          t`The best city found goes another way. Undo ${count} move to follow it.`,
          t`The best city found goes another way. Undo ${count} moves to follow it.`,
        ),
  };
}

function along(state: CityState, moves: readonly string[], best: readonly string[]): LessonHint {
  if (best.length === 0) return { kind: 'solved' };
  const parted = moves.findIndex((move, turn) => move !== best[turn]);
  return parted < 0
    ? { kind: 'build', build: unwrap(parseBuild(state, best[moves.length])) }
    : { kind: 'undo', moves: moves.length - parted };
}
