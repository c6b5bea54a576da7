// Reading where ships lie from text.
import { parseSquare, type Size } from '../grid';
import { withItem } from '../lists';
import { ok, refuse, type Result } from '../result';
import { quoted, t } from '../words';
import { UNPLACED } from './actions';
import { HEADINGS, misfit, type Layout, type ShipPlacement } from './layout';
import type { RuleSet } from './options';

/** Reads "C3:across" or "C3:down". */
export function parsePlacement(sea: Size, text: string): Result<ShipPlacement> {
  const heading = HEADINGS.find((candidate) => text.endsWith(`:${candidate}`));
  if (!heading) return refuse('unreadable', t`${quoted(text)} is not a place for a ship.`);
  const first = parseSquare(sea, text.slice(0, -heading.length - 1));
  return first.ok ? ok({ first: first.value, heading }) : first;
}

/** Reads what `formatLayout` writes, and checks that the ships fit. */
export function parseLayout(rules: RuleSet, text: string): Result<Layout> {
  const { sea, fleet } = rules;
  const entries = text.split(',', fleet.length + 1);
  if (entries.length !== fleet.length) return refuse('unreadable', t`A fleet has ${fleet.length} ships.`);
  let layout: Layout = fleet.map(() => null);
  for (const [ship, entry] of entries.entries()) {
    if (entry === UNPLACED) continue;
    const placement = parsePlacement(sea, entry);
    if (!placement.ok) return placement;
    const refusal = misfit(rules, layout, ship, placement.value);
    if (refusal) return refusal;
    layout = withItem(layout, ship, placement.value);
  }
  return ok(layout);
}
