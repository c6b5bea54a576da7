// Every claim that the coach can make is tried against the scorer, by building what it speaks of.
import assert from 'node:assert/strict';
import { allSquares, neighbours, parseSquare, rowOf } from '../../../src/engine/grid';
import { pick, seededRandom } from '../../../src/engine/random';
import { greedyScore } from '../../../src/engine/simp-city/advisor/par';
import { positionInState } from '../../../src/engine/simp-city/advisor/position';
import { BUILDINGS } from '../../../src/engine/simp-city/buildings';
import {
  connectedTo,
  cornersOf,
  emptySquares,
  isEmpty,
  openSquares,
  parseRows,
  squaresWith,
  terrainAt,
  withBuilding,
} from '../../../src/engine/simp-city/city';
import { faultOf } from '../../../src/engine/simp-city/coach/faults';
import { factsOf } from '../../../src/engine/simp-city/coach/move-facts';
import { reasonFor } from '../../../src/engine/simp-city/coach/reason';
import { reviewGame } from '../../../src/engine/simp-city/coach/review';
import { randomIsland } from '../../../src/engine/simp-city/islands/generate';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { legalBuilds } from '../../../src/engine/simp-city/rules';
import { breakdown, pointsAt, totalScore } from '../../../src/engine/simp-city/score';
import { scaled, SEED } from '../../support/runs';
import { movesOf, randomGame } from './random-games';

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const codeOf = (noun) => BUILDINGS.find(({ name }) => name.toLowerCase() === noun.toLowerCase()).code;
const sumOf = (city, code) => breakdown(city, [code])[0].sum;
const fill = (city, squares, code) =>
  squares.reduce((next, square) => withBuilding(next, square, code), city);
const groupAt = (city, square) => connectedTo(city, square, (other) => city.cells[other] === 'PRK');
const groupScore = (city, square) => pointsAt(city, Math.min(...groupAt(city, square)));
const parkRoom = (city, square) => groupAt(fill(city, emptySquares(city), 'PRK'), square).length;
const roadRoom = (city, square) => pointsAt(fill(city, emptySquares(city), 'HWY'), square);
const onCorners = (city) => cornersOf(city).filter((corner) => city.cells[corner] === 'MON').length;
const cornerRoom = (city) => onCorners(fill(city, emptySquares(city), 'MON'));

/** The most that a road can score, over every way of adding highways to its row. */
function bestRoad(city, square, copies) {
  const row = emptySquares(city).filter((other) => rowOf(city, other) === rowOf(city, square));
  const subsets = row.reduce((sets, other) => sets.flatMap((set) => [set, [...set, other]]), [[]]);
  return Math.max(
    ...subsets
      .filter((set) => set.length <= copies)
      .map((set) => pointsAt(fill(city, set, 'HWY'), square) ** 2),
  );
}

/** What each wording claims of a move. Numbers arrive as numbers. */
const CLAIMS = [
  [/scores 3 on the shore/, (m) => m.points === 3],
  [
    /gives 2 to (?:each of )?(\d) houses?/,
    (m, n) => m.beside.filter((s) => m.before.cells[s] === 'HSE' && m.change(s) === 2).length === n,
  ],
  [
    /has (\d) squares? beside it where a house would get 2 from it/,
    (m, n) =>
      m.left('HSE') > 0 &&
      m.empty.filter(
        (s) =>
          pointsAt(withBuilding(m.after, s, 'HSE'), s) - pointsAt(withBuilding(m.before, s, 'HSE'), s) === 2,
      ).length === n,
  ],
  [
    /is the (\w+) factory, and (\d) would score (\d+) together/,
    (m, nth, n, points) => {
      const more = n - squaresWith(m.after, 'FAC').length;
      return (
        ORDINALS[n - more - 1] === nth &&
        more <= m.left('FAC') &&
        sumOf(fill(m.after, emptySquares(m.after).slice(0, more), 'FAC'), 'FAC') === points
      );
    },
  ],
  [
    /is the (\w+) factory, which brings them to (\d+) points/,
    (m, nth, points) =>
      ORDINALS[squaresWith(m.before, 'FAC').length] === nth && sumOf(m.after, 'FAC') === points,
  ],
  [/gets (\d) from its neighbours/, (m, n) => m.points === n],
  [
    /has (\d) squares? beside it where a (\w+) would give it (\d)/,
    (m, n, noun, more) =>
      m.left(codeOf(noun)) > 0 &&
      m.empty.filter((s) => pointsAt(withBuilding(m.after, s, codeOf(noun)), m.square) === m.points + more)
        .length === n,
  ],
  [
    /has room to be next to (\d) types?, for a point each/,
    (m, n) => {
      const codes = BUILDINGS.map(({ code }) => code).filter((code) => m.left(code) > 0);
      const cities = m.empty.reduce(
        (all, s) => all.flatMap((city) => codes.map((code) => withBuilding(city, s, code))),
        [m.after],
      );
      return Math.max(...cities.map((city) => pointsAt(city, m.square))) === n;
    },
  ],
  [/is next to (\d) different types/, (m, n) => m.points === n],
  [
    /(starts|extends) a road that can reach (\d+) points/,
    (m, verb, points) =>
      (verb === 'starts') === (m.points === 1) && bestRoad(m.after, m.square, m.left('HWY')) === points,
  ],
  [
    /(completes|makes) a road of (\d+), worth (\d+) points/,
    (m, verb, n, points) =>
      m.points === n && n * n === points && (verb === 'completes') === (roadRoom(m.after, m.square) === n),
  ],
  [
    /(starts|grows) a group of parks that can reach (\d+) points/,
    (m, verb, points) => {
      let city = m.after;
      for (let left = m.left('PRK'); left > 0 && groupScore(city, m.square) < points; left--) {
        const next = groupAt(city, m.square)
          .flatMap((s) => neighbours(city, s))
          .find((s) => isEmpty(city, s));
        city = withBuilding(city, next, 'PRK');
      }
      return (
        (verb === 'starts') === (groupAt(m.after, m.square).length === 1) &&
        groupScore(city, m.square) >= points
      );
    },
  ],
  [
    /makes a group of (\d+) parks, worth (\d+) points/,
    (m, n, points) => groupAt(m.after, m.square).length === n && groupScore(m.after, m.square) === points,
  ],
  [/scores 4, since three corners have monuments/, (m) => m.points === 4 && onCorners(m.before) >= 3],
  [
    /takes the (\w+) of three corners that make every monument score 4/,
    (m, nth) =>
      ORDINALS[onCorners(m.before)] === nth &&
      onCorners(m.after) > onCorners(m.before) &&
      cornerRoom(m.after) >= 3 &&
      onCorners(m.after) + m.left('MON') >= 3,
  ],
  [/scores 2 on a corner/, (m) => m.points === 2],
  [/fills the last square/, (m) => emptySquares(m.after).length === 0],
  [/fills a square, leaving the rest for better draws/, (m) => emptySquares(m.after).length > 0],
  [/It (adds|loses) (\d+) points? now/, (m, verb, n) => m.gain === (verb === 'adds' ? n : -n)],

  [
    /cut (\d) houses? to 1 point(?: each)?/,
    (m, n) =>
      allSquares(m.after).filter(
        (s) => m.after.cells[s] === 'HSE' && m.change(s) < 0 && pointsAt(m.after, s) === 1,
      ).length === n,
  ],
  [
    /was next to a factory, so it could only ever score 1/,
    (m) =>
      m.beside.some((s) => m.before.cells[s] === 'FAC') &&
      pointsAt(fill(m.after, m.empty, 'BCH'), m.square) === 1,
  ],
  [
    /blocked the road at (\w+), which could then reach only (\d+) points?, not (\d+)/,
    (m, at, now, was) =>
      bestRoad(m.after, m.at(at), m.left('HWY')) === now &&
      bestRoad(m.before, m.at(at), m.left('HWY')) === was &&
      now < was,
  ],
  [
    /hemmed in the park at (\w+), leaving room for a group of only (\d)/,
    (m, at, n) => parkRoom(m.after, m.at(at)) === n && parkRoom(m.before, m.at(at)) > n,
  ],
  [
    /took a corner, leaving too few for three monuments/,
    (m) => cornerRoom(m.before) === 3 && cornerRoom(m.after) === 2,
  ],
  [
    /came after the first four, so it was worth only 1/,
    (m) => sumOf(m.before, 'FAC') >= 16 && sumOf(m.after, 'FAC') === sumOf(m.before, 'FAC') + 1,
  ],
  [/was inland, so it scored 1, not 3/, (m) => m.points === 1],
  [/had room for a road of only (\d)/, (m, n) => roadRoom(m.after, m.square) === n],
  [
    /started a new road while the one at (\w+) was unfinished/,
    (m, at) => m.points === 1 && roadRoom(m.before, m.at(at)) > pointsAt(m.before, m.at(at)),
  ],
  [
    /joined a group that already had five, past which a park is worth only 1/,
    (m) => groupAt(m.after, m.square).length > 5 && sumOf(m.after, 'PRK') <= sumOf(m.before, 'PRK') + 1,
  ],
  [/had room for a group of only (\d)/, (m, n) => parkRoom(m.after, m.square) === n],
  [
    /joined no other park, so it scored only 1/,
    (m) => groupAt(m.after, m.square).length === 1 && m.points === 1,
  ],
  [
    /was not on a corner, so it scored 1 and did not count towards the three/,
    (m) => m.points === 1 && onCorners(m.after) === onCorners(m.before),
  ],
  [
    /had only (\d) squares? of land beside it, so it could never score more than (\d)/,
    (m, n, most) => n === most && m.beside.filter((s) => terrainAt(m.after, s) === 'land').length === n,
  ],
  [
    /spoiled (\d) empty squares for houses, which would score only 1 there/,
    (m, n) =>
      m.building === 'FAC' &&
      m.empty.filter((s) => neighbours(m.before, s).every((other) => m.before.cells[other] !== 'FAC'))
        .length === n,
  ],
  [/was the right building in the wrong place\. It/, (m) => m.building === m.otherBuilding],
  [/scored (\d+) more at once, but less in the long run than/, (m, n) => m.gain - m.otherGain === n],
  [/scored (\d+) less than/, (m, n) => m.otherGain - m.gain === n],
  [/scored the same at once, but less in the long run than/, (m) => m.gain === m.otherGain],
];

function observe({ city, pool }, { building, square }) {
  const after = withBuilding(city, square, building);
  const beside = neighbours(city, square);
  return {
    building,
    square,
    before: city,
    after,
    beside,
    empty: beside.filter((other) => isEmpty(city, other)),
    points: pointsAt(after, square),
    gain: totalScore(after) - totalScore(city),
    change: (other) => pointsAt(after, other) - pointsAt(city, other),
    left: (code) => Math.min(pool[code] ?? 0, emptySquares(after).length),
    at: (name) => parseSquare(city, name).value,
  };
}

describe('the Simp City coach', () => {
  it('makes only true claims, in every one of its wordings', () => {
    const used = new Set();
    function check(text, move) {
      const [subject, noun, at] = /^(?:Your|[Aa]) (\w+)(?: at ([A-J]\d+))?/.exec(text);
      assert.equal(codeOf(noun), move.building, text);
      if (at) assert.equal(move.at(at), move.square, text);
      let rest = text.slice(subject.length);
      for (const [wording, holds] of CLAIMS) {
        const found = wording.exec(rest);
        if (!found) continue;
        assert.ok(
          holds(move, ...found.slice(1).map((part) => (/^\d+$/.test(part) ? Number(part) : part))),
          text,
        );
        used.add(wording);
        rest = rest.replace(wording, '');
      }
      assert.match(rest, /^(?:[ .,]|and|which)*$/, `Part of this is unchecked: ${text}`);
    }

    const random = seededRandom(SEED);
    const parks = { width: 4, height: 5, buildings: ['FAC', 'HSE', 'HWY', 'PRK', 'MON'] };
    const ruleSets = Array.from({ length: scaled(20) }, (_, seed) => [
      CLASSIC,
      parks,
      randomIsland(seed),
    ]).flat();
    const positions = ruleSets
      .flatMap((rules, seed) => randomGame(rules, seed).slice(0, -1))
      .map((state) => [positionInState(state), legalBuilds(state)]);
    // Random play seldom builds these.
    const late = {
      city: parseRows(['MON PRK PRK MON', '... PRK PRK ...', 'MON PRK ... ...']),
      pool: { PRK: 1, MON: 1 },
    };
    positions.push(
      ...Array(20).fill([
        late,
        ['PRK', 'MON'].flatMap((building) => emptySquares(late.city).map((square) => ({ building, square }))),
      ]),
    );

    for (const [position, builds] of positions) {
      const [played, best] = [pick(builds, random), pick(builds, random)];
      check(reasonFor(position, best), observe(position, best));
      const lessNow = observe(position, best).gain - observe(position, played).gain;
      const { caption } = faultOf(factsOf(position, played), factsOf(position, best), Math.abs(lessNow));
      const [own, other] = caption.split(/(?<= than) (?=a [A-Z])/);
      check(own, {
        ...observe(position, played),
        otherBuilding: best.building,
        otherGain: observe(position, best).gain,
      });
      if (other) check(other, observe(position, best));
    }
    assert.deepEqual(
      CLAIMS.map(([wording]) => wording).filter((wording) => !used.has(wording)),
      [],
    );
  });

  const pool = { BCH: 7, FAC: 7, HSE: 8, SHP: 8, HWY: 6 };

  it('gives the plan', () => {
    const position = { city: parseRows(['... ... ... ...', 'FAC ... ... ...']), pool };
    assert.equal(
      reasonFor(position, { building: 'HWY', square: 0 }),
      'A Highway at A1 starts a road that can reach 16 points. It adds 1 point now.',
    );
    assert.equal(
      reasonFor(position, { building: 'FAC', square: 0 }),
      'A Factory at A1 is the second factory, and 4 would score 16 together. It adds 3 points now.',
    );
  });

  it('says what was wrong with the player’s move', () => {
    const position = { city: parseRows(['BCH HSE ... ...', 'HSE ... ... ...']), pool };
    const [played, best] = [
      { building: 'FAC', square: 5 },
      { building: 'BCH', square: 5 },
    ].map((move) => factsOf(position, move));
    assert.equal(faultOf(played, best, 5).caption, 'Your factory cut 2 houses to 1 point each.');
  });

  it('says why a move cost more or less than the points that it lost at once', () => {
    const position = { city: parseRows(['... ... ... ...', '... HSE ... ...', '... ... ... ...']), pool };
    const [played, best] = ['SHP', 'HSE'].map((building) => factsOf(position, { building, square: 6 }));
    const worse = { ...played, gain: best.gain - 2 };
    assert.deepEqual(
      [0.5, 2.4, 5].map((cost) => faultOf(worse, best, cost).caption.split('C2')[1]),
      [', though it left more to gain later.', '.', ', and left less to gain later.'],
    );
  });

  it('sends little for the largest city', () => {
    const final = randomGame({ ...CLASSIC, width: 10, height: 10 }, 1).at(-1);
    // The size does not depend on the ratings, and real ones take seconds.
    const hasty = {
      rate: (position) => {
        const builds = position.offers.flatMap((building) =>
          openSquares(position.city).map((square) => ({ building, square, expected: square / 7 })),
        );
        return { builds, best: builds.at(-1) };
      },
    };
    const reviews = [
      ...reviewGame(hasty, { options: final.rules, setup: final.deal, moves: movesOf(final) }),
    ];
    assert.ok(reviews.length <= 17);
    assert.ok(JSON.stringify(reviews).length < 300_000, `${JSON.stringify(reviews).length} characters`);
  });

  it('measures against a greedy player that averages about 49', () => {
    const scores = Array.from({ length: 100 }, (_, seed) => greedyScore(randomGame(CLASSIC, seed)[0]));
    assert.ok(Math.abs(scores.reduce((sum, score) => sum + score) / scores.length - 48.8) < 1.5);
  });
});
