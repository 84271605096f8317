/** From a variant's draft to the variant that the engine plays. */
import { orAtPlace, type Place, Problems, refuse } from '../game/problem.js';
import type { Rules } from '../game/rules.js';
import type { Limits, Side, Variant } from '../game/variant.js';
import { checkHeadCount, checkRules } from './checks.js';
import { resolveCombatant } from './combatant.js';
import { lookUp } from './lineage.js';
import { keysOf, placeOf, placesOf } from './read/document.js';
import { resolveScenes } from './scenes.js';
import type { Draft } from './schema/scenario.js';

function resolveSide(name: string, draft: Draft): Side {
  const members = draft.sides[name];
  const groups = new Problems().map(keysOf(members), (member) => {
    const [count, place] = [members[member], placesOf(members, member).key];
    const key = lookUp(draft.combatants, member, 'combatant', place);
    return count > 0 ? [{ combatant: orAtPlace(place, () => resolveCombatant(key, draft)), count }] : [];
  });
  if (groups.flat().length === 0) refuse(`The side "${name}" has nobody on it.`, placeOf(draft.sides, name));
  const ambushers = draft.ambush.map((side, i) => lookUp(draft.sides, side, 'side', placeOf(draft.ambush, i)));
  return { name, groups: groups.flat(), ambush: ambushers.includes(name) };
}

/** @param place Where the scenario lists its sides, or ought to. */
export function resolveVariant(name: string, draft: Draft, place?: Place): Variant {
  // Every rule set comes down from core, which gives every setting.
  const rules = draft.rules as Rules;
  checkRules(rules);
  const sides = new Problems().map(keysOf(draft.sides), (side) => resolveSide(side, draft));
  if (sides.length === 0) refuse('The scenario needs "sides", such as: sides: { heroes: [dawn], foes: [dusk] }', place);

  if (rules.system === 'pdq' && draft.ambush.length > 0)
    refuse('Only the Exalted rules play an ambush.', placeOf(draft.ambush, 0));

  const scenes = resolveScenes(draft.scenes, sides, rules, draft.sides);
  const variant: Variant = { name, rules, sides, limits: draft.limits as Limits, scenes };
  checkHeadCount(variant, place);
  // What leaves here is the very JSON that a worker gets.
  return JSON.parse(JSON.stringify(variant));
}
