/** What a run measures: each metric, for each subject that it has a meaning for. */
import { columnsOf, FightStat, firstColumns } from '../fight/score.js';
import type { Combatant } from '../game/combatant.js';
import { usesTrack } from '../game/rules.js';
import { groupsOf, longestDuration, partsOf, type Side, timeUnit, type Variant } from '../game/variant.js';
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

/** A subject, and where its figures are on its part's sheet. */
interface Seat extends Subject {
  about: Case;
  start: number;
  members: number;
}

function seatsIn(variant: Variant): Seat[] {
  const seats: Seat[] = [];
  const seat = (scope: Scope, start: number, members: number, side?: Side, combatant?: Combatant): void => {
    const subject = (combatant ?? side)?.name ?? '';
    const about = { variant, side, combatant };
    seats.push({ scene: variant.scene?.name, scope, subject, side: combatant && side?.name, about, start, members });
  };
  const columns = columnsOf(variant).sides;
  seat('fight', 0, 1);
  for (const [i, side] of variant.sides.entries()) seat('side', columns[i].column, 1, side);
  for (const [i, side] of variant.sides.entries())
    for (const [j, { combatant, count }] of side.groups.entries())
      seat('combatant', columns[i].groups[j], count, side, combatant);
  return seats;
}

/** What the measures of a variant, or of one of its scenes, have in common. */
interface Sheet {
  variant: number;
  part: number;
  firstColumn: number;
  heavyHit: number;
}

function heavyHitIn(variant: Variant): number {
  return Math.max(1, ...groupsOf(variant).map(({ combatant }) => new Blow(combatant, variant.rules).base + 1));
}

/** A study asks for these at every point, so each is made whole, in one shape, which V8 then compiles only once. */
function measuresAt(seat: Seat, sheet: Sheet, baselines: Measure[] = []): Measure[] {
  const { scene, scope, about } = seat;
  const kind = partOf(about.variant);
  const start = sheet.firstColumn + seat.start;
  const measures: Measure[] = [];
  for (const metric of METRICS) {
    if (metric.scope !== scope || !metric.of.includes(kind) || metric.needs?.(about) === false) continue;
    if (metric.unit === 'time' && longestDuration(about.variant) === 0) continue;
    const unit = unitOf(metric, about.variant);
    measures.push({
      scene,
      scope,
      subject: seat.subject,
      side: seat.side,
      variant: sheet.variant,
      part: sheet.part,
      among: scene === undefined || metric.name === 'reached' ? undefined : sheet.firstColumn + FightStat.reached,
      metric,
      unit,
      column: start + metric.stat,
      per: metric.per === undefined ? undefined : start + metric.per,
      less: metric.less === undefined ? undefined : start + metric.less,
      members: seat.members,
      unseenSize: metric.unit === 'harm' ? sheet.heavyHit : 1,
      baseline: baselines.find((other) => other.metric === metric && other.unit === unit),
    });
  }
  return measures;
}

/** Variant by variant, each with its scenes after it. */
export function measuresOf(variants: Variant[]): Measure[] {
  const parts = partsOf(variants);
  const starts = firstColumns(parts);
  const baselines = new Map<string, Measure[]>();
  const all: Measure[] = [];
  let nextScene = variants.length;
  for (const [variant, { scenes }] of variants.entries()) {
    for (const part of [variant, ...scenes.map(() => nextScene++)]) {
      const sheet = { variant, part, firstColumn: starts[part], heavyHit: heavyHitIn(parts[part]) };
      for (const seat of seatsIn(parts[part])) {
        const key = subjectKey(seat);
        const measures = measuresAt(seat, sheet, baselines.get(key));
        if (variant === 0) baselines.set(key, measures);
        all.push(...measures);
      }
    }
  }
  return all;
}

/** Each fight counts 0 or 1 towards it. */
export function isYesOrNo({ unit, members, per, less }: Measure): boolean {
  return unit === 'fraction' && members === 1 && per === undefined && less === undefined;
}
