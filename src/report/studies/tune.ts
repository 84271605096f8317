import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Verdict } from '../../study/goals.js';
import { MOST } from '../../study/limits.js';
import type { Trial } from '../../study/trials.js';
import type { Range, StatedGoal, TuneResults } from '../../study/tune.js';
import { frame, INK, legendFor, TIP } from '../charts/theme.js';
import { counted, whole } from '../numbers.js';
import { curves, intervalMarks } from './curves.js';
import { gridMap, lettered, shortPath, showParams } from './grid.js';
import {
  atMost,
  ESTIMATE_COLUMNS,
  numbered,
  paragraphs,
  type StudyReport,
  section,
  tidyCsv,
  withUnit,
} from './shared.js';

const MOST_LINES = 30;

export function showGoal({ text, variant }: StatedGoal): string {
  return variant === undefined ? text : `${variant}: ${text}`;
}

export function showRange({ params, path, from, to }: Range): string {
  const others = showParams(params);
  return `${shortPath(path)} ${from === to ? from : `${from} to ${to}`}${others && `, with ${others}`}`;
}

function verdictsOn({ text, variant }: StatedGoal, { verdicts }: Trial): Verdict[] {
  return verdicts.filter((verdict) => verdict.goal === text && verdict.variant === (variant ?? verdict.variant));
}

export function missedAt(trial: Trial, goals: StatedGoal[]): StatedGoal[] {
  return goals.filter((goal) => verdictsOn(goal, trial).some(({ verdict }) => verdict === 'missed'));
}

function figuresAt(heading: string, { params, verdicts }: Trial): string {
  const lines = verdicts.map((row) => [
    row.verdict,
    row.goal,
    row.side ? `${row.variant}, for ${row.side}` : row.variant,
    withUnit(row),
  ]);
  return section(`${heading} ${showParams(params)}`, lines);
}

function whyNone({ conflict }: TuneResults): string {
  if (conflict.length === 0) return 'No point is sure to meet every goal. More fights may settle the close ones.';
  return section(
    conflict.length === 1 ? 'No point meets this goal' : 'These goals conflict: no point meets them together',
    conflict.map((goal) => [showGoal(goal)]),
  );
}

function summary(scenario: Scenario, results: TuneResults): string {
  const { points, ranges, picks, goals, played, ofSweep } = results;
  const close = points.filter(({ outcome }) => outcome === 'too close to call');
  const working = points.filter(({ outcome }) => outcome === 'works').length;
  const ruledOut = (goal: StatedGoal): number => points.filter((trial) => missedAt(trial, [goal]).length > 0).length;
  return paragraphs(
    [
      scenario.name,
      `${counted(points.length, 'point')} on ${counted(played, 'fight')} in all, where a sweep would play ${whole(ofSweep)}.`,
      `Seed ${results.seed}, confirmed on seed ${results.freshSeed}. ± is so wide that all the verdicts together are 95% sure.`,
    ].join('\n'),
    section(
      'Goals',
      goals.map((goal) => [showGoal(goal), `rules out ${counted(ruledOut(goal), 'point')}`]),
    ),
    working > 0
      ? section(
          `Every goal is met at ${counted(working, 'point')}`,
          atMost(
            MOST_LINES,
            ranges.map((range) => [showRange(range)]),
          ),
        )
      : whyNone(results),
    close.length > 0 &&
      section(
        `Too close to call at ${counted(results.fights, 'fight')}`,
        atMost(
          MOST_LINES / 3,
          close.map(({ params }) => [showParams(params)]),
        ),
      ),
    ...picks.map((trial, i) => figuresAt(working > 0 ? 'Most room at' : i === 0 ? 'Nearest at' : 'Then at', trial)),
  );
}

const OUTCOMES = {
  works: { colour: '#00674b', sign: '✓' },
  'too close to call': { colour: '#f3d268', sign: '?' },
  fails: { colour: '#e6e3de', sign: '' },
};

/** Where a point fails, its cell has the numbers of the goals that ruled it out. */
function outcomeMap(notes: string[], { axes, points, goals }: TuneResults): TopLevelSpec {
  const cells = points.map((trial) => {
    const { params, outcome } = trial;
    const missed = missedAt(trial, goals);
    return {
      params,
      outcome,
      sign:
        OUTCOMES[outcome].sign ||
        missed
          .map((goal) => goals.indexOf(goal) + 1)
          .slice(0, 3)
          .join(),
      ink: outcome === 'works' ? 'white' : INK,
      tip: `${showParams(params)}: ${outcome} ${missed.map(showGoal).join(', ')}`.trim(),
    };
  });
  const map = gridMap(axes, cells);
  const scale = { domain: Object.keys(OUTCOMES), range: Object.values(OUTCOMES).map(({ colour }) => colour) };
  const signed = map.hasRoomFor(cells.map(({ sign }) => sign));
  const key = goals.map((goal, i) => `Goal ${i + 1}: ${showGoal(goal)}`);
  return {
    ...frame(
      'Where every goal is met',
      ...notes,
      ...key,
      signed ? 'A number is a goal that is missed' : undefined,
      ...map.notes,
    ),
    ...map.facets,
    spec: {
      ...map.size,
      encoding: { ...map.encoding, ...TIP },
      layer: [
        {
          mark: { type: 'rect', stroke: 'white', strokeWidth: signed ? 1 : 0.3 },
          encoding: { fill: { field: 'outcome', title: null, scale, legend: legendFor(scale.domain) } },
        },
        ...(signed ? [lettered('sign')] : []),
      ],
    },
  };
}

/** The map, and for one path each goal's figure along it. */
function charts(scenario: Scenario, results: TuneResults): Record<string, TopLevelSpec> {
  const { axes, goals, points } = results;
  const notes = [scenario.name, `Up to ${counted(results.fights, 'fight')} at each point, seed ${results.seed}`];
  const key = `${intervalMarks(axes[0])} are wide where few fights settled the matter. The dashed line is the goal`;
  const ofGoals = (axes.length === 1 ? goals : []).flatMap((goal) => {
    const rows = points.flatMap((trial) => verdictsOn(goal, trial).map((row) => ({ ...row, params: trial.params })));
    return [...Map.groupBy(rows, ({ unit }) => unit).values()].map((inUnit) =>
      curves(frame(showGoal(goal), ...notes, key), scenario, axes[0], inUnit, goal.bound),
    );
  });
  return Object.fromEntries(
    [outcomeMap(notes, results), ...ofGoals].map((spec, i) => [tuneReport.chartNames[i], spec]),
  );
}

export const tuneReport: StudyReport<TuneResults> = {
  name: 'tune',
  summary,
  tables: {
    tune: ({ points }) =>
      tidyCsv(
        points.flatMap(({ verdicts, ...trial }) =>
          (verdicts.length > 0 ? verdicts : [{}]).map((row) => ({ ...trial, ...row })),
        ),
        ['outcome', 'goal', 'verdict', 'variant', 'scope', 'side', 'subject', ...ESTIMATE_COLUMNS, 'seed'],
      ),
  },
  charts,
  chartNames: ['tune', ...numbered('goal', 2 * MOST.figures)],
};
