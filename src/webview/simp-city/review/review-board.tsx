// The city in a review: at one turn, with the builds that are being compared.
import type { VNode } from 'preact';
import { formatSquare, type Square } from '../../../engine/grid';
import type { Build } from '../../../engine/simp-city/rules';
import type { Picture } from '../../../engine/simp-city/view/view';
import { plural, t } from '../../../engine/words';
import { Board, useCursor, type Cell } from '../../controls/board';
import { SquareAnnotation, type Annotation } from '../../review/annotations';
import { Land } from '../art/land';
import { BuiltTile, TileArt } from '../art/tile-art';
import '../board/city.css';
import { TERRAIN_NAMES } from '../board/describe';

interface ReviewBoardProps {
  readonly picture: Picture;
  /** Drawn small, as what might have been. */
  readonly suggested?: readonly Build[];
  readonly marks: ReadonlyMap<Square, Annotation>;
  nameOf(code: string): string;
}

/** A city to look over, which takes no move. */
export function ReviewBoard({ picture, suggested = [], marks, nameOf }: ReviewBoardProps): VNode {
  const cursor = useCursor(0);

  function cell(square: Square): Cell {
    const [tile, mark, terrain] = [picture.tiles[square], marks.get(square), picture.terrain[square]];
    const suggestion = suggested.find((build) => build.square === square);
    const points = tile?.points ?? null;
    const facts = [
      formatSquare(picture, square),
      tile ? tile.name : TERRAIN_NAMES[terrain],
      points !== null && plural(points, t`${points} point`, t`${points} points`),
      mark?.words,
      mark && suggestion && (tile ? t`better: ${nameOf(suggestion.building)}` : nameOf(suggestion.building)),
    ];
    return {
      label: facts.filter(Boolean).join(', '),
      content: (
        <>
          <BuiltTile picture={picture} square={square} />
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

  return (
    <Board name={t`City`} class="city" size={picture} cursor={cursor} hasCoordinates cell={cell}>
      <Land picture={picture} />
    </Board>
  );
}
