/** Simple fighters for tests on scripted rolls. With no Wits, they roll no Join Battle, and all act on tick 0. */
import { freeForAll } from './scenarios.js';
import { played, WORST } from './script.js';

/** Pool 8, Parry 4, Dodge 3, raw damage 6 + the margin, lethal soak 1, 39 motes, and 8 dice from Charms. */
export function solar({ traits, weapon, tactics, ...more } = {}) {
  return {
    type: 'solar',
    traits: { wits: 0, dexterity: 4, melee: 4, ...traits },
    weapon: { damage: 4, ...weapon },
    tactics: { charms: 'always', ...tactics },
    ...more,
  };
}

export const MISS = [WORST, WORST];

/** Each fights for herself. `draws` are those of the attacks, and after them all miss. */
export function spar(combatants, draws = [], { rules = 'core', ticks = 1, skill, more } = {}) {
  const joinBattle = Object.keys(combatants).map(() => WORST);
  return played(freeForAll(combatants, rules, { limits: { ticks }, ...more }), [joinBattle, draws], { skill });
}
