import { ExaltedFight } from '../exalted/fight.js';
import type { Fortune } from '../fight/arena.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { PdqFight } from '../pdq/fight.js';

const SYSTEMS = { exalted: ExaltedFight, pdq: PdqFight };

export type SystemFight = ExaltedFight | PdqFight;

export function fightOf(variant: Variant, fortune: Fortune, score: Score): SystemFight {
  return new SYSTEMS[variant.rules.system](variant, fortune, score);
}
