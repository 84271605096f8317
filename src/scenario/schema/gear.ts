import * as z from 'zod/mini';
import { ABILITIES, TAGS } from '../../game/combatant.js';
import { DAMAGE_TYPES } from '../../game/damage-type.js';
import { ARROWS, MATERIALS } from '../catalogue/gear.js';
import { MOST } from '../limits.js';
import { fields, name, oneOf, Spread, shorthand, tidy, whole } from '../read/forms.js';

const bonus = whole(-MOST.figure);
const overwhelming = whole(0);

/** Damage as the books print it. It fills in `damageType` and `overwhelming` too, and leaves `damage` a number. */
const printedDamage = shorthand('a rating such as 11L/4', (text) => {
  const [, amount, letter, least] = /^([+-]?\d+) ?([BLA])?(?: ?\/ ?(\d+))?$/i.exec(tidy(text)) ?? [];
  const figure = bonus.safeParse(amount);
  const minimum = z.optional(overwhelming).safeParse(least);
  const damageType = letter && DAMAGE_TYPES.find((type) => type.startsWith(letter.toLowerCase()));
  if (!figure.success || !minimum.success) return undefined;
  return new Spread({ damage: figure.data, damageType, overwhelming: minimum.data });
}) as z.ZodMiniType<never>;

/** A bare name stands for `{ extends: name }`. */
export const byName = shorthand('a name', (text) =>
  name.safeParse(text).success ? { extends: text.trim() } : undefined,
);

export const damage = z.union([bonus, printedDamage]);

const weaponFields = fields({
  extends: name,
  speed: whole(1),
  accuracy: bonus,
  damage,
  damageType: oneOf(DAMAGE_TYPES),
  defense: bonus,
  rate: whole(1),
  overwhelming,
  ability: oneOf(ABILITIES),
  tags: z.array(oneOf(TAGS)),
  attune: whole(0),
  material: oneOf(Object.keys(MATERIALS) as (keyof typeof MATERIALS)[]),
  arrows: oneOf(Object.keys(ARROWS) as (keyof typeof ARROWS)[]),
});
export type WeaponEntry = z.output<typeof weaponFields>;
export const weaponSchema: z.ZodMiniType<WeaponEntry> = z.union([byName, weaponFields]);

const armorFields = fields({
  extends: name,
  lethal: whole(0),
  bashing: whole(0),
  hardness: whole(0),
  mobility: bonus,
  attune: whole(0),
});
export type ArmorEntry = z.output<typeof armorFields>;
export const armorSchema: z.ZodMiniType<ArmorEntry> = z.union([byName, armorFields]);
