// Games in a chosen state, set up through the App, which is quicker than typing.
import { formatSquare } from '../../../src/engine/grid';
import { PINNED_CODE, squaresOf } from '../../support/moves';
import type { PagePlayer } from './player';

export const NEW_CITY = { type: 'start', game: 'simp-city' };
export const PINNED_CITY = { type: 'playCode', text: PINNED_CODE };
export const DAILY_ISLAND = { type: 'daily', kind: 'island' };
export const SAVE = { type: 'save' };
export const MENU = { type: 'go', to: { name: 'menu' } };

const move = (text: string) => ({ type: 'move', text });

/** Moves written as they are typed, such as "2a2 1b2". */
export const builds = (moves: string) =>
  moves
    .split(' ')
    .map((typed) => (screen) => move(`${screen.view.offers[Number(typed[0]) - 1].code} ${typed.slice(1)}`));

/** The first offer on so many squares of a classic city, in reading order. */
export const firstBuilds = (count = 16) =>
  squaresOf(4, 4)
    .slice(0, count)
    .flatMap((square) => builds(`1${square}`));

/** Takes the most points now, for so many turns or to the end of any island. */
export const greedyBuilds = (turns = 24) =>
  Array(turns).fill(({ view: { offers, picture } }) => {
    const all = offers.flatMap(({ code, previews }) => previews.map((preview) => ({ code, ...preview })));
    const [best] = all.sort((one, other) => other.gain - one.gain);
    return best && move(`${best.code} ${formatSquare(picture, best.square)}`);
  });

/** Connect Four, between friends unless told otherwise, and perhaps from a position. */
export const four = (options = {}, position?: string) => ({
  type: 'start',
  game: 'connect-four',
  options: { opponent: 'friend', colours: ['Red', 'Yellow'], starter: 0, ...options },
  position,
});

/** Battleship, against Normal unless told otherwise, with no ship placed. */
export const battleship = (options = {}) => ({
  type: 'start',
  game: 'battleship',
  options: { opponent: 'normal', fleet: 'standard', ...options },
});

/** Places ships across, each from one of these squares. */
export const ships = (firsts: string) =>
  firsts.split(' ').map((first, ship) => move(`place ${ship} ${first}:across`));

export const READY = move('ready');
export const TAKE_SEAT = { type: 'takeSeat' };
export const RANDOM_FLEET = [move('random 1'), READY];

/** Two friends about to fire, at the first hand-over. Their ships start at A1 to A5, and at F6 to F10. */
export const friendsAtWar = (options = {}) => [
  battleship({ opponent: 'friend', ...options }),
  ...[TAKE_SEAT, ...ships('A1 A2 A3 A4 A5'), READY],
  ...[TAKE_SEAT, ...ships('F6 F7 F8 F9 F10'), READY],
];

/** Fires at each square, for as long as the battle lasts. Between friends, they take turns. */
export const shots = (squares: string[]) =>
  squares.flatMap((square) => [
    ({ handOverTo }) => handOverTo !== null && TAKE_SEAT,
    ({ outcome }) => !outcome && move(`fire ${square}`),
  ]);

/** Loses a game of Connect Four to Perfect, by always playing the most central open column. */
export function loseToPerfect(player: PagePlayer) {
  const central = ({ outcome, view }) =>
    !outcome && move([...'4352617'].find((column) => view.position.split(column).length <= 6));
  return player.given(four({ opponent: 'perfect' }), ...Array(21).fill(central));
}
