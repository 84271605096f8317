import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import { percent, showRow } from '../numbers.js';
import { ACROSS, ALONG, ladder, type Rung, shareAxis } from './ladder.js';
import { INK, TIP, variantColour } from './theme.js';

export interface Rate extends Rung {
  row: Row;
}

/** A bar for each rate, in its variant's colour, with its interval. */
export function ratesChart(scenario: Pick<Scenario, 'variants'>, rates: Rate[], axis = 'Share of fights') {
  const { rungs, range, size, lettering } = ladder(rates, 56);
  const values = rungs.map(({ heading, label, row, place }) => ({
    ...{ heading, variant: row.variant, value: row.value, low: row.low, high: row.high, ...place },
    share: percent(row.value),
    tip: `${heading}, ${label}: ${showRow(row)}`,
  }));
  const x = (field: string) => shareAxis(field, axis, range);
  return {
    data: { values },
    ...size,
    layer: [
      {
        mark: { type: 'rect' as const, color: '#f4f1eb', aria: false },
        encoding: { ...ACROSS, x: { value: range[0] }, x2: { value: range[1] } },
      },
      {
        mark: { type: 'bar' as const, orient: 'horizontal' as const },
        encoding: {
          ...{ ...ACROSS, ...TIP, x: x('value'), x2: { datum: 0 } },
          color: { ...variantColour(scenario), legend: null },
        },
      },
      {
        mark: { type: 'rule' as const, color: INK, strokeWidth: 2, aria: false },
        encoding: { ...ALONG, x: x('low'), x2: { field: 'high' } },
      },
      {
        mark: { type: 'text' as const, align: 'left' as const, dx: 5, dy: 1 },
        encoding: { ...ALONG, x: x('high'), text: { field: 'share' } },
      },
      ...lettering,
    ],
  };
}
