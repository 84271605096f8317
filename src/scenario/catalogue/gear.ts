/** Weapons and armour with the 2.5 errata, written as a scenario would write them. */
import type { Tag } from '../../game/combatant.js';

const bareHands = { ability: 'martial arts', tags: ['natural'] };
const bow = { ability: 'archery', tags: ['ranged'] };

export const WEAPONS = {
  punch: { speed: 5, accuracy: 1, damage: '0B', defense: 2, rate: 3, ...bareHands },
  kick: { speed: 5, accuracy: 0, damage: '3B', defense: -2, rate: 2, ...bareHands },
  knife: { speed: 4, accuracy: 2, damage: '1L', defense: 0, rate: 3 },
  'short-sword': { speed: 5, accuracy: 1, damage: '2L', defense: 1, rate: 2 },
  'straight-sword': { speed: 5, accuracy: 2, damage: '3L', defense: 1, rate: 2 },
  'slashing-sword': { speed: 4, accuracy: 1, damage: '3L', defense: 0, rate: 3 },
  'chopping-sword': { speed: 4, accuracy: 1, damage: '4L', defense: -1, rate: 2 },
  'great-sword': { speed: 6, accuracy: 1, damage: '6L', defense: -2, rate: 1 },
  axe: { speed: 5, accuracy: 1, damage: '5L', defense: -2, rate: 2 },
  'great-axe': { speed: 6, accuracy: 0, damage: '7L', defense: -2, rate: 1 },
  mace: { speed: 5, accuracy: 1, damage: '8B', defense: 0, rate: 2 },
  sledge: { speed: 6, accuracy: 0, damage: '10B', defense: -3, rate: 1 },
  spear: { speed: 5, accuracy: 1, damage: '3L', defense: 1, rate: 2 },
  staff: { speed: 5, accuracy: 2, damage: '5B', defense: 2, rate: 2 },
  khatar: { speed: 5, accuracy: 0, damage: '2L', defense: 3, rate: 3, ability: 'martial arts' },
  'self-bow': { speed: 6, accuracy: 0, damage: '2L', rate: 2, ...bow },
  'long-bow': { speed: 6, accuracy: 1, damage: '2L', rate: 3, ...bow },
  daiklave: { speed: 5, accuracy: 2, damage: '5L/2', defense: 2, rate: 3, attune: 5 },
  'short-daiklave': { speed: 4, accuracy: 2, damage: '3L/2', defense: 1, rate: 2, attune: 3 },
  'reaper-daiklave': { speed: 4, accuracy: 4, damage: '4L/2', defense: 1, rate: 3, attune: 5 },
  'reaver-daiklave': { speed: 5, accuracy: 2, damage: '8L/2', defense: 0, rate: 2, attune: 5 },
  'grand-daiklave': { speed: 5, accuracy: 1, damage: '11L/4', defense: 0, rate: 1, attune: 8 },
  'dire-lance': { speed: 5, accuracy: 2, damage: '5L/2', defense: 2, rate: 2, attune: 5 },
  goremaul: { speed: 5, accuracy: 1, damage: '10B/2', defense: 0, rate: 2, attune: 5 },
  'grand-goremaul': { speed: 6, accuracy: 0, damage: '16B/3', defense: -1, rate: 1, attune: 8 },
  grimcleaver: { speed: 5, accuracy: 1, damage: '8L/2', defense: 0, rate: 2, attune: 5 },
  'grand-grimcleaver': { speed: 6, accuracy: 0, damage: '13L/3', defense: -1, rate: 1, attune: 8 },
  smashfist: { speed: 5, accuracy: 1, damage: '5B/2', defense: 2, rate: 2, attune: 6, ability: 'martial arts' },
  'long-powerbow': { speed: 6, accuracy: 1, damage: '5L/2', rate: 3, attune: 6, ...bow },
};

export const ARMOR = {
  none: {},
  'buff-jacket': { lethal: 3, bashing: 4, mobility: -1 },
  'chain-shirt': { lethal: 3, bashing: 1, mobility: 0 },
  breastplate: { lethal: 4, bashing: 2, mobility: -1 },
  'reinforced-buff-jacket': { lethal: 5, bashing: 8, mobility: -2 },
  lamellar: { lethal: 6, bashing: 8, mobility: -2 },
  'chain-hauberk': { lethal: 6, bashing: 7, mobility: -3 },
  'reinforced-breastplate': { lethal: 7, bashing: 6, mobility: -2 },
  'plate-and-chain': { lethal: 8, bashing: 10, mobility: -4 },
  'articulated-plate': { lethal: 9, bashing: 9, mobility: -3 },
  'superheavy-plate': { lethal: 12, bashing: 12, mobility: -4 },
  'artifact-chain-shirt': { lethal: 5, bashing: 3, hardness: 2, mobility: 0, attune: 2 },
  'artifact-breastplate': { lethal: 6, bashing: 4, hardness: 2, mobility: 0, attune: 2 },
  'artifact-reinforced-buff-jacket': { lethal: 7, bashing: 10, hardness: 5, mobility: -1, attune: 3 },
  'artifact-lamellar': { lethal: 8, bashing: 9, hardness: 5, mobility: -1, attune: 3 },
  'artifact-reinforced-breastplate': { lethal: 10, bashing: 9, hardness: 8, mobility: -1, attune: 4 },
  'artifact-articulated-plate': { lethal: 12, bashing: 14, hardness: 8, mobility: -2, attune: 6 },
  'artifact-superheavy-plate': { lethal: 15, bashing: 15, hardness: 10, mobility: -2, attune: 8 },
};

/** What a material or a kind of arrow adds to a weapon's figures. */
export type Refit = Partial<Record<'speed' | 'accuracy' | 'damage' | 'defense' | 'rate', number>> & { tags?: Tag[] };

export const MATERIALS = {
  orichalcum: { accuracy: 2, defense: 1, rate: 1 },
  moonsilver: { accuracy: 2, defense: 2 },
  jade: { speed: -1, damage: 1 },
  starmetal: { accuracy: 1, damage: 3 },
  soulsteel: { accuracy: 2 },
  none: {},
} satisfies Record<string, Refit>;

export const ARROWS = {
  broadhead: {},
  target: { damage: -2, tags: ['piercing'] },
} satisfies Record<string, Refit>;
