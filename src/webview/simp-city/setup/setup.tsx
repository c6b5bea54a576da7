// The custom game page: a size and five of the buildings, or an island, and any twist.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BuildingCode } from '../../../engine/simp-city/city';
import type { CityTypes } from '../../../engine/simp-city/game';
import { t } from '../../../engine/words';
import type { SetupScreen } from '../../../extension/protocol';
import { KeyCap } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { Dropdown } from '../../controls/choice';
import { Checkbox } from '../../controls/toolkit';
import { Page } from '../../screens/page';
import { StartButtons, useOptions } from '../../screens/setup-parts';
import { BuildingCard } from './building-card';
import { IslandChoice } from './island-choice';
import './setup.css';

const NO_TWIST = { value: 'none', label: t`None` };

/** Starts from the last choice. */
export function CitySetup({ screen }: { screen: SetupScreen<CityTypes> }): VNode {
  const { game, guide } = screen;
  const [rules, setRules] = useOptions(screen);
  // A refusal is about one choice, and goes when the choice changes.
  const [refusal, setRefusal] = useState<{ of: object; message: string }>();
  const sides = Array.from(
    { length: guide.longestSide - guide.shortestSide + 1 },
    (_, index) => guide.shortestSide + index,
  ).map((value) => ({ value, label: value }));
  const missing = guide.typesInPlay - rules.buildings.length;
  const twist = guide.twists.find(({ id }) => id === rules.twist);
  const chooseTwist = (id: string): void => {
    const { width, height, buildings } = rules;
    setRules({ width, height, buildings, ...(id !== NO_TWIST.value && { twist: id }) });
  };
  const needed = guide.buildings.find(({ code }) => code === twist?.code && !rules.buildings.includes(code));
  const toggle = (code: BuildingCode, isIn: boolean): void =>
    setRules({
      ...rules,
      buildings: isIn ? [...rules.buildings, code] : rules.buildings.filter((other) => other !== code),
    });

  return (
    <Page scene="custom" title={t`Custom game`} class="stack custom-game">
      <div class="row">
        <Dropdown
          label={t`Columns`}
          value={rules.width}
          options={sides}
          onChange={(width) => setRules({ ...rules, width })}
        />
        <Dropdown
          label={t`Rows`}
          value={rules.height}
          options={sides}
          onChange={(height) => setRules({ ...rules, height })}
        />
        <span class="soft">{t`${rules.width * rules.height} turns`}</span>
        <Dropdown
          label={t`Twist`}
          value={twist?.id ?? NO_TWIST.value}
          options={[NO_TWIST, ...guide.twists.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={chooseTwist}
        />
        <StartButtons
          game={game}
          options={rules}
          reply={{ refused: (message) => setRefusal({ of: rules, message }) }}
        />
      </div>
      <p role="status">
        {refusal?.of === rules ? (
          <span class="notice is-refusal">
            <Icon name="warning" />
            {refusal.message}
          </span>
        ) : (
          <strong>{t`Choose ${guide.typesInPlay} buildings.`}</strong>
        )}{' '}
        {needed
          ? t`This twist needs ${needed.the}: tick it.`
          : missing === 0
            ? t`Ready to start.`
            : missing > 0
              ? t`Tick ${missing} more.`
              : t`Untick ${-missing} of them.`}
      </p>
      <ul class="example-cards">
        {guide.buildings.map((card, index) => (
          <BuildingCard
            key={card.code}
            card={card.code === twist?.code ? twist : card}
            isHighlighted={rules.buildings.includes(card.code)}
          >
            <div class="spread">
              <Checkbox
                hotkey={String(index + 1)}
                isChecked={rules.buildings.includes(card.code)}
                onChange={(isIn) => toggle(card.code, isIn)}
              >
                <strong>
                  {card.name} ({card.code})
                </strong>{' '}
                {card.code === twist?.code && <span class="tag">{twist.name}</span>}
              </Checkbox>
              <KeyCap name={String(index + 1)} />
            </div>
          </BuildingCard>
        ))}
      </ul>
      <IslandChoice presets={guide.presets} twist={twist} />
    </Page>
  );
}
