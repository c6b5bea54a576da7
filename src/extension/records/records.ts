// Everything that outlasts a game: what a finish adds to it, and how it is shown.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import { refuse, type Refusal } from '../../engine/result';
import { formatCode } from '../../engine/simp-city/code';
import { simpCity } from '../../engine/simp-city/game';
import { CLASSIC, isClassic, ruleSetKey, ruleSetName } from '../../engine/simp-city/rule-set';
import { pictureOf } from '../../engine/simp-city/view';
import type { CityStanding, DailyStanding, ScoresScreen } from '../protocol';
import type { Preferences } from '../storage/preferences';
import type { Report } from '../storage/slot';
import type { Store } from '../storage/store';
import { localDate } from './calendar';
import { DailyLog } from './daily-log';
import { parseName } from './player-name';
import { ScoreBook } from './score-book';
import { packCity, statisticsOf, unpackCity } from './score-page';
import { Tallies } from './tallies';

export class Records {
  readonly scores: ScoreBook;
  readonly daily: DailyLog;
  readonly tallies: Tallies;

  constructor(
    store: Store,
    report: Report,
    private readonly preferences: Preferences,
    private readonly now: () => Date,
  ) {
    this.scores = new ScoreBook(store, report);
    this.daily = new DailyLog(store, report);
    this.tallies = new Tallies(store, report);
  }

  today(): string {
    return localDate(this.now());
  }

  /** Enters a game that has just ended. Practice counts towards the daily streak and nothing else. */
  finish(match: Match, isPractice: boolean): void {
    const { id, origin, options } = match.record;
    const outcome = match.game.outcome(match.state);
    const level = computerLevel(options);
    if (outcome?.kind === 'score' && origin.kind === 'daily') this.daily.finish(origin.date, outcome.score);
    if (!outcome || isPractice) return;
    if (level) this.tallies.add(match.game, level, outcome);
    if (outcome.kind === 'score' && isMatchOf(simpCity, match)) {
      const { rules, deal, city } = match.state;
      this.scores.put(rules, {
        id,
        name: null,
        score: outcome.score,
        date: this.today(),
        seed: deal.seed,
        city: packCity(city),
      });
    }
  }

  /** Puts a name to a game's high score. */
  name(match: Match, text: string): Refusal | void {
    const page = isMatchOf(simpCity, match) ? this.scores.page(match.state.rules) : undefined;
    const entry = page?.top.find(({ id }) => id === match.record.id);
    if (!page || !entry) return refuse('not-ranked', 'This game is not among the high scores.');
    const name = parseName(text);
    if (!name.ok) return name;
    this.scores.put(page.rules, { ...entry, name: name.value });
    this.preferences.rememberName(name.value);
  }

  clear(): void {
    for (const part of [this.scores, this.daily, this.tallies]) part.clear();
  }

  /** How many games have ended with a score. */
  scoredGames(): number {
    return this.scores.pages().reduce((sum, { games }) => sum + games, 0);
  }

  dailyStanding(): DailyStanding {
    return this.daily.standing(this.today());
  }

  /** Where a finished city stands among the others. */
  standingOf(match: Match, isPractice: boolean): CityStanding | null {
    if (!isMatchOf(simpCity, match) || !isOver(match)) return null;
    const page = this.scores.page(match.state.rules);
    const index = isPractice ? -1 : page.top.findIndex(({ id }) => id === match.record.id);
    return {
      ruleSet: ruleSetKey(page.rules),
      place: index < 0 ? null : index + 1,
      name: index < 0 ? null : page.top[index].name,
      lastName: this.preferences.lastName(),
      statistics: statisticsOf(page),
      daily: match.record.origin.kind === 'daily' ? this.dailyStanding() : null,
    };
  }

  /** The high scores of one rule set; classic unless another is asked for. */
  screen(key: string | undefined): ScoresScreen {
    const custom = this.scores
      .pages()
      .map(({ rules }) => rules)
      .filter((rules) => !isClassic(rules))
      .reverse();
    const rules = custom.find((candidate) => ruleSetKey(candidate) === key) ?? CLASSIC;
    const page = this.scores.page(rules);
    return {
      name: 'scores',
      ruleSets: [CLASSIC, ...custom].map((each) => ({ key: ruleSetKey(each), name: ruleSetName(each) })),
      ruleSet: ruleSetKey(rules),
      highScores: page.top.map(({ seed, city, ...entry }) => ({
        ...entry,
        code: formatCode({ rules, seed }),
        picture: pictureOf(unpackCity(rules, city)),
      })),
      statistics: statisticsOf(page),
      daily: this.dailyStanding(),
    };
  }
}
