/** A combatant as a job may have her. What a file says outright has the file's own form. */
import * as z from 'zod';
import { isOperator } from '../charms/expression.js';
import { NAMES } from '../charms/situation.js';
import { type Charm, EFFECT_NAMES, EFFECTS, type Effect, type Expression } from '../game/charm.js';
import { type Combatant, type Quality, RANKS, type Tactics, type Weapon } from '../game/combatant.js';
import type { Creation } from '../game/origin.js';
import { ARROWS, MATERIALS, type Refit } from '../scenario/catalogue/gear.js';
import { checkTrack } from '../scenario/checks.js';
import { MOST } from '../scenario/limits.js';
import { formsOf } from '../scenario/read/conform.js';
import * as forms from '../scenario/read/forms.js';
import { type CharmEntry, charmsSchema } from '../scenario/schema/charm.js';
import { type CombatantEntry, combatantSchema } from '../scenario/schema/combatant.js';
import { exactly, list, passes, settled, settledFields, within } from './forms.js';

export const name = exactly(forms.name);
export const whole = (least: number, most?: number): z.ZodType<number> => exactly(forms.whole(least, most));
const line = exactly(forms.line).nullable();
const chance = exactly(forms.chance);
const { shape } = combatantSchema;

/** Each part took at least a character to write. */
function isExpression(expression: unknown): boolean {
  const parts = [expression];
  for (const part of parts) {
    if (Array.isArray(part) && isOperator(part[0], part.length - 1)) parts.push(...part.slice(1));
    else if (!Number.isFinite(part) && !(typeof part === 'string' && Object.hasOwn(NAMES, part))) return false;
    if (parts.length > MOST.conditionLength) return false;
  }
  return true;
}
const condition = z.custom<Expression>(isExpression);

const charmForm = within(charmsSchema) as z.ZodType<CharmEntry>;
const { extends: _, system, byType, ...ofCharm } = settledFields(charmForm);
// Its formulas have been worked out.
const effect: z.ZodType<Partial<Effect>> = z
  .strictObject(settledFields(within(charmForm, 'effect') as z.ZodType<Effect>))
  .partial()
  .refine((some) =>
    EFFECT_NAMES.every((key) => typeof EFFECTS[key].none !== 'number' || typeof some[key] !== 'string'),
  );

const charm: z.ZodType<Charm> = z.strictObject({
  ...ofCharm,
  name,
  effect,
  foe: effect.nullable(),
  upTo: whole(-MOST.figure),
  byMod: z.boolean(),
  if: condition.nullable(),
  quality: name.nullable(),
});

const ofQuality = settledFields(within(shape.qualities) as z.ZodType<Quality>);
const quality: z.ZodType<Quality> = z.strictObject({
  ...ofQuality,
  name,
  rank: z.enum(RANKS),
  artifact: z.enum(['no', 'attuned', 'borrowed']),
  attune: ofQuality.attune.nullable(),
});

const creation: z.ZodType<Creation> = z.strictObject({
  caste: name.nullable(),
  pursuit: line,
  motivation: line,
  greatCurse: z.strictObject({ name: line, trigger: line, effect: line }).nullable(),
  tell: line,
  favored: list(name),
  earned: settled(within(shape.creation, 'earned') as z.ZodType<number>),
  bought: z.strictObject({
    ranks: list(z.strictObject({ quality: name, count: whole(0) })),
    charms: list(name),
    specialMoves: list(name),
    changedMoves: list(name),
  }),
});

/** A material or a kind of arrow can take a figure a little past what a file may say. */
function refitted(figure: Exclude<keyof Refit, 'tags'>, least: number): z.ZodType<number> {
  const bonuses = Object.values<Refit>({ ...MATERIALS, ...ARROWS }).map((refit) => refit[figure] ?? 0);
  return whole(least + Math.min(...bonuses), MOST.figure + Math.max(...bonuses));
}

const { extends: _weapon, material, arrows, ...ofWeapon } = settledFields(shape.weapon);
const weapon: z.ZodType<Weapon> = z.strictObject({
  ...ofWeapon,
  accuracy: refitted('accuracy', -MOST.figure),
  damage: refitted('damage', -MOST.figure),
  defense: refitted('defense', -MOST.figure),
  rate: refitted('rate', 1),
});

const { extends: _armor, ...ofArmor } = settledFields(shape.armor);
const { damageType, overwhelming, speed, rate, hardness, ...ofStats } = settledFields(shape.stats);
const { extends: _combatant, spiritForm, ...ofCombatant } = settledFields<CombatantEntry>(combatantSchema);
const levels = settled(shape.health);

const ofTactics = settledFields(shape.tactics);
/** Those that a file gives as text have been parsed since. */
const conditions = Object.fromEntries(
  Object.keys(ofTactics)
    .filter((key) => formsOf(within(shape.tactics, key)).includes(forms.condition))
    .map((key) => [key, condition]),
) as { [Key in keyof Tactics as Expression extends Tactics[Key] ? Key : never]: typeof condition };

function refersToHerOwn({ qualities, charms, specialMoves, tactics: { absorb } }: Combatant): boolean {
  const hers = new Set<string | null>([null, ...qualities.map((one) => one.name)]);
  const named = [...charms, ...specialMoves].map((one) => one.quality);
  return [...named, ...(Array.isArray(absorb) ? absorb : [])].every((one) => hers.has(one));
}

export const combatant: z.ZodType<Combatant> = z
  .strictObject({
    ...ofCombatant,
    name,
    stats: z
      .strictObject({ ...ofStats, soak: z.strictObject(settledFields(within(shape.stats, 'soak'))).partial() })
      .partial(),
    health: levels.refine((boxes) => passes(checkTrack, boxes)).nullable(),
    // Personal and peripheral together.
    motes: whole(0, 2 * MOST.motes).nullable(),
    staunching: whole(0).nullable(),
    charms: list(charm),
    combos: list(list(name), 0, MOST.combos),
    stunts: list(chance, 3, 3),
    qualities: list(quality),
    specialMoves: list(z.strictObject({ name, quality: name, chance, spiritForm: z.boolean() })),
    creation: creation.nullable(),
    oxBody: list(levels),
    weapon,
    armor: z.strictObject({ ...ofArmor, mobility: whole(0) }),
    tactics: z.strictObject({
      ...ofTactics,
      ...conditions,
      absorb: z.union([exactly(within(shape.tactics, 'absorb') as z.ZodType<'spare-first' | 'evenly'>), list(name)]),
    }),
  })
  .refine(refersToHerOwn);
