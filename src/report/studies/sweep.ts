import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import { METRICS } from '../../stats/metrics.js';
import type { Row } from '../../stats/rows.js';
import { isScale } from '../../study/axis.js';
import { keyOf } from '../../study/grid.js';
import { MOST } from '../../study/limits.js';
import { type At, type Figure, isOf, type SweepResults } from '../../study/sweep.js';
import { frame, INK, provenance, TIP } from '../charts/theme.js';
import { counted, percent } from '../numbers.js';
import { measuredIn } from './bars.js';
import { curves, intervalMarks, tipOf } from './curves.js';
import { gridMap, lettered, shortPath, showParams } from './grid.js';
import {
  ESTIMATE_COLUMNS,
  fightsOf,
  numbered,
  paragraphs,
  type StudyReport,
  section,
  tidyCsv,
  withUnit,
} from './shared.js';

/** A longer table is better read as a chart, or in a spreadsheet. */
const MOST_LINES = 100;

/** As in "dawn: dead". Someone who stands on two sides has her side named. */
export function labelOf({ scene, subject, side, metric, name }: Figure, { shown }: SweepResults): string {
  const label = METRICS.find((known) => known.name === metric)?.label ?? metric;
  const hasTwin = shown.filter((other) => other.name === name).length > 1;
  const whose = subject && `${subject}${hasTwin ? ` (${side})` : ''}: `;
  return `${scene ? `${scene}, ` : ''}${metric === 'win' ? `won by ${subject}` : whose + label}`;
}

function goalsAt(verdicts: SweepResults['goals'] = []): string {
  const short = Map.groupBy(
    verdicts.filter(({ verdict }) => verdict !== 'met'),
    ({ verdict }) => verdict,
  );
  if (short.size === 0) return verdicts.length > 0 ? 'met' : '–';
  return [...short].map(([verdict, { length }]) => `${length} ${verdict}`).join(', ');
}

function everyPoint(results: SweepResults, variant: string, points: At<Row>[][]): string {
  const figures = results.shown.filter((figure) => points.some((rows) => rows.some((row) => isOf(figure, row))));
  const goals = Map.groupBy(
    results.goals.filter((goal) => goal.variant === variant),
    ({ params }) => keyOf(params),
  );
  const lines = points.map((rows) => [
    ...Object.values(rows[0].params).map(String),
    ...figures.map((figure) => rows.filter((row) => isOf(figure, row)).map(withUnit)[0] ?? '–'),
    ...(goals.size > 0 ? [goalsAt(goals.get(keyOf(rows[0].params)))] : []),
  ]);
  const headings = [
    ...results.axes.map(({ path }) => shortPath(path)),
    ...figures.map((figure) => labelOf(figure, results)),
    ...(goals.size > 0 ? ['goals'] : []),
  ];
  return section(variant, [headings, ...lines]);
}

function extremes(results: SweepResults, variant: string, points: At<Row>[][]): string {
  const lines = results.shown.flatMap((figure) => {
    const rows = points.flatMap((at) => at.filter((row) => isOf(figure, row))).sort((a, b) => a.value - b.value);
    const ends = rows.length > 0 ? [rows[0], rows[rows.length - 1]] : [];
    return ends.map((row, end) => [
      end === 0 ? labelOf(figure, results) : '',
      ['from', 'to'][end],
      withUnit(row),
      `at ${showParams(row.params)}`,
    ]);
  });
  return section(variant, lines);
}

function summary(scenario: Scenario, results: SweepResults): string {
  const size = results.axes.reduce((points, { values }) => points * values.length, 1);
  const tables = [...Map.groupBy(results.rows, ({ variant }) => variant)].map(([variant, rows]) =>
    (size > MOST_LINES ? extremes : everyPoint)(results, variant, [
      ...Map.groupBy(rows, ({ params }) => keyOf(params)).values(),
    ]),
  );
  return paragraphs(
    `${scenario.name}\n${fightsOf(results)} under each rule set at each of ${counted(size, 'point')}, seed ${results.seed}. ± bounds the 95% interval.`,
    ...tables,
    size > MOST_LINES && 'These are the extremes. The CSV has every point.',
  );
}

function heatMap(title: string, scenario: Scenario, results: SweepResults, rows: At<Row>[]): TopLevelSpec {
  const { variants } = scenario;
  const [{ unit }] = rows;
  const sorted = rows.map(({ value }) => value).sort((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const cells = rows.map((row) => ({
    params: row.params,
    variant: row.variant,
    value: row.value,
    label: unit === 'fraction' ? percent(row.value) : String(Number(row.value.toPrecision(3))),
    ink: row.value > least + 0.55 * (most - least) ? 'white' : INK,
    tip: tipOf(row),
  }));
  const map = gridMap(results.axes, cells, ({ variant }) => (variants.length > 1 ? variant : ''));
  const fill = {
    field: 'value',
    type: 'quantitative' as const,
    title: measuredIn(unit).title,
    scale: { domain: [least, most > least ? most : least + 1], range: ['#f1f6fa', '#5ba3cf', '#08306b'] },
    legend: { format: measuredIn(unit).format, gradientLength: 240, tickCount: 4 },
  };
  return {
    ...frame(title, ...provenance(scenario, results), ...map.notes),
    ...map.facets,
    spec: {
      ...map.size,
      encoding: { ...map.encoding, ...TIP },
      layer: [
        { mark: 'rect', encoding: { fill } },
        ...(map.hasRoomFor(cells.map(({ label }) => label)) ? [lettered('label')] : []),
      ],
    },
  };
}

/** One for each figure that is shown, or two where its unit differs between variants. */
function charts(scenario: Scenario, results: SweepResults): Record<string, TopLevelSpec> {
  const { axes, shown } = results;
  const notes = provenance(scenario, results);
  const specs = shown.flatMap((figure) => {
    const label = labelOf(figure, results);
    const title = label.startsWith(figure.scene ?? (figure.subject || ':'))
      ? label
      : label[0].toUpperCase() + label.slice(1);
    const byUnit = Map.groupBy(
      results.rows.filter((row) => isOf(figure, row)),
      ({ unit }) => unit,
    );
    const key = `${isScale(axes[0]) ? '' : `For each ${shortPath(axes[0].path)}. `}${intervalMarks(axes[0])} are 95% intervals`;
    return [...byUnit.values()].map((rows) =>
      axes.length > 1
        ? heatMap(title, scenario, results, rows)
        : curves(frame(title, ...notes, key), scenario, axes[0], rows),
    );
  });
  return Object.fromEntries(specs.map((spec, i) => [sweepReport.chartNames[i], spec]));
}

export const sweepReport: StudyReport<SweepResults> = {
  name: 'sweep',
  summary,
  tables: {
    sweep: ({ rows, differences }) =>
      tidyCsv([...rows, ...differences], ['variant', 'against', 'scope', 'side', 'subject', ...ESTIMATE_COLUMNS]),
  },
  charts,
  chartNames: numbered('sweep', 2 * MOST.figures),
};
