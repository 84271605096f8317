/** Goals: what a designer wants of a rule set, held against the rows. */
import { fold, plainDashes, suggest } from '../game/names.js';
import { type Place, Problems, refuse } from '../game/problem.js';
import type { Scenario, WrittenGoal } from '../scenario/scenario.js';
import { type Measure, measuresOf } from '../stats/measures.js';
import { METRICS, onTrack } from '../stats/metrics.js';
import type { Row } from '../stats/rows.js';

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
};

export interface Goal extends WrittenGoal {
  /** Of its figure. */
  name: string;
  scene?: string;
  subject: string;
  metric: string;
  bound: number;
  holds(value: number): boolean;
}

export interface Verdict extends Row {
  goal: string;
  verdict: 'met' | 'missed' | 'too close to call';
}

const FORM = /^(.+?)\s*(<=|>=|<|>)\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(%?)$/;

/** As a goal names it. */
export function nameOf({ scene, subject, metric }: Measure): string {
  return [scene, subject, metric.name].filter(Boolean).join('.');
}

/** Those of each variant, and of each side that she stands on. There is at least one. */
export function measuresNamed(name: string, measures: Measure[], place?: Place): Measure[] {
  const named = measures.filter((measure) => fold(nameOf(measure)) === fold(name));
  if (named.length > 0) return named;
  const onTrackOnly = METRICS.some(
    (metric) => metric.needs === onTrack && fold(name).endsWith(fold(`.${metric.name}`)),
  );
  const onRanks = !measures.some(({ metric }) => metric.needs === onTrack);
  const hint =
    onTrackOnly && onRanks ? 'Nobody bleeds or dies on ranks.' : suggest(name, [...new Set(measures.map(nameOf))]);
  return refuse(`Nothing measures "${name}". ${hint}`, place);
}

function readGoal(written: WrittenGoal, measures: Measure[]): Goal {
  const { text, place } = written;
  const tidied = plainDashes(text).replace('≤', '<=').replace('≥', '>=');
  const [, name, comparison, number, percent] =
    FORM.exec(tidied) ?? refuse('Write a goal as "dawn.death < 5%" or "duration.p90 <= 60".', place);

  const [measure] = measuresNamed(name, measures, place);
  const isRate = measure.unit === 'fraction';
  const bound = percent ? Number(`${number}e-2`) : Number(number);
  if (percent && !isRate)
    refuse(`${name} is counted in ${measure.unit}, so it can't be compared with a percentage.`, place);
  if (isRate && !percent && bound > 1) refuse(`${name} is a rate, from 0 to 1. Did you mean ${number}%?`, place);
  return {
    ...written,
    name: nameOf(measure),
    scene: measure.scene,
    subject: measure.subject,
    metric: measure.metric.name,
    bound,
    holds: (value) => COMPARISONS[comparison](value, bound),
  };
}

/** The goals that bind the variants which are being run. */
export function goalsOf({ goals, variants }: Pick<Scenario, 'goals' | 'variants'>): Goal[] {
  const measures = measuresOf(variants);
  const binding = goals.filter(({ variant }) => variant === undefined || variants.some(({ name }) => name === variant));
  return new Problems().map(binding, (goal) =>
    readGoal(
      goal,
      measures.filter(({ variant }) => goal.variant === undefined || variants[variant].name === goal.variant),
    ),
  );
}

export function isAbout(goal: Goal, row: Pick<Row, 'variant' | 'scene' | 'subject' | 'metric'>): boolean {
  const { variant = row.variant, scene, subject, metric } = goal;
  return row.metric === metric && row.subject === subject && row.scene === scene && row.variant === variant;
}

/** A goal is met or missed only when the whole interval agrees. */
export function judge(goals: Goal[], rows: Row[]): Verdict[] {
  return goals.flatMap((goal) =>
    rows
      .filter((row) => isAbout(goal, row))
      .map((row): Verdict => {
        const [low, high] = [goal.holds(row.low), goal.holds(row.high)];
        return { ...row, goal: goal.text, verdict: low !== high ? 'too close to call' : low ? 'met' : 'missed' };
      }),
  );
}
