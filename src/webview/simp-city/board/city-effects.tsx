// What a build sets off: rising points, traffic on a road that opens, and the finished city's celebration.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { allSquares, columnOf, rowOf, type Square } from '../../../engine/grid';
import type { CityView, Picture, Preview } from '../../../engine/simp-city/view/view';
import { Effects, endEffectsAtNextKey, Ripple, Rising, Sparks, Spot } from '../../controls/effects';
import { useArrival } from '../../controls/use-arrivals';
import { Car, CAR_COLOURS } from '../art/highway';
import { PAINT } from '../art/scenery';
import { signed } from '../../../engine/words';
import { tileImage } from '../art/tile-art';
import './city-effects.css';

/** The gains from which a build is shown as good, and as great. */
const [GOOD, GREAT] = [3, 6];
/** Where the fireworks go off, as shares of the width and height. */
const FIREWORKS = [
  [0.25, 0.3],
  [0.75, 0.55],
  [0.5, 0.2],
  [0.3, 0.7],
  [0.7, 0.3],
];

function gainClass(gain: number): string {
  if (gain < 0) return 'is-loss';
  return gain >= GREAT ? 'is-great' : gain >= GOOD ? 'is-good' : '';
}

function Points({
  picture,
  preview: { square, gain, changes },
}: {
  picture: Picture;
  preview: Preview;
}): VNode {
  const distance = (other: Square): number =>
    Math.abs(columnOf(picture, other) - columnOf(picture, square)) +
    Math.abs(rowOf(picture, other) - rowOf(picture, square));
  return (
    <>
      {changes.map(([other, change]) => (
        <Spot key={other} size={picture} square={other} delay={Math.min(600, 70 * distance(other))}>
          <Rising text={signed(change)} class={change < 0 ? 'is-loss' : ''} />
        </Spot>
      ))}
      <Spot size={picture} square={square}>
        {gain >= GOOD && <Ripple />}
        <Hop picture={picture} square={square} />
        {gain >= GREAT && <Sparks />}
        {gain !== 0 && <Rising text={signed(gain)} class={`is-total ${gainClass(gain)}`} />}
      </Spot>
    </>
  );
}

/** A copy of a building that swells over it. Moving the tile itself would have the board drawn again. */
function Hop({ picture, square }: { picture: Picture; square: Square }): VNode | null {
  const tile = picture.tiles[square];
  return tile && <img class="hop" src={tileImage(picture, square, tile.code).url} alt="" />;
}

/** Two lanes of cars that drive along a full road, over those that its tiles show. */
function Traffic({ picture, square }: { picture: Picture; square: Square }): VNode {
  const isUpright = picture.joinings.HWY === 'column';
  const [step, lineOf] = isUpright ? [picture.width, columnOf] : [1, rowOf];
  const isRoad = (other: Square): boolean =>
    lineOf(picture, other) === lineOf(picture, square) && picture.tiles[other]?.isInFullRoad === true;
  let [first, last] = [square, square];
  while (isRoad(first - step)) first -= step;
  while (isRoad(last + step)) last += step;
  const length = (last - first) / step + 1;
  const slots = allSquares({ width: 2 * length + 4, height: 1 });
  return (
    <Spot size={picture} square={first}>
      <div class={isUpright ? 'traffic is-upright' : 'traffic'} style={{ '--length': length }}>
        {([1, -1] as const).map((heading) => (
          <svg
            key={heading}
            viewBox={`0 ${heading > 0 ? 55 : 33} ${100 * (length + 3)} 16`}
            preserveAspectRatio="none"
          >
            <rect width="100%" height="100" fill={PAINT.asphalt} />
            {slots.map((slot) => (
              <Car
                key={slot}
                x={64 * slot + 13 * (slot % 3)}
                heading={heading}
                fill={CAR_COLOURS[slot % CAR_COLOURS.length]}
              />
            ))}
          </svg>
        ))}
      </div>
    </Spot>
  );
}

function Celebration({ picture }: { picture: Picture }): VNode {
  const { width, height } = picture;
  return (
    <>
      {allSquares(picture).map((square) => (
        <Spot
          key={square}
          size={picture}
          square={square}
          delay={400 + (700 * (columnOf(picture, square) + rowOf(picture, square))) / (width + height)}
        >
          {/* Those that join their neighbours would come apart if each hopped in turn. */}
          {!picture.joinings[picture.tiles[square]?.code ?? ''] && <Hop picture={picture} square={square} />}
        </Spot>
      ))}
      <div class="fireworks">
        {FIREWORKS.map(([across, down], index) => (
          <Spot
            key={index}
            size={picture}
            square={Math.floor(down * height) * width + Math.floor(across * width)}
            delay={600 + 260 * index}
          >
            <Sparks />
          </Spot>
        ))}
      </div>
      <svg class="gulls" viewBox="0 0 100 50">
        <path d="M62 22q7-8 13 1q6-9 13-1M34 10q6-7 11 1q5-8 11-1M14 36q6-7 11 1q5-8 11-1" />
      </svg>
    </>
  );
}

/** The effects of the latest build, if it was made while the board was on screen. */
export function CityEffects({ view }: { view: CityView }): VNode | null {
  const arrival = useArrival(view.picture.tiles.filter(Boolean).length, view);
  useLayoutEffect(endEffectsAtNextKey, []);
  if (!arrival) return null;
  const { picture, lastBuilt, isComplete } = arrival.after;
  const tile = picture.tiles[lastBuilt ?? -1];
  const preview = arrival.before.offers
    .find(({ code }) => code === tile?.code)
    ?.previews.find(({ square }) => square === lastBuilt);
  return (
    <Effects class="city-effects" key={arrival.count}>
      {isComplete && <Celebration picture={picture} />}
      {preview && <Points picture={picture} preview={preview} />}
      {preview && tile?.isInFullRoad && <Traffic picture={picture} square={preview.square} />}
    </Effects>
  );
}
