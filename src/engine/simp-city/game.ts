// Simp City's entry in the game interface.
import type { Game, Summary } from '../game';
import { formatSquare } from '../grid';
import { listed, plural, sentences, t } from '../words';
import type { CityAdvice, CityReview } from './coach/advice';
import { deal, dealSchema, type Deal } from './deal';
import { nounOf } from './names';
import { cityGuide, type CityGuide } from './view/guide';
import { CLASSIC, recordRulesSchema, ruleSetName, ruleSetSchema, turnsOf, type RuleSet } from './rule-set';
import {
  build,
  isFull,
  legalBuilds,
  formatBuild,
  offers,
  parseBuild,
  start,
  type Build,
  type CityState,
} from './rules';
import { breakdown, formatScoreLine, totalScore } from './score';
import { viewOf, type CityView } from './view/view';

export interface CityTypes {
  options: RuleSet;
  setup: Deal;
  state: CityState;
  move: Build;
  view: CityView;
  guide: CityGuide;
  advice: CityAdvice;
  review: CityReview;
}

function announce(before: CityState, { building, square }: Build, after: CityState): string {
  const score = totalScore(after.city);
  const gain = score - totalScore(before.city);
  const [noun, place, points] = [nounOf(building).a, formatSquare(after.city, square), Math.abs(gain)];
  const built =
    gain < 0
      ? plural(
          points,
          t`Built ${noun} at ${place}, losing ${points} point.`,
          t`Built ${noun} at ${place}, losing ${points} points.`,
        )
      : plural(
          points,
          t`Built ${noun} at ${place}, adding ${points} point.`,
          t`Built ${noun} at ${place}, adding ${points} points.`,
        );
  if (isFull(after)) return sentences(built, t`The city is complete, with a final score of ${score}.`);
  const next = [...new Set(offers(after))].map((code) => nounOf(code).name);
  return sentences(built, t`Score ${score}. Next: ${listed(next, 'disjunction')}.`);
}

function summary(state: CityState): Summary {
  const { city, rules, built } = state;
  const score = totalScore(city);
  return {
    status: isFull(state)
      ? t`Score ${score} · Final`
      : t`Score ${score} · Turn ${built.length + 1}/${turnsOf(rules)}`,
    progress: t`turn ${built.length + 1}`,
    details: [...breakdown(city, rules.buildings).map(formatScoreLine), t`Total ${score}`],
  };
}

export const simpCity: Game<CityTypes> = {
  id: 'simp-city',
  title: 'Simp City',
  optionsSchema: ruleSetSchema,
  recordOptionsSchema: recordRulesSchema,
  setupSchema: dealSchema,
  defaultOptions: CLASSIC,
  levels: [],
  hasSecrets: false,
  mostMoves: 100,
  // The shared text has a grade for each move.
  isReviewedAtOnce: true,
  deal,
  start,
  seatToMove: () => 0,
  legalMoves: legalBuilds,
  parseMove: parseBuild,
  formatMove: formatBuild,
  play: build,
  outcome: (state) => (isFull(state) ? { kind: 'score', score: totalScore(state.city) } : undefined),
  view: viewOf,
  announce,
  summary,
  guide: cityGuide,
  describeOptions: ruleSetName,
};
