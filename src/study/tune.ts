/** The points of a grid that meet every goal. Each is tried, so no figure need be monotone. */

import { findName, suggest } from '../game/names.js';
import { Problems, refuse, wholeOf } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import type { Scenario, WrittenGoal } from '../scenario/scenario.js';
import { measuresOf } from '../stats/measures.js';
import { type Axis, amountOf, isScale, type Value } from './axis.js';
import { type EffortOptions, effortOf, likelyFights } from './effort.js';
import { type Goal, goalsOf, judge, nameOf } from './goals.js';
import { Grid, keyOf, type Params } from './grid.js';
import { checkSize } from './limits.js';
import { DEFAULT_FIGHTS } from './options.js';
import { type Heading, headingOf, type Plan } from './plan.js';
import { type Trial, Trials } from './trials.js';

export interface TuneOptions extends EffortOptions {
  /** Each `PATH=VALUES`. */
  vary: string[];
  /** Besides the scenario's own. `VARIANT: GOAL` binds one variant. */
  goals?: string[];
}

/** Neighbouring values of one path that all work, while the others are at `params`. */
export interface Range {
  params: Params;
  path: string;
  from: Value;
  to: Value;
}

export interface StatedGoal {
  text: string;
  variant?: string;
  scene?: string;
  subject: string;
  metric: string;
  bound: number;
}

export interface TuneResults extends Heading {
  /** The seed that points are confirmed on. */
  freshSeed: number;
  /** The fights that it took, and those that a sweep would, counting each variant's. */
  played: number;
  ofSweep: number;
  axes: Axis[];
  goals: StatedGoal[];
  points: Trial[];
  ranges: Range[];
  /** The point that works with the most room. If none works, the nearest misses, nearest first. */
  picks: Trial[];
  /** If every point fails: goals of which each point misses at least one. */
  conflict: StatedGoal[];
}

const NEAREST_MISSES = 3;

const works = ({ outcome }: Trial): boolean => outcome === 'works';

function written(text: string, variants: Variant[]): WrittenGoal {
  const place = wholeOf('--goal', text);
  const names = variants.map(({ name }) => name);
  for (const { index } of text.matchAll(/:/g)) {
    const variant = findName(text.slice(0, index), names);
    if (variant) return { text: text.slice(index + 1).trim(), variant, place };
  }
  const [before, after] = text.split(':');
  if (after !== undefined && !measuresOf(variants).some((measure) => nameOf(measure).includes(':')))
    refuse(`There is no variant "${before}". ${suggest(before, names)}`, place);
  return { text: text.trim(), place };
}

/** How far within its bound the tightest goal is, as a share of that bound. It is negative for a miss. */
function roomOf({ verdicts }: Trial, goals: Goal[]): number {
  const rooms = goals.flatMap((goal) =>
    judge([goal], verdicts).map(
      ({ value }) => ((goal.holds(value) ? 1 : -1) * Math.abs(value - goal.bound)) / (Math.abs(goal.bound) || 1),
    ),
  );
  return Math.min(Number.MAX_VALUE, ...rooms);
}

function picksOf(trials: Trial[], goals: Goal[]): Trial[] {
  const working = trials.filter(works);
  const rooms = new Map((working.length > 0 ? working : trials).map((trial) => [trial, roomOf(trial, goals)]));
  const fails = ({ outcome }: Trial): number => Number(outcome === 'fails');
  const ranked = [...rooms].sort(([one, a], [other, b]) => fails(one) - fails(other) || b - a).map(([trial]) => trial);
  return ranked.slice(0, working.length > 0 ? 1 : NEAREST_MISSES);
}

/** Along the first path whose values are amounts. Names have no neighbours. */
function rangesOf(trials: Trial[], axes: Axis[]): Range[] {
  const along = axes.find(isScale);
  const { path } = along ?? axes[0];
  const others = ({ params: { [path]: _, ...rest } }: Trial): Params => rest;
  const ranges: Range[] = [];
  for (const line of Map.groupBy(trials, (trial) => keyOf(others(trial))).values()) {
    if (along) line.sort((a, b) => amountOf(a.params[path]) - amountOf(b.params[path]));
    line.forEach((trial, i) => {
      const value = trial.params[path];
      if (!works(trial)) return;
      if (along && line[i - 1]?.outcome === 'works') ranges[ranges.length - 1].to = value;
      else ranges.push({ params: others(trial), path, from: value, to: value });
    });
  }
  return ranges;
}

/** Leaves out each goal without which every point would still fail. */
function conflictOf(trials: Trial[], goals: Goal[]): Goal[] {
  const ruleOutAll = (some: Goal[]): boolean =>
    trials.every(({ verdicts }) => judge(some, verdicts).some(({ verdict }) => verdict === 'missed'));
  if (!ruleOutAll(goals)) return [];
  return goals.reduce((kept, goal) => {
    const fewer = kept.filter((other) => other !== goal);
    return ruleOutAll(fewer) ? fewer : kept;
  }, goals);
}

function stated({ text, variant, scene, subject, metric, bound }: Goal): StatedGoal {
  return { text, ...(variant && { variant }), ...(scene && { scene }), subject, metric, bound };
}

export function planTune(scenario: Scenario, options: TuneOptions): Plan<TuneResults> {
  const asked = effortOf(options, DEFAULT_FIGHTS.tune);
  const effort = { seed: asked.seed, fights: likelyFights(asked) };
  const names = scenario.variants.map(({ name }) => name);
  const all = [
    ...scenario.goals,
    ...new Problems().map(options.goals ?? [], (text) => written(text, scenario.variants)),
  ];
  const binding = all.filter(({ variant }) => variant === undefined || names.includes(variant));
  if (binding.length === 0) refuse('There is no goal to meet. Give one, as in --goal "duration.p50 <= 30".');
  checkSize(binding.length, 'figures', 'goals', 'Keep those that matter.');

  // A variant that no goal binds isn't played.
  const variants = scenario.variants.filter(({ name }) => binding.some(({ variant = name }) => variant === name));
  const grid = new Grid({ ...scenario, variants }, options.vary);
  const goals = goalsOf({ goals: binding, variants: grid.ends });
  const { axes, points } = grid;
  // Someone may stand on every side, and has a figure on each.
  const perPoint = goals.flatMap((goal) =>
    variants.flatMap(({ name, sides }) => ((goal.variant ?? name) === name ? sides : [])),
  ).length;

  return {
    effort,
    lineups: points.map((point) => point.variants),
    async play(schedule) {
      const trials = new Trials(goals, points.length * perPoint, effort.seed, effort.fights);
      const tried = await schedule(points.map((point) => trials.search(point)));
      const picked = picksOf(tried, goals).map((trial) => tried.indexOf(trial));
      const inFull = await schedule(picked.map((index) => trials.inFull(points[index])));
      for (const [i, index] of picked.entries()) tried[index] = inFull[i];
      return {
        ...headingOf(effort, [effort]),
        freshSeed: trials.freshSeed,
        played: trials.played,
        ofSweep: points.length * variants.length * effort.fights,
        axes,
        goals: goals.map(stated),
        points: tried,
        ranges: rangesOf(tried, axes),
        picks: picksOf(inFull.some(works) ? inFull : [...inFull, ...tried.filter(works)], goals),
        conflict: conflictOf(tried, goals).map(stated),
      };
    },
  };
}
