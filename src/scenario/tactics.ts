import type { Expression, Trigger } from '../game/charm.js';
import type { Tactics, Traits } from '../game/combatant.js';
import { Problems, refuse } from '../game/problem.js';
import { conditionFrom } from './charms.js';
import { lookUp } from './lineage.js';
import { placeOf } from './read/document.js';
import type { CombatantEntry } from './schema/combatant.js';

const CONDITIONS = {
  if: 'allies.bleedingOut > 0',
  willpower: 'never',
  aim: 'never',
  coordinate: 'never',
  rise: 'always',
  finish: 'never',
  yield: 'never',
  flee: 'never',
  flipOut: 'never',
  cagey: 'never',
};
export const USUAL_AID = conditionFrom(CONDITIONS.if, ['turn']);
type Asked = keyof typeof CONDITIONS;

type WrittenTactics = Omit<Tactics, Asked> & Record<Asked, string>;

export function tacticsInFull({ tactics }: CombatantEntry, { medicine }: Traits): WrittenTactics {
  return {
    target: 'random',
    flurry: 1,
    spread: false,
    charms: 'sensible',
    reserve: 'auto',
    aid: medicine > 0 ? 'after' : 'helps',
    absorb: 'spare-first',
    armorLikeAt: 'mod',
    reward: 'best',
    ...CONDITIONS,
    ...tactics,
  };
}

export function resolveTactics(full: WrittenTactics, { tactics = {}, qualities = {} }: CombatantEntry): Tactics {
  const { absorb } = full;
  if (tactics.if !== undefined && tactics.aid === undefined)
    refuse('This "if" says when she gives aid, so it needs "aid: during" beside it.', placeOf(tactics, 'if'));
  const conditions = new Problems().map(Object.keys(CONDITIONS) as Asked[], (key) => {
    const triggers: Trigger[] = key === 'willpower' ? ['attack', 'defense'] : ['turn'];
    return [key, conditionFrom(full[key], triggers, placeOf(tactics, key))];
  });
  return {
    ...full,
    ...(Object.fromEntries(conditions) as Record<Asked, Expression>),
    absorb: Array.isArray(absorb)
      ? absorb.map((name, i) => lookUp(qualities, name, 'Quality of hers called', placeOf(absorb, i)))
      : absorb,
  };
}
