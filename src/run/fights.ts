import { ExaltedFight } from '../exalted/fight.js';
import type { Fortune } from '../fight/arena.js';
import type { Fight } from '../fight/fight.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { PdqFight } from '../pdq/fight.js';

const SYSTEMS = { exalted: ExaltedFight, pdq: PdqFight };

/** Compiles a variant: from here on its fights are only numbers. */
export function fightOf(variant: Variant, fortune: Fortune, score: Score): Fight {
  return new SYSTEMS[variant.rules.system](variant, fortune, score);
}
