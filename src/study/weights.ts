/** What a step up or down in each of a combatant's traits does to her chances, fight by fight. */

import type { Combatant } from '../game/combatant.js';
import { findName, suggest } from '../game/names.js';
import { refuse, wholeOf } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import type { Job } from '../run/schedule.js';
import { asRead } from '../scenario/reads.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Estimate } from '../stats/intervals.js';
import { type Row, rowsOf, type Wanted } from '../stats/rows.js';
import { NO_FIGHTS, type Tally } from '../stats/tally.js';
import { type Change, changesOf } from './changes.js';
import { type EffortOptions, effortOf, precisionOf, sample } from './effort.js';
import { DEFAULT_FIGHTS } from './options.js';
import { type Heading, headingOf, type Plan } from './plan.js';

export interface WeightsOptions extends EffortOptions {
  /** The combatant. By default, the first of the first side. */
  of?: string;
  /** Where she stands, if on several sides. By default, the first of them. */
  side?: string;
}

/** A figure with the change, less the figure without it. */
export interface Weight extends Row, Omit<Change, 'changed'> {
  /** If no rule reads the change, it wasn't played, and its weight is exactly 0. */
  read: boolean;
  perXp?: Estimate;
}

export interface WeightsResults extends Heading {
  of: string;
  side: string;
  /** As she is: her side's `win`, and her `down` and `death`. */
  rows: Row[];
  weights: Weight[];
}

/** Changes that are played beside one copy of the baseline. With more, a batch is mostly variants and few fights. */
const LOT = 12;

/** Every lot plays a few fights before any plays the rest. V8 compiles the fights afresh for each rule that it meets late. */
const TASTE = 32;

function whoIs({ of, side }: WeightsOptions, variants: Variant[]): { of: string; side: string } {
  const all = variants.flatMap(({ sides }) =>
    sides.flatMap(({ name, groups }) => groups.map(({ combatant }) => ({ of: combatant.name, side: name }))),
  );
  const narrowed = (among: typeof all, key: 'of' | 'side', typed: string | undefined, missing: string): typeof all => {
    if (typed === undefined) return among;
    const names = [...new Set(among.map((one) => one[key]))];
    const name = findName(typed, names) ?? refuse(`${missing} ${suggest(typed, names)}`, wholeOf(`--${key}`, typed));
    return among.filter((one) => one[key] === name);
  };
  const hers = narrowed(all, 'of', of, `Nobody called "${of}" is in this fight.`);
  return narrowed(
    hers,
    'side',
    side,
    of ? `"${of}" is on no side called "${side}".` : `There is no side "${side}".`,
  )[0];
}

/** Her group on that side changes. Her twin on another, and whoever extends her, stay as they are. */
function withChanged(variant: Variant, side: string, changed: Combatant): Variant {
  const sides = variant.sides.map((one) => ({
    ...one,
    groups: one.groups.map((group) =>
      one.name === side && group.combatant.name === changed.name ? { ...group, combatant: changed } : group,
    ),
  }));
  return JSON.parse(JSON.stringify({ ...variant, sides }));
}

function weightOf(row: Row, { changed: _, ...change }: Change, read: boolean): Weight {
  const { xp } = change;
  const perXp = xp && { perXp: { value: row.value / xp, low: row.low / xp, high: row.high / xp } };
  return { ...change, ...row, read, ...perXp };
}

export function planWeights(scenario: Scenario, options: WeightsOptions = {}): Plan<WeightsResults> {
  const effort = effortOf(options, DEFAULT_FIGHTS.weights);
  const { of, side } = whoIs(options, scenario.variants);
  const isHers: Wanted = ({ scene, subject, side: stands, metric: { name } }) =>
    scene === undefined &&
    (name === 'win' ? subject === side : subject === of && stands === side && ['down', 'death'].includes(name));

  const studies = scenario.variants.flatMap((variant) => {
    const groups = variant.sides.find(({ name }) => name === side)?.groups;
    const her = groups?.find(({ combatant }) => combatant.name === of)?.combatant;
    if (!her) return [];
    const changes = changesOf(her, scenario.draft(variant.name), variant.rules);
    // A variant's name says which change it is. The baseline's is empty.
    const unchanged = asRead(variant);
    const played = changes
      .map(({ changed }, index) => ({ ...withChanged(variant, side, changed), name: String(index) }))
      .filter((changed) => asRead(changed) !== unchanged);
    const count = Math.max(1, Math.ceil(played.length / LOT));
    const lots = Array.from({ length: count }, (_, lot) => [
      { ...variant, name: '' },
      ...played.filter((_, i) => i % count === lot),
    ]);
    return { name: variant.name, changes, lots };
  });

  function* weigh(lot: Variant[]): Job<Row[]> {
    const reported = (tally: Tally): Row[] => {
      const { rows, differences } = rowsOf(lot, tally, isHers);
      const changes = differences.map(({ against: _, ...row }) => row);
      return [...rows.filter(({ variant }) => variant === ''), ...changes];
    };
    const taste = { variants: lot, seed: effort.seed, tally: NO_FIGHTS, fights: TASTE };
    return reported(yield* sample(lot, effort, reported, effort.fights > TASTE ? yield taste : NO_FIGHTS));
  }

  const lineups = studies.flatMap(({ lots }) => lots);
  return {
    effort,
    lineups,
    async play(schedule) {
      const weighed = await schedule(lineups.map(weigh));
      const found = studies.map(({ name, changes, lots }) => {
        const ofLots = lots.map((lot) => weighed[lineups.indexOf(lot)]);
        const named = (rows: Row[], id: string): Row[] =>
          rows.filter(({ variant }) => variant === id).map((row) => ({ ...row, variant: name }));
        const rows = named(ofLots[0], '');
        const weights = changes.flatMap((change, index) => {
          const differences = named(ofLots.flat(), String(index));
          return differences.length > 0
            ? differences.map((row) => weightOf(row, change, true))
            : rows.map((row) => weightOf({ ...row, value: 0, low: 0, high: 0 }, change, false));
        });
        return { rows, weights };
      });
      const [rows, weights] = [found.flatMap((one) => one.rows), found.flatMap((one) => one.weights)];
      return { ...headingOf(effort, weights), ...precisionOf(effort, [...rows, ...weights]), of, side, rows, weights };
    },
  };
}
