/** A run at each point of a grid. */

import { Problems, wholeOf } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import type { Job } from '../run/schedule.js';
import type { Scenario } from '../scenario/scenario.js';
import { type Measure, measuresOf, type Subject, subjectKey } from '../stats/measures.js';
import { type Difference, type Row, rowsOf } from '../stats/rows.js';
import type { Axis } from './axis.js';
import { type EffortOptions, effortOf, precisionOf } from './effort.js';
import { type Goal, goalsOf, judge, measuresNamed, nameOf, type Verdict } from './goals.js';
import { Grid, type Params, type Point } from './grid.js';
import { checkSize, MOST } from './limits.js';
import { DEFAULT_FIGHTS } from './options.js';
import { checkRows, type Heading, headingOf, type Plan } from './plan.js';
import { sampleAll } from './results.js';

export interface SweepOptions extends EffortOptions {
  /** Each `PATH=VALUES`. */
  vary: string[];
  /** The figures for the table and the charts, named as in goals. The rows have every figure. */
  show?: string[];
}

export type At<T> = T & { params: Params };

/** A metric of one subject. */
export interface Figure extends Subject {
  metric: string;
  /** As a goal names it. */
  name: string;
}

export interface SweepResults extends Heading {
  axes: Axis[];
  shown: Figure[];
  rows: At<Row>[];
  /** From the first variant, at the same point. */
  differences: At<Difference>[];
  goals: At<Verdict>[];
}

export function isOf({ scene, scope, subject, side, metric }: Figure, row: Row): boolean {
  return (
    row.metric === metric && row.subject === subject && row.scope === scope && row.side === side && row.scene === scene
  );
}

function figuresOf(measures: Measure[]): Figure[] {
  const figures = measures.map((measure): Figure => {
    const { scene, scope, subject, side, metric } = measure;
    return {
      ...(scene && { scene }),
      scope,
      subject,
      ...(side && { side }),
      metric: metric.name,
      name: nameOf(measure),
    };
  });
  return [...new Map(figures.map((figure) => [`${subjectKey(figure)} ${figure.metric}`, figure])).values()];
}

/** By default: whether the first side wins, what that costs it, how long it takes, and what the goals are about. */
function shownOf(show: string[], variants: Variant[], goals: Goal[]): Figure[] {
  const measures = measuresOf(variants);
  if (show.length > 0) {
    const place = wholeOf('--show', show.join());
    const figures = figuresOf(new Problems().map(show, (name) => measuresNamed(name, measures, place)).flat());
    checkSize(figures.length, 'figures', 'figures to show', 'The CSV file has them all.');
    return figures;
  }
  const [{ name: side }] = variants[0].sides;
  const names = [`${side}.win`, `${side}.anyDeath`, 'duration.p50', ...goals.map(({ name }) => name)];
  return figuresOf(names.flatMap((name) => measures.filter((measure) => nameOf(measure) === name))).slice(
    0,
    MOST.figures,
  );
}

export function planSweep(scenario: Scenario, options: SweepOptions): Plan<SweepResults> {
  const effort = effortOf(options, DEFAULT_FIGHTS.sweep);
  const grid = new Grid(scenario, options.vary);
  checkRows(scenario.variants, grid.size, 'Take fewer points, or fewer variants.');
  const goals = goalsOf(scenario);
  const shown = shownOf(options.show ?? [], [...scenario.variants, ...grid.ends], goals);
  const { axes, points } = grid;

  function* visit({ params, variants }: Point): Job<Pick<SweepResults, 'rows' | 'differences' | 'goals'>> {
    const { rows, differences } = rowsOf(variants, yield* sampleAll(variants, effort));
    const here = <T>(some: T[]): At<T>[] => some.map((row) => Object.assign({ params }, row));
    return { rows: here(rows), differences: here(differences), goals: here(judge(goals, rows)) };
  }

  return {
    effort,
    lineups: points.map(({ variants }) => variants),
    async play(schedule) {
      const visits = await schedule(points.map(visit));
      const rows = visits.flatMap((at) => at.rows);
      const differences = visits.flatMap((at) => at.differences);
      return {
        ...headingOf(effort, rows),
        ...precisionOf(effort, [...rows, ...differences]),
        axes,
        shown,
        rows,
        differences,
        goals: visits.flatMap((at) => at.goals),
      };
    },
  };
}
