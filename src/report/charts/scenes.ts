/** A run of scenes, from the side of the party that goes through them. */
import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Results } from '../../study/results.js';
import { castOf, finder, THE_FIGHT } from '../cast.js';
import { showRow } from '../numbers.js';
import { partyOf } from '../shown.js';
import { panels } from './panels.js';
import { ratesChart } from './rates.js';
import { type Chart, frame, provenance, TIP, variantNames } from './theme.js';

const MOST_KEYED = 10;

export const progress: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  const [{ scenes }] = scenario.variants;
  const party = partyOf(scenario.variants[0]).name;
  const steps = [
    ...scenes.map(({ name }, i) => ({
      heading: `Reaches ${i + 1}. ${name}`,
      subject: { ...THE_FIGHT, scene: name },
      metric: 'reached',
    })),
    { heading: `Through every scene: ${party}`, subject: { scope: 'side' as const, subject: party }, metric: 'win' },
  ];
  const rows = steps.map(({ subject, metric }) =>
    variantNames(scenario).flatMap((name) => rowAt(name, subject, metric) ?? []),
  );
  // A long run leaves out each scene that has the bars of the one before.
  const isNew = (i: number): boolean =>
    scenes.length <= MOST_KEYED ||
    i === steps.length - 1 ||
    rows[i].some((row, j) => row.value !== (rows[i - 1]?.[j]?.value ?? 1));
  const rates = steps.flatMap(({ heading }, i) =>
    isNew(i) ? rows[i].map((row) => ({ heading, label: row.variant, row })) : [],
  );
  return {
    ...frame('How far the run gets', ...provenance(scenario, results), 'Black lines are 95% intervals.'),
    ...ratesChart(scenario, rates, 'Share of runs'),
  };
};

/** For each of the party, a figure after each scene. There is no chart if nobody has that figure. */
function afterEachScene(title: string, metrics: string[], unitNote?: string) {
  return (scenario: Scenario, results: Results): TopLevelSpec | undefined => {
    const rowAt = finder(results.rows);
    const [{ scenes }] = scenario.variants;
    const party = partyOf(scenario.variants[0]).name;
    const pointsOf = (member: Parameters<typeof rowAt>[1]) =>
      variantNames(scenario).flatMap((variant) =>
        scenes.flatMap(({ name: scene }, i) =>
          metrics
            .flatMap((metric) => rowAt(variant, { ...member, scene }, metric) ?? [])
            .map((row) => {
              const { value, low, high, unit } = row;
              const tip = `${member.subject}, ${variant}, after ${scene}: ${showRow(row)}${unit === 'fraction' ? '' : ` ${unit}`}`;
              return { variant, scene: i + 1, value, low, high, tip };
            }),
        ),
      );
    const cast = castOf(scenario.variants).cast.filter(
      (member) => member.side === party && pointsOf(member).length > 0,
    );
    if (cast.length === 0) return undefined;

    const { facets, size, color } = panels(
      scenario,
      cast,
      cast.flatMap((member, panel) => pointsOf(member).map((point) => ({ panel, ...point }))),
    );
    const isRate = metrics[0] === 'standing';
    const y = { type: 'quantitative', title: null, axis: { tickCount: 3, format: isRate ? '%' : '~f' } } as const;
    const key =
      scenes.length <= MOST_KEYED ? scenes.map(({ name }, i) => `${i + 1}.\u00A0${name}`).join(', ') : undefined;
    return {
      ...frame(
        title,
        ...provenance(scenario, results),
        'Of the runs that reach it. Bands are 95% intervals.',
        unitNote,
        key,
      ),
      ...facets,
      spec: {
        ...size,
        encoding: {
          x: {
            field: 'scene',
            type: 'quantitative',
            title: 'Scene',
            scale: { zero: false, nice: false, padding: 6 },
            axis: { tickMinStep: 1, format: 'd', grid: false },
          },
          color,
        },
        layer: [
          {
            mark: { type: 'area', opacity: 0.2, aria: false },
            encoding: { y: { ...y, field: 'low' }, y2: { field: 'high' } },
          },
          { mark: { type: 'line', strokeWidth: 2, aria: false }, encoding: { y: { ...y, field: 'value' } } },
          { mark: { type: 'circle', size: 36, opacity: 1 }, encoding: { ...TIP, y: { ...y, field: 'value' } } },
        ],
      },
    };
  };
}

export const stillUp = afterEachScene('Still standing after each scene', ['standing']);
export const harmCarried = afterEachScene(
  'Harm after each scene',
  ['lethal.mean', 'damageRanks.mean'],
  'In lethal levels, or in Damage Ranks.',
);
export const motesLeft = afterEachScene('Motes after each scene', ['motesLeft.mean']);
