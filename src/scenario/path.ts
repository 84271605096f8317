/** A path names a value in a draft, or with `*` several. */
import * as z from 'zod/mini';
import { findName, suggest } from '../game/names.js';
import { type Place, refuse } from '../game/problem.js';
import { charmInFull } from './charms.js';
import { asWritten, combatantInFull } from './combatant.js';
import { armorInFull, weaponInFull } from './gear.js';
import { type MapForm, mapFormOf } from './read/conform.js';
import { isMapping, keyIn, keysOf } from './read/document.js';
import { ruleSettings } from './schema/rules.js';
import { type Draft, draftSchema, headCounts } from './schema/scenario.js';

export interface Target {
  keys: string[];
  /** The form of the map that holds the value. */
  holder: MapForm;
  schema: z.core.$ZodType;
  /** The value that is in effect, whether it is written, inherited or a default. */
  current: unknown;
}

export function segmentsOf(path: string): string[] {
  return path.split('.').map((segment) => segment.trim());
}

/** Matches the first segments with a name, which may have dots of its own. Returns it and the segments after it. */
export function takeName(segments: string[], among: object): [string, string[]] | undefined {
  for (let count = segments.length; count > 0; count--) {
    const key = keyIn(among, segments.slice(0, count).join('.'));
    if (key !== undefined) return [key, segments.slice(count)];
  }
  return undefined;
}

function inEffect(draft: Draft, keys: string[], holder: unknown): unknown {
  const [table, name] = keys;
  if (keys.length === 2 && table === 'combatants') return combatantInFull(asWritten(name, draft), draft);
  if (keys.length === 2 && table === 'weapons') return weaponInFull(draft.weapons[name], draft);
  if (keys.length === 2 && table === 'armor') return armorInFull(draft.armor[name], draft);
  if (keys.length === 2 && table === 'charms') return charmInFull(name, draft.charms, draft.charms);
  return isMapping(holder) ? holder[keys[keys.length - 1]] : undefined;
}

/** Those who fight. `combatants.*` leaves the others alone, so that it can't trip over them. */
function castOf({ sides, combatants }: Draft): string[] {
  const names = keysOf(sides).flatMap((side) => keysOf(sides[side]).flatMap((name) => keyIn(combatants, name) ?? []));
  return [...new Set(names)];
}

export function targetsOf(segments: string[], draft: Draft, place?: Place): Target[] {
  let missed = '';

  function choices(form: MapForm, at: Target, [head, ...rest]: string[], wild: boolean): [string, string[]][] {
    const where = at.keys.join('.');
    if (form instanceof z.ZodMiniObject) {
      const keys = Object.keys(form.shape);
      if (head === '*') return keys.map((key) => [key, rest]);
      const key = findName(head, keys);
      if (key) return [[key, rest]];
      const isRule = at.keys.length === 0 && findName(head, Object.keys(ruleSettings));
      const hint = isRule
        ? `Did you mean "rules.${segments.join('.')}"?`
        : suggest(head, at.keys.length > 0 ? keys : [...keys, 'variants']);
      return refuse(
        `${where ? `There is no "${head}" in ${where}` : `A path can't start with "${head}"`}. ${hint}`,
        place,
      );
    }
    const among = isMapping(at.current) ? at.current : {};
    if (head === '*') return (where === 'combatants' ? castOf(draft) : keysOf(among)).map((key) => [key, rest]);
    const taken = takeName([head, ...rest], among);
    if (taken) return [taken];
    // Only a side takes a new name. Anywhere else, it is more likely a slip than an addition.
    if (form === headCounts && !wild) return [[[head, ...rest].join('.'), []]];
    missed = `There is no "${head}" in ${where}. ${suggest(head, keysOf(among))}`;
    return [];
  }

  function follow(at: Target, left: string[], wild: boolean): Target[] {
    if (left.length === 0) return [at];
    const holder =
      mapFormOf(at.schema) ?? refuse(`${at.keys.join('.')} is a single value, with no "${left[0]}" in it.`, place);
    return choices(holder, at, left, wild).flatMap(([key, rest]) => {
      const keys = [...at.keys, key];
      const schema = holder instanceof z.ZodMiniObject ? holder.shape[key] : holder.def.valueType;
      return follow(
        { keys, holder, schema, current: inEffect(draft, keys, at.current) },
        rest,
        wild || left[0] === '*',
      );
    });
  }

  const targets = follow({ keys: [], holder: draftSchema, schema: draftSchema, current: draft }, segments, false);
  return targets.length > 0 ? targets : refuse(missed || `${segments.join('.')} matches nothing.`, place);
}
