/** What a run measures: each metric, for each subject that it has a meaning for. */
import { columnsOf, FightStat, firstColumns } from '../fight/score.js';
import { usesTrack } from '../game/rules.js';
import { groupsOf, longestDuration, partsOf, timeUnit, type Variant } from '../game/variant.js';
import { Blow } from '../health/damage.js';
import { type Case, METRICS, type Metric, partOf, type Scope } from './metrics.js';

export interface Subject {
  /** In a run of scenes, what has none is of the whole run. */
  scene?: string;
  scope: Scope;
  subject: string;
  side?: string;
}

export interface Measure extends Subject {
  variant: number;
  /** Its place among the variants and their scenes. */
  part: number;
  metric: Metric;
  unit: string;
  /** Columns are numbered on through the sheets of all the variants. */
  column: number;
  per?: number;
  less?: number;
  /** A scene's figures are of the runs that reach it. This column counts those. */
  among?: number;
  /** The size of the group whose mean it is. */
  members: number;
  /** How large one event might be, if none is seen. */
  unseenSize: number;
  /** The baseline's measure of the same thing, in the same unit. */
  baseline?: Measure;
}

export function subjectKey({ scene, scope, subject, side }: Subject): string {
  return JSON.stringify([scene, scope, side, subject]);
}

function unitOf(metric: Metric, variant: Variant): string {
  if (metric.unit === 'time') return timeUnit(variant).name;
  if (metric.unit === 'harm') return usesTrack(variant.rules) ? 'levels' : 'ranks';
  return metric.unit;
}

function measuresIn(variant: Variant, index: number, part: number, firstColumn: number): Measure[] {
  const columns = columnsOf(variant);
  const heavyHit = Math.max(
    1,
    ...groupsOf(variant).map(({ combatant }) => new Blow(combatant, variant.rules).base + 1),
  );
  const measure = (subject: Subject, about: Omit<Case, 'variant'>, start: number, members = 1): Measure[] => {
    const columnOf = (stat?: number): number | undefined =>
      stat === undefined ? undefined : firstColumn + start + stat;
    const metrics = METRICS.filter(
      (metric) =>
        metric.scope === subject.scope &&
        metric.of.includes(partOf(variant)) &&
        (metric.unit !== 'time' || longestDuration(variant) > 0) &&
        (metric.needs?.({ variant, ...about }) ?? true),
    );
    return metrics.map((metric) => ({
      scene: variant.scene?.name,
      scope: subject.scope,
      subject: subject.subject,
      side: subject.side,
      variant: index,
      part,
      among: variant.scene && metric.name !== 'reached' ? firstColumn + FightStat.reached : undefined,
      metric,
      unit: unitOf(metric, variant),
      column: firstColumn + start + metric.stat,
      per: columnOf(metric.per),
      less: columnOf(metric.less),
      members,
      unseenSize: metric.unit === 'harm' ? heavyHit : 1,
    }));
  };
  return [
    ...measure({ scope: 'fight', subject: '' }, {}, 0),
    ...variant.sides.flatMap((side, i) =>
      measure({ scope: 'side', subject: side.name }, { side }, columns.sides[i].column),
    ),
    ...variant.sides.flatMap((side, i) =>
      side.groups.flatMap(({ combatant, count }, j) =>
        measure(
          { scope: 'combatant', subject: combatant.name, side: side.name },
          { side, combatant },
          columns.sides[i].groups[j],
          count,
        ),
      ),
    ),
  ];
}

export function measuresOf(variants: Variant[]): Measure[] {
  const key = (measure: Measure): string => `${subjectKey(measure)} ${measure.metric.name} ${measure.unit}`;
  const parts = partsOf(variants);
  const starts = firstColumns(parts);
  const owners = [...variants.keys(), ...variants.flatMap(({ scenes }, index) => scenes.map(() => index))];
  const byPart = parts.map((part, i) => measuresIn(part, owners[i], i, starts[i]));
  const [first, ...others] = variants.map((_, index) => byPart.filter((_, i) => owners[i] === index).flat());
  const baselines = new Map(first.map((measure) => [key(measure), measure]));
  return [...first, ...others.flat().map((measure) => ({ ...measure, baseline: baselines.get(key(measure)) }))];
}

/** Each fight counts 0 or 1 towards it. */
export function isYesOrNo({ unit, members, per, less }: Measure): boolean {
  return unit === 'fraction' && members === 1 && per === undefined && less === undefined;
}
