import { usesTrack } from '../game/rules.js';
import type { Variant } from '../game/variant.js';
import { type Subject, subjectKey } from '../stats/measures.js';

/** A table or a chart of more groups than this can't be read. The CSV files have them all. */
const MOST_SHOWN = 30;

export interface CastMember extends Subject {
  /** Tells her from any other, as "soldier ×10 (hunt)" does. */
  label: string;
}

/** The groups of any variant that a report shows, and a note on any that it leaves out. */
export function castOf(variants: Variant[]): { cast: CastMember[]; note?: string } {
  const groups = variants.flatMap(({ sides }) =>
    sides.flatMap((side) =>
      side.groups.map(({ combatant, count }) => ({
        scope: 'combatant' as const,
        subject: combatant.name,
        side: side.name,
        count,
      })),
    ),
  );
  const distinct = [...new Map(groups.map((group) => [subjectKey(group), group])).values()];
  const cast = distinct.slice(0, MOST_SHOWN).map(({ count, ...member }) => {
    const counts = new Set(
      groups.filter((group) => subjectKey(group) === subjectKey(member)).map((group) => group.count),
    );
    const size = counts.size > 1 || count > 1 ? ` ×${[...counts].join(' or ')}` : '';
    return { ...member, label: `${member.subject}${size} (${member.side})` };
  });
  const note = `The first ${MOST_SHOWN} of ${distinct.length} combatants are shown. The CSV files have them all.`;
  return distinct.length > MOST_SHOWN ? { cast, note } : { cast };
}

export function sideNames(variants: Variant[]): string[] {
  return [...new Set(variants.flatMap(({ sides }) => sides.map(({ name }) => name)))];
}

/** Finds a variant's row for a subject and a metric. */
export function finder<R extends Subject & { variant: string; metric: string }>(
  rows: R[],
): (variant: string, subject: Subject, metric: string) => R | undefined {
  const rowsOf = Map.groupBy(rows, ({ subject }) => subject);
  // Only the subjects that are asked about are indexed further, since a report shows few of a large cast.
  const indexes = new Map<string, Map<string, R[]>>();
  return (variant, { scene, scope, side, subject }, metric) => {
    const index = indexes.getOrInsertComputed(subject, () =>
      Map.groupBy(rowsOf.get(subject) ?? [], (row) => row.metric),
    );
    return index
      .get(metric)
      ?.findLast((row) => row.variant === variant && row.scene === scene && row.scope === scope && row.side === side);
  };
}

/** Finds all of a variant's rows of a distribution, for a combatant. */
export function distributions<R extends { variant: string; side: string; subject: string }>(
  rows: R[],
): (variant: string, member: Subject) => R[] {
  const rowsOf = Map.groupBy(rows, ({ subject }) => subject);
  return (variant, { side, subject }) =>
    rowsOf.get(subject)?.filter((row) => row.side === side && row.variant === variant) ?? [];
}

export const THE_FIGHT: Subject = { scope: 'fight', subject: '' };

/** When deaths are counted, if anyone can die. */
export function aftermathNote(variants: Variant[]): string | undefined {
  const ticks = new Set(variants.filter(({ rules }) => usesTrack(rules)).map(({ limits }) => limits.aftermath));
  const when = variants.some(({ scenes }) => scenes.length > 0) ? 'each fight, and go on through a rest' : 'the fight';
  return ticks.size > 0 ? `Deaths and bleeding are counted ${[...ticks].join(' or ')} ticks after ${when}.` : undefined;
}
