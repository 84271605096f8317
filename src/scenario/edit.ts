/** Setting a path: the one mechanism behind `--set` and a variant's `set`. */
import { RANKS } from '../game/combatant.js';
import { fold } from '../game/names.js';
import { atPlace, type Place, Problems, refuse, wholeOf } from '../game/problem.js';
import { roundHalfUp } from '../health/track.js';
import { asWritten } from './combatant.js';
import { unarmed } from './gear.js';
import { segmentsOf, type Target, targetsOf } from './path.js';
import { conform, expectationsOf } from './read/conform.js';
import { asWhole, copy, isMapping, keysOf, type Mapping, overlay, placesOf, put, stamp } from './read/document.js';
import { tidy, toNumber } from './read/forms.js';
import { parse } from './read/parse.js';
import type { Draft } from './schema/scenario.js';

export interface Edit {
  path: string[];
  value: unknown;
  place?: Place;
}

const RELATIVE = /^([+*-])=(.*)$/;

export function rootOf(edit: Edit): string {
  return fold(edit.path[0]);
}

export function editsIn(set: Mapping): Edit[] {
  return keysOf(set).map((path) => ({ path: segmentsOf(path), value: set[path], place: placesOf(set, path).key }));
}

/** Reads `PATH=VALUE`, where the value is YAML. `PATH+=1` is short for `PATH=+=1`. */
export function parseEdit(text: string, option = '--set'): Edit {
  const place = wholeOf(option, text);
  const [, path, operator, typed] =
    /^([^=]+?)((?<!\.)[+*-]|)=(.*)$/s.exec(text) ?? refuse('Write PATH=VALUE, as in rules.health.multiplier=2.', place);
  const written = operator ? `${operator}=${typed}` : typed;
  if (RELATIVE.test(tidy(written))) return { path: segmentsOf(path), value: written, place };
  const problems = new Problems();
  const value = atPlace(place, () => problems.require(() => parse({ name: option, text: written }, problems)));
  return { path: segmentsOf(path), value: stamp(value, place), place };
}

function valueFor({ keys, current, schema }: Target, { value, place }: Edit): unknown {
  const [, operator, operand] = (typeof value === 'string' && RELATIVE.exec(tidy(value))) || [];
  if (!operator) return value;
  const amount = toNumber(operand);
  if (typeof amount !== 'number') refuse(`"${operator}=" needs a number after it, not "${operand}".`, place);

  const change = (from: number): number =>
    operator === '+' ? from + amount : operator === '-' ? from - amount : from * amount;
  const rank = (RANKS as readonly unknown[]).indexOf(isMapping(current) ? current.rank : current);
  if (rank >= 0 && operator !== '*')
    return RANKS[change(rank)] ?? refuse(`${keys.join('.')} is ${RANKS[rank]}, so ${value} gives no rank.`, place);
  if (typeof current !== 'number')
    refuse(`${keys.join('.')} is ${JSON.stringify(current ?? 'not set')}, so ${value} can't apply to it.`, place);
  const rounds = operator === '*' && expectationsOf(schema).some(({ whole }) => whole);
  return rounds ? roundHalfUp(change(current)) : change(current);
}

/** A copy of the holder, with a patch laid over the map at these keys. */
function patched(holder: Mapping, keys: string[], patch: (map: Mapping) => Mapping): Mapping {
  if (keys.length === 0) return patch(holder);
  const [key, ...rest] = keys;
  const result = copy(holder);
  const inner = holder[key];
  put(result, key, patched(isMapping(inner) ? inner : {}, rest, patch), placesOf(holder, key));
  return result;
}

export function applyEdit(draft: Draft, edit: Edit): Draft {
  const { place } = edit;
  const problems = new Problems();
  // Every new value is worked out first, so that a change isn't made twice to one who extends another.
  const patches = problems.map(targetsOf(edit.path, draft, place), (target) => {
    const { keys, holder } = target;
    const change = { [keys[keys.length - 1]]: valueFor(target, edit) };
    return { keys, patch: conform(change, holder, { label: keys.join('.'), place, problems }) as Mapping };
  });

  return patches.reduce((edited, { keys, patch }) => {
    const [table, name, part] = keys;
    const editsBareHands =
      table === 'combatants' && part === 'weapon' && keys.length === 4 && !asWritten(name, edited).weapon;
    // A list of who stands on a side is the whole of it.
    if (table === 'sides' && keys.length <= 2) for (const members of Object.values(patch)) asWhole(members as Mapping);
    return patched(edited, keys.slice(0, -1), (map) => overlay(editsBareHands ? unarmed(draft) : map, patch)) as Draft;
  }, draft);
}
