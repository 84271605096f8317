import type { DurationRow } from '../../stats/distributions.js';
import { finder, THE_FIGHT } from '../cast.js';
import { percent } from '../numbers.js';
import { type Chart, frame, provenance, variantColour, WIDTH } from './theme.js';

const MOST_BARS = 50;
/** A few very long fights would squeeze the rest into a corner. */
const SHOWN = 0.998;

function reachOf(rows: DurationRow[]): number {
  let share = 0;
  const last = rows.find((row) => {
    share += row.share;
    return share >= SHOWN;
  });
  return last?.duration ?? 1;
}

/** Actions fall about 5 ticks apart, so bars of any other width would show a comb. */
function barWidth(reach: number, unit: string): number {
  const least = unit === 'ticks' && reach > 15 ? 5 : 1;
  return least * Math.ceil(reach / least / MOST_BARS);
}

export const duration: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  const variants = scenario.variants.map(({ name }) => ({
    name,
    rows: results.durations.filter(({ variant }) => variant === name),
  }));
  const units = [...new Set(results.durations.map(({ unit }) => unit))];

  const panels = units.map((unit) => {
    const alike = variants.filter(({ rows }) => rows[0].unit === unit);
    const reach = Math.max(...alike.map(({ rows }) => reachOf(rows)));
    const width = barWidth(reach, unit);
    const bars = Math.ceil(reach / width);
    const values = alike.flatMap(({ name, rows }) => {
      const countIn = (first: number, last: number): number =>
        rows.reduce((sum, { duration, count }) => (duration >= first && duration <= last ? sum + count : sum), 0);
      const [median, p90] = ['duration.p50', 'duration.p90'].map((metric) => rowAt(name, THE_FIGHT, metric)?.value);
      const heading = `${name}: median ${median}, 9 in 10 over by ${p90}`;
      return Array.from({ length: bars }, (_, bar) => {
        const [first, last] = [bar * width + 1, (bar + 1) * width];
        const value = countIn(first, last) / results.fights;
        return {
          variant: name,
          heading,
          from: first - 0.5,
          to: last + 0.5,
          duration: width > 1 ? `${first} to ${last}` : `${first}`,
          value,
          share: percent(value),
        };
      });
    });
    return {
      data: { values },
      facet: {
        row: { field: 'heading', type: 'nominal' as const, sort: [...new Set(values.map(({ heading }) => heading))] },
      },
      spec: {
        width: WIDTH,
        height: 100,
        mark: { type: 'bar' as const, stroke: 'white', strokeWidth: 0.5 },
        encoding: {
          x: {
            field: 'from',
            type: 'quantitative' as const,
            title: `Duration in ${unit}${width > 1 ? `, ${width} to a bar` : ''}`,
            scale: { domain: [0, bars * width + 0.5], nice: false },
            axis: { tickMinStep: 1, format: 'd', grid: false },
          },
          x2: { field: 'to' },
          y: {
            field: 'value',
            type: 'quantitative' as const,
            title: 'Share of fights',
            axis: { format: '%', tickCount: 3 },
          },
          y2: { datum: 0 },
          color: { ...variantColour(scenario), legend: null },
          tooltip: [{ field: 'variant' }, { field: 'duration' }, { field: 'share' }],
        },
      },
    };
  });
  return {
    ...frame(
      'How long the fight lasts',
      ...provenance(scenario, results),
      `At most ${percent(1 - SHOWN)} of fights are too long for the chart`,
    ),
    vconcat: panels,
  };
};
