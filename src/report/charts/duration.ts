import type { DurationRow } from '../../stats/distributions.js';
import { finder, THE_FIGHT } from '../cast.js';
import { showShare } from '../evidence.js';
import { percent } from '../numbers.js';
import { playOf } from '../shown.js';
import { shortened, widthOf } from './lettering.js';
import { AXIS_ROOM, type Chart, FONT_SIZE, frame, provenance, TIP, variantColour, WIDTH } from './theme.js';

const MOST_BARS = 40;
const PLOT_WIDTH = WIDTH - AXIS_ROOM;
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
  const play = playOf(scenario.variants);
  const rowAt = finder(results.rows);
  const variants = scenario.variants.map(({ name }) => ({
    name,
    rows: results.durations.filter(({ variant }) => variant === name),
  }));
  const units = [...new Set(results.durations.map(({ unit }) => unit))];

  const headings: string[] = [];
  const panels = units.map((unit) => {
    const alike = variants.filter(({ rows }) => rows[0].unit === unit);
    const reach = Math.max(...alike.map(({ rows }) => reachOf(rows)));
    const width = barWidth(reach, unit);
    const bars = Math.ceil(reach / width);
    const values = alike.flatMap(({ name, rows }) => {
      const countIn = (first: number, last: number): number =>
        rows.reduce((sum, { duration, count }) => (duration >= first && duration <= last ? sum + count : sum), 0);
      const [median, p90] = ['duration.p50', 'duration.p90'].map((metric) => rowAt(name, THE_FIGHT, metric)?.value);
      const figures = `: median ${median}, 9 in 10 by ${p90}`;
      headings.push(shortened(name, PLOT_WIDTH - widthOf(figures, FONT_SIZE, true), FONT_SIZE, true) + figures);
      return Array.from({ length: bars }, (_, bar) => {
        const [first, last] = [bar * width + 1, (bar + 1) * width];
        const value = countIn(first, last) / results.fights;
        return {
          variant: name,
          panel: headings.length - 1,
          from: first - 0.5,
          to: last + 0.5,
          value,
          tip: `${name}: ${showShare(value, results.fights)} of ${play}s last ${width > 1 ? `${first} to ` : ''}${last} ${unit}`,
        };
      });
    });
    return {
      data: { values },
      facet: {
        row: { field: 'panel', type: 'ordinal' as const, header: { labelExpr: 'headings[datum.value]' } },
      },
      spec: {
        width: PLOT_WIDTH,
        height: variants.length > 3 ? 44 : 70,
        mark: { type: 'bar' as const, stroke: 'white', strokeWidth: 0.5 },
        encoding: {
          x: {
            field: 'from',
            type: 'quantitative' as const,
            title: `Duration in ${unit}${width > 1 ? `, ${width} to a bar` : ''}`,
            scale: { domain: [0, bars * width + 0.5], nice: false },
            axis: { tickMinStep: 1, tickCount: 8, format: 'd', grid: false },
          },
          x2: { field: 'to' },
          y: {
            field: 'value',
            type: 'quantitative' as const,
            title: null,
            axis: { format: '%', tickCount: 2 },
          },
          y2: { datum: 0 },
          color: { ...variantColour(scenario), legend: null },
          ...TIP,
        },
      },
    };
  });
  return {
    ...frame(
      play === 'run' ? 'How long a run’s fights last, in all' : 'How long the fight lasts',
      ...provenance(scenario, results),
      `Share of ${play}s. At most ${percent(1 - SHOWN)} are too long for the chart.`,
    ),
    params: [{ name: 'headings', value: headings }],
    vconcat: panels,
  };
};
