import assert from 'node:assert/strict';
import { allSquares } from '../../../src/engine/grid';
import { emptyCity, parseMap } from '../../../src/engine/simp-city/city';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { pictureOf } from '../../../src/engine/simp-city/view/picture';
import { outlineOf, sketchOf } from '../../../src/engine/simp-city/view/sketch';
import { LANDSCAPES, landscapeOf } from '../../../src/webview/simp-city/art/landscapes';
import { plotOf } from '../../../src/webview/simp-city/art/plot';

describe('Landscapes', () => {
  const month = () =>
    Array.from({ length: 28 }, (_, day) =>
      parseMap(dailyIsland(`2027-02-${String(day + 1).padStart(2, '0')}`).rules.map),
    );

  it('are all seen in a month of dailies', () => {
    const seen = new Set(month().map((city) => landscapeOf(city, pictureOf(city).terrain)));
    assert.equal(seen.size, LANDSCAPES.length);
  });

  it('are the same for a map, its sketch and its outline', () => {
    for (const city of month())
      for (const { squares } of [sketchOf(city), outlineOf(city)])
        assert.equal(landscapeOf(city, squares), landscapeOf(city, pictureOf(city).terrain));
  });
});

describe('The look of a building', () => {
  const picture = pictureOf(emptyCity({ width: 10, height: 10 }));
  const plot = (square) => plotOf(picture, square, 'FAC');

  it('has another shape than any that it touches', () => {
    for (const square of allSquares(picture).filter((each) => each < 90 && each % 10 < 9))
      assert.equal(new Set([0, 1, 10, 11].map((step) => plot(square + step).shape)).size, 4);
  });

  it('is different on each of eight squares in a row, or in two rows of four', () => {
    for (const squares of [
      [0, 1, 2, 3, 4, 5, 6, 7],
      [0, 1, 2, 3, 10, 11, 12, 13],
    ])
      assert.equal(new Set(squares.map(plot).map(({ shape, tone }) => `${shape} ${tone}`)).size, 8);
  });
});
