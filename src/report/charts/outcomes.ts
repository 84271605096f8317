import { percent } from '../numbers.js';
import { type Chart, frame, INK, provenance, variantColour, variantNames, WIDTH } from './theme.js';

export const outcomes: Chart = (scenario, results) => {
  const wins = results.rows.filter(({ metric }) => metric === 'win');
  const others = results.rows.filter(({ metric }) => metric === 'draw' || metric === 'stalemate');
  const seen = new Set(others.filter(({ value }) => value > 0).map(({ metric }) => metric));
  const values = [...wins, ...others.filter(({ metric }) => seen.has(metric))].map(
    ({ variant, subject, metric, value, low, high }) => ({
      variant,
      outcome: metric === 'win' ? `won by ${subject}` : metric,
      value,
      low,
      high,
      share: percent(value),
    }),
  );
  return {
    ...frame('Who wins', ...provenance(scenario, results), 'Black lines are 95% intervals'),
    data: { values },
    width: WIDTH,
    height: { step: 20, for: 'offset' },
    encoding: {
      y: { field: 'outcome', type: 'nominal', title: null, sort: null, scale: { paddingInner: 0.25 } },
      yOffset: { field: 'variant', type: 'nominal', scale: { domain: variantNames(scenario), paddingInner: 0.1 } },
      x: {
        type: 'quantitative',
        title: 'Share of fights',
        scale: { domain: [0, 1] },
        axis: { format: '%', tickCount: 5 },
      },
      tooltip: [{ field: 'variant' }, { field: 'outcome' }, { field: 'share' }],
    },
    layer: [
      {
        mark: 'bar',
        encoding: { x: { field: 'value' }, color: variantColour(scenario) },
      },
      {
        mark: { type: 'rule', color: INK, strokeWidth: 1.5 },
        encoding: { x: { field: 'low' }, x2: { field: 'high' } },
      },
      {
        mark: { type: 'text', align: 'left', dx: 5, fontSize: 12, color: INK },
        encoding: { x: { field: 'high' }, text: { field: 'share' } },
      },
    ],
  };
};
