// The team's table is a pure function of the set of results and the corrections.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { SELF, teamOf } from '../../../src/engine/simp-city/team/team';
import { formatStandings, weekTable } from '../../../src/engine/simp-city/team/week';
import { MANGLINGS } from '../../support/chats';
import { signedResult } from '../../support/cities';
import { runs } from '../../support/runs';
import { MemoryFolder, startingOn } from '../../support/team';

const DATES = [21, 22, 23, 24, 25, 26, 27].map((day) => `2026-12-${day}`);
// Few values, so that ties, repeats and namesakes are common.
const senders = fc.constantFrom('id-1', 'id-2', 'id-3', 'id-4');
const names = fc.constantFrom('Ann', 'ann', 'Bob', null);
const facts = { day: fc.nat(1), game: fc.nat(4), name: names, renames: fc.nat(1), isPractice: fc.boolean() };
const resultsFrom = (sender) =>
  fc.array(fc.record({ ...facts, sender }), { maxLength: 25, size: 'max' }).map((all) =>
    all.map(({ day, game, ...rest }, at) => ({
      ...rest,
      id: `r${at}`,
      code: `deal${day}`,
      daily: { kind: 'island', date: DATES[day] },
      score: game >> 1,
      moves: [`${game}`],
      source: 'shared',
    })),
  );
const ids = fc.nat(24).map((at) => `r${at}`);
const corrections = fc.record({
  reader: senders,
  owners: fc.array(fc.tuple(ids, senders), { maxLength: 2 }).map((pairs) => new Map(pairs)),
  names: fc.array(fc.tuple(senders, fc.constant('Set')), { maxLength: 1 }).map((pairs) => new Map(pairs)),
  removed: fc.array(ids, { maxLength: 3 }).map((some) => new Set(some)),
  merges: fc.array(fc.record({ player: senders, into: fc.oneof(senders, fc.constant(SELF)) }), {
    maxLength: 2,
  }),
});
const NONE = { reader: 'id-9', owners: new Map(), names: new Map(), removed: new Set(), merges: [] };

function shown(team) {
  const deals = ['deal0', 'deal1'].map((code) => ({ ...team.deal(code), title: code }));
  const week = weekTable(team, 'island', DATES);
  return { deals, week, text: formatStandings(deals, [week], DATES[0]) };
}

describe('the team’s table', () => {
  it('does not depend on the order of the results, or on repeats', () =>
    fc.assert(
      fc.property(
        resultsFrom(fc.oneof(senders, fc.constantFrom('result-a', 'name-b'))),
        corrections,
        fc.nat(),
        (results, fixes, seed) => {
          const again = shuffled([...results, ...results.slice(0, 5)], seededRandom(seed));
          assert.deepEqual(shown(teamOf(again, fixes)), shown(teamOf(results, fixes)));
        },
      ),
      runs(400),
    ));

  it('does not depend on who reads it, and counts each player’s lowest ranked score', () =>
    fc.assert(
      fc.property(resultsFrom(senders), senders, (results, reader) => {
        const theirs = results.map((each) => (each.sender === reader ? { ...each, source: 'played' } : each));
        const ours = shown(teamOf(results, NONE));
        assert.equal(
          shown(teamOf(theirs, { ...NONE, reader, merges: [{ player: reader, into: SELF }] })).text,
          ours.text,
        );
        for (const { code, results: rows } of ours.deals) {
          const ranked = results.filter((each) => each.code === code && !each.isPractice);
          const lowest = (key) =>
            Math.min(...ranked.filter(({ sender }) => sender === key).map(({ score }) => score));
          const scores = [...new Set(ranked.map(({ sender }) => sender))].map((key) => [key, lowest(key)]);
          assert.deepEqual(
            rows.flatMap(({ who, score, place }) => (place ? `${who.key} ${score} ${place}` : [])).sort(),
            scores
              .map(
                ([key, score]) => `${key} ${score} ${1 + scores.filter(([, other]) => other > score).length}`,
              )
              .sort(),
          );
        }
      }),
      runs(400),
    ));

  it('does not depend on the road: one paste, many pastes, the folder or an import', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ ...facts, player: fc.integer({ min: 1, max: 3 }), road: fc.nat(2) }), {
          minLength: 4,
        }),
        fc.nat(),
        async (all, seed) => {
          const results = all.map(({ day, game, road, ...sender }) => ({
            road,
            text: signedResult({ kind: 'island', date: DATES[3 + day] }, game % 2, sender).text,
          }));
          const [plain, mixed, laptop] = [25, 25, 25].map(startingOn);
          await plain.paste(...results);
          mixed.teamFolder = new MemoryFolder();
          for (const [at, { road, text }] of shuffled(results, seededRandom(seed)).entries())
            if (road === 0) mixed.teamFolder.texts.set(`${at}.txt`, text);
            else await [mixed, laptop][road - 1].paste({ text: MANGLINGS.quoting(text) });
          await mixed.importFrom(laptop);
          assert.deepEqual({ ...(await mixed.team()), folder: undefined }, await plain.team());
        },
      ),
      runs(15),
    ));
});
