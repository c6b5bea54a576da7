// A city in a review, with the builds that are being compared and the squares that a reason is about.
import type { VNode } from 'preact';
import { formatSquare, type Square } from '../../../engine/grid';
import type { Build } from '../../../engine/simp-city/rules';
import type { Picture } from '../../../engine/simp-city/view/view';
import { plural, series, t } from '../../../engine/words';
import { Board, useCursor, type Cell } from '../../controls/board';
import { SquareAnnotation, type Annotation } from '../../review/annotations';
import { Land } from '../art/land';
import { BuiltTile, TileArt } from '../art/tile-art';
import '../board/city.css';
import { TERRAIN_NAMES } from '../board/describe';
import { RuleOutline } from '../board/rule-outline';

interface ReviewBoardProps {
  readonly name?: string;
  readonly picture: Picture;
  readonly marks: ReadonlyMap<Square, Annotation>;
  /** Drawn small, as what might have been. */
  readonly suggested?: readonly (Build & { readonly name: string })[];
  readonly shaded?: readonly Square[];
  /** The squares that were still empty on the turn. Their buildings are drawn small too. */
  readonly later?: readonly Square[];
  /** The squares where the city beside this one has another building. */
  readonly differing?: readonly Square[];
}

/** A city to look over, which takes no move. */
export function ReviewBoard(props: ReviewBoardProps): VNode {
  const { name = t`City`, picture, marks, suggested = [], shaded = [], later = [], differing = [] } = props;
  const cursor = useCursor(0);

  function cell(square: Square): Cell {
    const [tile, mark, terrain] = [picture.tiles[square], marks.get(square), picture.terrain[square]];
    const suggestion = suggested.find((build) => build.square === square);
    const isLater = tile !== null && later.includes(square);
    const differs = differing.includes(square);
    const points = tile?.points ?? null;
    const facts = [
      formatSquare(picture, square),
      tile ? tile.name : TERRAIN_NAMES[terrain],
      points !== null && plural(points, t`${points} point`, t`${points} points`),
      mark?.words,
      mark && suggestion && (tile ? t`better: ${suggestion.name}` : suggestion.name),
      isLater && t`built later`,
      differs && t`differs`,
    ];
    return {
      label: series(...facts),
      content: (
        <>
          {isLater ? (
            <span class={differs ? 'suggestion is-different' : 'suggestion is-alike'}>
              <TileArt code={tile.code} city={picture} />
            </span>
          ) : (
            <BuiltTile picture={picture} square={square} />
          )}
          {isLater && differs && points !== null && <span class="points">{points}</span>}
          {suggestion && (
            <span class={tile ? 'suggestion is-instead' : 'suggestion'}>
              <TileArt code={suggestion.building} city={picture} />
              {tile && <SquareAnnotation mark={{ kind: 'better', words: '' }} />}
            </span>
          )}
          <SquareAnnotation mark={mark} />
        </>
      ),
    };
  }

  const tiles = picture.tiles.map((tile, square) => (later.includes(square) ? null : tile));
  return (
    <Board name={name} class="city" size={picture} cursor={cursor} hasCoordinates cell={cell}>
      <Land picture={{ ...picture, tiles }} />
      {shaded.length > 0 && <RuleOutline size={picture} squares={shaded} isCause />}
    </Board>
  );
}
