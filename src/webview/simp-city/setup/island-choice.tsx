// The islands of the custom game page: a random one, and the named ones.
import type { VNode } from 'preact';
import type { PresetCard } from '../../../engine/simp-city/view/guide';
import type { TwistCard } from '../../../engine/simp-city/view/view';
import { t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';

const PRESET_KEYS = 'ABCDEFG';

/** Each button starts its island at once. Under a twist, only those that have its building are shown. */
export function IslandChoice({
  presets,
  twist,
}: {
  presets: readonly PresetCard[];
  twist: TwistCard | undefined;
}): VNode {
  return (
    <section class="stack" aria-labelledby="islands-heading" data-list>
      <div class="row">
        <h2 id="islands-heading">
          {t`Or play an island`} {twist && <span class="tag">{twist.name}</span>}
        </h2>
        <Button hotkey="R" onPress={sender({ type: 'island', twist: twist?.id })}>
          {t`Random island`}
        </Button>
      </div>
      <ul class="preset-cards">
        {presets.map(
          ({ id, name, description, picture, rules }, index) =>
            (!twist || rules.buildings.includes(twist.code)) && (
              <li key={id} class="card">
                <CityPicture picture={picture} />
                <div>
                  <Button
                    hotkey={PRESET_KEYS[index]}
                    onPress={sender({ type: 'island', preset: id, twist: twist?.id })}
                  >
                    {name}
                  </Button>
                  {/* Its description is of the plain rules. */}
                  {!twist && <p class="soft">{description}</p>}
                </div>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
