// Every screen under a pseudo-language with longer words. With `npm run screenshots`, also in each real language.
import assert from 'node:assert/strict';
import { TWISTS } from '../../src/engine/simp-city/twists';
import { extractMessages } from '../../tools/l10n/messages';
import { signedResult } from '../support/cities';
import { pseudoLanguage, SHIPPED } from '../support/languages';
import { squaresOf } from '../support/moves';
import { TODAY } from '../support/player';
import {
  battleship,
  DAILY_ISLAND,
  firstBuilds,
  four,
  greedyBuilds,
  MENU,
  NEW_CITY,
  RANDOM_FLEET,
  shots,
} from './harness/games';
import { usePage, WHOLE_PANE } from './harness/player';

const PSEUDO = pseudoLanguage(extractMessages());
const PANES = [[300, 420], [480, 300], [300, 700], [616, 708], WHOLE_PANE];
/** The same in every language: the game's name, codes, keys, and a teammate. */
const UNTRANSLATED =
  /Simp City|\b(BCH|FAC|HSE|HWY|MON|PRK|SHP|SC\d-[\w-]+|Enter|Esc|Ctrl|Cmd|Shift|Space|Backspace|Del|Home|End|Ann)\b/g;

/** All that can be seen or heard. */
const wordsOf = (body) =>
  [
    ...[...body.querySelectorAll(':not(script)')].flatMap(({ childNodes }) =>
      [...childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
    ),
    ...[...body.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'aria-description', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    ),
  ].join('\n');

for (const language of process.env.SIMP_CITY_SCREENSHOTS ? [PSEUDO, ...SHIPPED] : [PSEUDO])
  describe(`every screen in ${language === PSEUDO ? 'a pseudo-language' : language.tag}`, () => {
    const player = usePage({ language });

    /** Presses each stop's keys, and then checks the screen in every pane. */
    async function tour(stops: Record<string, string | (() => Promise<unknown>)>) {
      const faults = [];
      let before;
      for (const [name, way] of Object.entries(stops)) {
        await (typeof way === 'string' ? player.press(...way.split(' ')) : way());
        await player.waitsForComputer();
        await player.takesALook();
        const words = await player.body.evaluate(wordsOf);
        assert.notEqual(words, before, `${name} was not reached.`);
        before = words;
        const english = language === PSEUDO && words.replace(UNTRANSLATED, '').match(/[a-z]{2,}/gi);
        if (english) faults.push(`${name}: untranslated ${[...new Set(english)]}`);
        for (const [width, height] of PANES) {
          await player.resizePane(width, height);
          faults.push(...(await player.textFaults()).map((fault) => `${name} ${width}×${height}: ${fault}`));
          await player.glance(`${language.tag} ${name} ${width} ${height}`);
        }
      }
      assert.deepEqual(faults, []);
    }

    const review = (game, attempt = 'Enter') => ({
      [`${game} summary`]: 'r',
      [`${game} step`]: '1',
      [`${game} puzzle`]: 's f',
      [`${game} attempt`]: attempt,
      [`${game} answer`]: 's',
    });

    it('is whole and translated before a game', () =>
      tour({
        menu: () => player.given(MENU),
        rules: '?',
        'four rules': '2',
        'battle rules': '3',
        custom: 'Escape 5',
        code: 'Escape 6',
        'four set-up': 'Escape 7',
        'battle set-up': 'Escape 8',
      }));

    it('is whole and translated in a city', () =>
      tour({
        city: () => player.given(NEW_CITY, ...firstBuilds(3)),
        refusal: 'd 4 Enter',
        question: 't',
        hint: 'y',
        pool: '3',
        score: '4',
        ending: () => player.given(...firstBuilds().slice(3)),
        ...review('city'),
      }));

    it('is whole and translated in a daily, the team and the records', () => {
      const { text } = signedResult({ kind: 'island', date: TODAY }, 1, { name: 'Ann', player: 1 });
      return tour({
        daily: () => player.given({ type: 'paste', text }, DAILY_ISLAND, ...greedyBuilds(5)),
        'daily ending': async () => {
          await player.given(...greedyBuilds());
          // Par stands as an ellipsis until the game is rated.
          await player.ui.locator('.ending-facts').first().filter({ hasNotText: '…' }).waitFor();
        },
        share: 'c',
        'menu after': 'Escape Escape',
        calendar: 'c',
        history: 'h',
        scores: 's',
        statistics: 'a',
        team: 't',
        standings: () => player.given({ type: 'paste', text }),
      });
    });

    it('is whole and translated under each twist', () =>
      tour(
        Object.fromEntries(
          TWISTS.map(({ id, code }) => {
            const buildings = [...new Set([code, 'BCH', 'FAC', 'HWY', 'HSE', 'SHP'])].slice(0, 5);
            const options = { width: 4, height: 4, buildings, twist: id };
            const offersIt = ({ view }) => view.offers.some((offer) => offer.code === code);
            const untilOffered = greedyBuilds(12).map(
              (build) => (screen) => !offersIt(screen) && build(screen),
            );
            return [id, () => player.given({ ...NEW_CITY, options }, ...untilOffered)];
          }),
        ),
      ));

    it('is whole and translated in Connect Four', () =>
      tour({
        four: () =>
          player.given(four(), ...[...'444444332'].map((text) => ({ type: 'move', text })), { type: 'hint' }),
        'four ending': '1 5',
        ...review('four', '7'),
      }));

    it('is whole and translated in Battleship', () =>
      tour({
        'hand-over': () => player.given(battleship({ opponent: 'friend' })),
        placing: () => player.given(battleship({ opponent: 'best', fleet: 'quick' })),
        battle: () => player.given(...RANDOM_FLEET, ...shots(['C3']), { type: 'hint' }),
        'battle ending': () => player.given(...shots(squaresOf(7, 7).filter((square) => square !== 'C3'))),
        ...review('battle'),
      }));
  });

describe('Connect Four’s ratings in Spanish', () => {
  const player = usePage({ language: SHIPPED.find(({ tag }) => tag === 'es') });

  it('fit their columns, in full or in brief', async () => {
    const faults = [];
    await player.given(four(), { type: 'hint' });
    await player.waitsForComputer();
    await player.sees(/Pierde en \d\d.*Empate/);
    for (const [width, height] of [
      [1316, 676],
      [1016, 676],
      [800, 676],
      [300, 420],
      [480, 300],
    ]) {
      await player.resizePane(width, height);
      faults.push(...(await player.textFaults()).map((fault) => `${width}×${height}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
});
