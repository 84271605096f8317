/** Each way to make one combatant one step better or worse. */
import { type Combatant, TRAITS, VIRTUES, WOUND_LEVELS } from '../game/combatant.js';
import { Problems } from '../game/problem.js';
import type { Rules } from '../game/rules.js';
import { charmPrice, essencePrice, isFavored, rankPrice, specialMovePrice } from '../pdq/creation/prices.js';
import { hasUse } from '../pdq/qualities.js';
import { asWritten, resolveCombatant } from '../scenario/combatant.js';
import { applyEdit } from '../scenario/edit.js';
import { isMapping } from '../scenario/read/document.js';
import type { Draft } from '../scenario/schema/scenario.js';

export interface Change {
  /** Its path within her, such as `weapon.damage`. */
  trait: string;
  /** For a Charm or a Special Move, -1 is doing without it. */
  step: 1 | -1;
  /** Under PDQ: what the step costs, or would have saved. */
  xp?: number;
  changed: Combatant;
}

const STEPS = [1, -1] as const;
const WEAPON = ['speed', 'accuracy', 'damage', 'defense', 'rate', 'overwhelming'];
const ARMOR = ['lethal', 'bashing', 'hardness'];

function pathsIn(figures: object, within: string[]): string[][] {
  return Object.entries(figures).flatMap(([key, value]) =>
    isMapping(value) ? pathsIn(value, [...within, key]) : typeof value === 'number' ? [[...within, key]] : [],
  );
}

/** Those whose step is `+=1` or `-=1`. */
function plainPaths(her: Combatant, draft: Draft): string[][] {
  return [
    ['essence'],
    ...TRAITS.map((trait) => ['traits', trait]),
    ['willpower'],
    ...VIRTUES.map((virtue) => ['virtues', virtue]),
    ...pathsIn(asWritten(her.name, draft).stats ?? {}, ['stats']),
    ...her.qualities.map(({ name }) => ['qualities', name]),
    ...WEAPON.map((figure) => ['weapon', figure]),
    ...ARMOR.map((figure) => ['armor', figure]),
  ];
}

/** The price of the step from one of her to the other, if the conversion's table has one. */
function priceOf([kind, name]: string[], lower: Combatant, rules: Rules): number | null {
  if (kind === 'essence') return essencePrice(lower.essence, rules);
  const quality = kind === 'qualities' && lower.qualities.find((held) => held.name === name);
  return quality ? rankPrice(quality.rank, isFavored(lower, name), rules, hasUse(quality, 'caste')) : null;
}

/** Steps that the scenario would refuse, such as below 0 or past the top rank, are left out. */
export function changesOf(her: Combatant, draft: Draft, rules: Rules): Change[] {
  const change = (path: string[], step: 1 | -1, changed: Combatant, xp: number | null = null): Change => ({
    trait: path.join('.'),
    step,
    ...(rules.system === 'pdq' && xp !== null && xp > 0 ? { xp } : {}),
    changed,
  });
  // She is resolved afresh, so that formulas and whatever her traits imply follow the change.
  const edited = (path: string[], step: 1 | -1, value: unknown): Change[] => {
    const changed = new Problems().attempt(() =>
      resolveCombatant(her.name, applyEdit(draft, { path: ['combatants', her.name, ...path], value })),
    );
    return changed ? [change(path, step, changed, priceOf(path, step > 0 ? her : changed, rules))] : [];
  };

  const { oxBody, armor, charms, combos, specialMoves } = her;
  // One more is like her last, or else her type's usual.
  const [more, fewer] = [oxBody.length > 0 ? [...oxBody, oxBody.at(-1)] : 1, oxBody.slice(0, -1)];
  const written = (purchases: typeof more): unknown =>
    Array.isArray(purchases) ? purchases.map((boxes) => boxes?.map((level) => WOUND_LEVELS[level])) : purchases;
  return [
    ...plainPaths(her, draft).flatMap((path) => STEPS.flatMap((step) => edited(path, step, `+=${step}`))),
    // It may be written with either sign, and +1 is always more of a penalty.
    ...STEPS.flatMap((step) =>
      armor.mobility + step >= 0 ? edited(['armor', 'mobility'], step, armor.mobility + step) : [],
    ),
    ...edited(['oxBody'], 1, written(more)),
    ...(oxBody.length > 0 ? edited(['oxBody'], -1, written(fewer)) : []),
    ...charms.map(({ name, quality }) => {
      const without = {
        charms: charms.filter((charm) => charm.name !== name),
        combos: combos.map((combo) => combo.filter((charm) => charm !== name)),
      };
      return change(['charms', name], -1, { ...her, ...without }, charmPrice(isFavored(her, quality), rules));
    }),
    ...specialMoves.map((move) => {
      const price = move.spiritForm ? null : specialMovePrice(isFavored(her, move.quality), rules);
      const without = specialMoves.filter((other) => other !== move);
      return change(['specialMoves', move.name], -1, { ...her, specialMoves: without }, price);
    }),
  ];
}
