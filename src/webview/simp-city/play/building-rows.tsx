// One row for each building in play: its picture, its rule, how many are left, and its points so far.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CityView } from '../../../engine/simp-city/view/view';
import { t } from '../../../engine/words';
import { useAfterPaint } from '../../controls/use-arrivals';
import { TileArt } from '../art/tile-art';
import { CornerKey } from '../board/corner-mark';
import { TwistTag } from '../board/twist-note';
import { poolLabel } from './ledgers';
import './building-rows.css';

interface BuildingRowsProps {
  readonly view: CityView;
  /** The code of the chosen offer. */
  readonly chosen: string;
  /** Shows only the chosen offer's row, where there is no room for the rest. */
  readonly isFolded: boolean;
  /** A screen reader needs the pool only once, and an open sheet may have it too. */
  readonly isRepeated: boolean;
}

function Rows({ view, chosen, isFolded, isRepeated }: BuildingRowsProps): VNode {
  const { breakdown, pool, twist, picture, corners } = view;
  return (
    <div
      class={isFolded ? 'building-rows is-folded' : 'building-rows'}
      role="group"
      aria-label={poolLabel(view)}
      aria-hidden={isRepeated}
    >
      <ul>
        {breakdown.map(({ code, name, shortRule, usesCorners, sum }) => (
          <li
            key={code}
            class={`${code === chosen ? 'is-chosen' : ''} ${code === twist?.code ? 'has-twist' : ''}`}
          >
            <TileArt class="thumbnail" code={code} city={picture} />
            <span class="row-name">
              <b>{name}</b> {code === twist?.code && <TwistTag twist={twist} />}
            </span>{' '}
            <span class="row-rule">
              {usesCorners && corners.length > 0 && <CornerKey />}
              {shortRule}
            </span>{' '}
            <span class="row-left" title={t`Still to be drawn`}>
              {t`${pool[code]} left`}
            </span>{' '}
            <strong class="row-points" title={t`Points so far`}>
              {sum}
            </strong>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The figures follow a move by a frame, so that the next turn is painted sooner. */
export function BuildingRows({ view, chosen, isFolded, isRepeated }: BuildingRowsProps): VNode {
  const painted = useAfterPaint(view);
  return useMemo(
    () => <Rows view={painted} chosen={chosen} isFolded={isFolded} isRepeated={isRepeated} />,
    [painted, chosen, isFolded, isRepeated],
  );
}
