/** From a weapon or an armour as it is written to its figures. */
import type { Armor, Weapon } from '../game/combatant.js';
import { refuse } from '../game/problem.js';
import { ARROWS, MATERIALS, type Refit } from './catalogue/gear.js';
import { flatten } from './lineage.js';
import { overlay, placeOf } from './read/document.js';
import type { ArmorEntry, WeaponEntry } from './schema/gear.js';
import type { Draft } from './schema/scenario.js';

const PLAIN_WEAPON: Weapon = {
  speed: 5,
  accuracy: 0,
  damage: 0,
  damageType: 'lethal',
  defense: 0,
  rate: 1,
  overwhelming: 1,
  ability: 'melee',
  tags: [],
  attune: 0,
};
const NO_ARMOR: Armor = { lethal: 0, bashing: 0, hardness: 0, mobility: 0, attune: 0 };

/** What someone with no weapon fights with: a punch in Exalted, and +0 lethal in PDQ. */
export function unarmed({ rules }: Pick<Draft, 'rules'>): WeaponEntry {
  return rules.system === 'exalted' ? { extends: 'punch' } : {};
}

/** Every figure of a weapon, before its material or arrows. */
export function weaponInFull(entry: WeaponEntry, { weapons }: Pick<Draft, 'weapons'>): Weapon & WeaponEntry {
  return overlay<WeaponEntry>(PLAIN_WEAPON, flatten(entry, weapons, 'weapon')) as Weapon & WeaponEntry;
}

export function armorInFull(entry: ArmorEntry, { armor }: Pick<Draft, 'armor'>): Armor {
  return overlay<ArmorEntry>(NO_ARMOR, flatten(entry, armor, 'armour')) as Armor;
}

export function finishWeapon(full: Weapon & WeaponEntry): Weapon {
  const { material = 'none', arrows, ...weapon } = full;
  const ranged = weapon.tags.includes('ranged');
  if (ranged && material !== 'none') {
    refuse(
      "A material's bonus is known for melee weapons only. Give a ranged weapon's figures instead.",
      placeOf(full, 'material'),
    );
  }
  if (arrows && !ranged) refuse('Only a ranged weapon has arrows.', placeOf(full, 'arrows'));

  const { tags = [], ...bonuses }: Refit = arrows ? ARROWS[arrows] : MATERIALS[material];
  for (const figure of Object.keys(bonuses) as (keyof typeof bonuses)[]) weapon[figure] += bonuses[figure] ?? 0;
  if (weapon.speed < 1)
    refuse(
      `With ${material} this weapon's Speed would be ${weapon.speed}, but the least is 1.`,
      placeOf(full, 'material'),
    );
  return { ...weapon, tags: [...new Set([...weapon.tags, ...tags])] };
}

export function finishArmor(full: Armor): Armor {
  return { ...full, mobility: Math.abs(full.mobility) };
}
