import type { Scenario } from '../../scenario/scenario.js';
import type { CastMember } from '../cast.js';
import { AXIS_ROOM, headingOf, PANEL_GAP, variantColour, WIDTH } from './theme.js';

/** A small chart of lines for each combatant. A datum's `panel` is her place in the cast. */
export function panels(scenario: Scenario, cast: CastMember[], values: { panel: number }[]) {
  const columns = Math.min(2, cast.length);
  const width = (WIDTH - AXIS_ROOM - PANEL_GAP * (columns - 1)) / columns;
  const colour = variantColour(scenario);
  return {
    facets: {
      data: { values },
      params: [{ name: 'headings', value: cast.map((member) => headingOf(member, cast, width)) }],
      columns,
      facet: { field: 'panel', type: 'ordinal' as const, header: { labelExpr: 'headings[datum.value]' } },
    },
    size: { width, height: cast.length > 4 ? 60 : cast.length > 2 ? 80 : 130 },
    color: { ...colour, legend: { ...colour.legend, symbolType: 'stroke', symbolStrokeWidth: 3 } },
  };
}
