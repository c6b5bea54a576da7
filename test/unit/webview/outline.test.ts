import assert from 'node:assert/strict';
import fc from 'fast-check';
import { curvedPath, loopsOf, roundedPath } from '../../../src/webview/simp-city/art/outline';

function trace(map: string, diagonals: 'joined' | 'apart' = 'apart') {
  const rows = map.split(' ');
  return loopsOf(
    { width: rows[0].length, height: rows.length },
    (square) => rows.join('')[square] === '#',
    diagonals,
  );
}

describe('Outlines of squares', () => {
  it('gives a lake a loop of its own', () => {
    assert.deepEqual(
      trace('### #.# ###').map(({ length }) => length),
      [12, 4],
    );
  });

  it('joins or parts squares that touch at a corner', () => {
    assert.equal(trace('#. .#', 'joined').length, 1);
    assert.equal(trace('#. .#', 'apart').length, 2);
  });

  it('rounds only the corners, inside the squares', () => {
    assert.equal(
      roundedPath(trace('##'), 5, 10),
      'M185 5Q195 5 195 15L195 85Q195 95 185 95L15 95Q5 95 5 85L5 15Q5 5 15 5z',
    );
  });

  it('closes every loop, and encloses exactly the squares of any map', () => {
    const maps = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(maps, fc.constantFrom('joined', 'apart'), (map, diagonals) => {
        const loops = loopsOf({ width: 6, height: 5 }, (square) => map[square], diagonals);
        for (const loop of loops) {
          loop.forEach(({ x, y, dx, dy }, index) => {
            const next = loop[(index + 1) % loop.length];
            assert.deepEqual([x + dx, y + dy], [next.x, next.y]);
          });
        }
        const area = loops.flat().reduce((sum, { x, dy }) => sum + x * dy, 0);
        assert.equal(area, map.filter(Boolean).length);
        assert.doesNotMatch(
          curvedPath(loops, () => 20),
          /NaN/,
        );
      }),
      { seed: 1 },
    );
  });
});
