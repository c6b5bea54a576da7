// The islands of the custom game page: a random one, and the named ones.
import type { VNode } from 'preact';
import type { PresetCard } from '../../../engine/simp-city/view/guide';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';

const PRESET_KEYS = 'ABCDEFG';

/** Each button starts its island at once. */
export function IslandChoice({ presets }: { presets: readonly PresetCard[] }): VNode {
  return (
    <section class="stack" aria-labelledby="islands-heading" data-list>
      <div class="row">
        <h2 id="islands-heading">Or play an island</h2>
        <Button hotkey="R" onPress={sender({ type: 'island' })}>
          Random island
        </Button>
      </div>
      <ul class="preset-cards">
        {presets.map(({ name, description, picture }, index) => (
          <li key={name} class="card">
            <CityPicture picture={picture} />
            <div>
              <Button hotkey={PRESET_KEYS[index]} onPress={sender({ type: 'island', preset: name })}>
                {name}
              </Button>
              <p class="soft">{description}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
