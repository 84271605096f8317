import { timeUnit } from '../../game/variant.js';
import { rateInterval } from '../../stats/intervals.js';
import { castOf, distributions, finder, THE_FIGHT } from '../cast.js';
import { percent } from '../numbers.js';
import { panels } from './panels.js';
import { type Chart, frame, provenance } from './theme.js';

/** More steps than this can't be told apart in a panel. */
const MOST_STEPS = 60;

export const standing: Chart = (scenario, results) => {
  const { cast } = castOf(scenario.variants);
  const rowAt = finder(results.rows);
  const units = scenario.variants.map(timeUnit);
  const mixed = units.some(({ name }) => name !== units[0].name);
  const unit = mixed ? 'ticks' : units[0].name;
  const scales = units.map(({ ticks }) => (mixed ? ticks : 1));
  const longest = Math.max(
    ...scenario.variants.map(({ name }, i) => scales[i] * (rowAt(name, THE_FIGHT, 'duration.p90')?.value ?? 1)),
  );
  const step = Math.ceil((1.3 * longest) / MOST_STEPS);
  const times = Array.from({ length: Math.ceil((1.3 * longest) / step) + 1 }, (_, i) => i * step);

  const rowsOf = distributions(results.standing);
  const values = cast.flatMap((member, panel) =>
    scenario.variants.flatMap(({ name: variant }, i) => {
      const own = rowsOf(variant, member);
      if (own.length === 0) return [];
      const shares = times.map((time) => (own.findLast((row) => row.time * scales[i] <= time) ?? own[0]).share);
      const tip = `${member.label}, ${variant}: ${percent(shares[times.length - 1])} standing after ${times.at(-1)} ${unit}`;
      const changes = (j: number): boolean => shares[j] !== shares[j - 1] || j === times.length - 1;
      return times.flatMap((time, j) =>
        changes(j) ? { panel, variant, time, share: Number(shares[j].toPrecision(4)), ...(j === 0 && { tip }) } : [],
      );
    }),
  );
  const { facets, size, color } = panels(scenario, cast, values);
  const reach = rateInterval(0.5, results.fights).high - 0.5;
  return {
    ...frame(
      'The chance of still standing',
      ...provenance(scenario, results),
      `Each point is good to ±${percent(reach).replace('%', '')} points.${mixed ? ' Rounds are shown in ticks.' : ''}`,
    ),
    ...facets,
    spec: {
      ...size,
      mark: { type: 'line', interpolate: 'step-after', strokeWidth: 2.2, description: { expr: 'datum.tip' } },
      encoding: {
        x: {
          field: 'time',
          type: 'quantitative',
          title: unit === 'ticks' ? 'Ticks' : 'Rounds',
          scale: { nice: false },
          axis: { tickMinStep: 1, tickCount: cast.length > 1 ? 3 : 8, format: 'd', grid: false },
        },
        y: {
          field: 'share',
          type: 'quantitative',
          title: null,
          scale: { domain: [0, 1] },
          axis: { format: '%', values: [0, 0.5, 1] },
        },
        color,
      },
    },
  };
};
