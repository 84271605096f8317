/** Scenarios that are made up afresh on each run, so that nothing is tuned to them. */
import { resolve } from 'node:path';
import { DUEL, written } from './measure.mjs';

const dots = (least = 2) => least + Math.floor(Math.random() * 3);

function soldier(type, tactics) {
  return {
    type,
    traits: { strength: dots(), dexterity: dots(), stamina: dots(), melee: dots(), dodge: dots(), resistance: dots() },
    weapon: ['spear', 'slashing-sword', 'great-sword'][dots(0)],
    armor: 'buff-jacket',
    tactics,
  };
}

const troops = (tactics) => [
  [5, soldier('mortal', tactics)],
  [5, soldier('extra', tactics)],
];

/** Each gives ten of an army, as so many of each kind. */
export const ARMIES = {
  plain: () => troops(),
  'target: weakest': () => troops({ target: 'weakest' }),
  'Charms and medics': () => [
    [4, soldier('mortal')],
    [4, soldier('extra')],
    [1, { extends: 'medic', tactics: { aid: 'during' } }],
    [1, { extends: 'starting-solar', traits: { strength: dots() } }],
  ],
};

/** The same two armies, at each size of battle. */
export function battlesOf(army, sizes) {
  const kinds = ['red', 'blue'].flatMap((side) =>
    army().map(([inTen, combatant], i) => ({ side, name: `${side} ${i}`, inTen, combatant })),
  );
  const combatants = Object.fromEntries(kinds.map(({ name, combatant }) => [name, combatant]));
  return sizes.map((size) => {
    const sides = { red: {}, blue: {} };
    for (const { side, name, inTen } of kinds) sides[side][name] = (inTen * size) / 20;
    return written(`battle-${size}`, { combatants, sides });
  });
}

/** So many like the two of the duel, beside those two. */
export function builds(count) {
  const build = (i) => ({
    extends: ['dawn', 'dusk'][i % 2],
    traits: { strength: dots(3), dodge: dots(2) },
    oxBody: dots(0),
  });
  const combatants = Object.fromEntries(Array.from({ length: count }, (_, i) => [`build ${i}`, build(i)]));
  return written('builds', { include: [resolve(DUEL)], combatants });
}
