import { ExaltedFight } from '../exalted/fight.js';
import { isPlain as isPlainExalted } from '../exalted/subtleties.js';
import type { Fortune } from '../fight/arena.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { PdqFight } from '../pdq/fight.js';
import { isPlain as isPlainPdq } from '../pdq/subtleties.js';

const SYSTEMS = { exalted: ExaltedFight, pdq: PdqFight };

/** It is one fight, with none of the rules that a fight can do without. */
export function isPlain(variant: Variant): boolean {
  return variant.scenes.length === 0 && (variant.rules.system === 'pdq' ? isPlainPdq : isPlainExalted)(variant);
}

export type SystemFight = ExaltedFight | PdqFight;

export function fightOf(variant: Variant, fortune: Fortune, score: Score): SystemFight {
  return new SYSTEMS[variant.rules.system](variant, fortune, score);
}
