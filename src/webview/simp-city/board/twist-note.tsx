// A twist wherever it is named: a small city scored by its rule, and the rule in words.
import type { VNode } from 'preact';
import type { TwistCard } from '../../../engine/simp-city/view/view';
import { CityPicture } from './city-picture';
import './twist-note.css';

/** Its name alone. The rule is its tooltip. */
export function TwistTag({ twist }: { twist: TwistCard }): VNode {
  return (
    <span class="twist-tag" title={twist.rule}>
      {twist.name}
    </span>
  );
}

/** A brief one has the gist of the rule, and the whole as its tooltip. */
export function TwistNote({ twist, isBrief }: { twist: TwistCard; isBrief?: boolean }): VNode {
  return (
    <span class="twist-note" title={twist.rule}>
      {/* The words say all that it shows. */}
      <span class="twist-picture" aria-hidden="true">
        <CityPicture picture={twist.example} hasPoints />
      </span>
      <span>
        <strong>{twist.name}:</strong> {isBrief ? twist.shortRule : twist.rule}
      </span>
    </span>
  );
}
