import * as z from 'zod/mini';
import { EFFECT_NAMES, EFFECTS, TRIGGERS } from '../../game/charm.js';
import { type CombatantType, TYPES } from '../../game/combatant.js';
import { DAMAGE_TYPES } from '../../game/damage-type.js';
import { findName } from '../../game/names.js';
import { refuse } from '../../game/problem.js';
import { MOST } from '../limits.js';
import { condition, fields, formula, name, named, oneOf, shorthand, whole, yesOrNo } from '../read/forms.js';
import { byName } from './gear.js';
import { byTheirNames } from './named-list.js';

const amount = z.union([whole(-MOST.figure), formula]);
const count = z.union([whole(0), formula]);

const effectFields = fields({
  dice: amount,
  successes: amount,
  shifts: amount,
  reroll: yesOrNo,
  targetNumber: whole(0, 10),
  damage: amount,
  extraMargin: count,
  damageDice: amount,
  damageType: oneOf(DAMAGE_TYPES),
  dv: amount,
  perfect: yesOrNo,
  ignorePenalties: yesOrNo,
  ignoreOnslaught: yesOrNo,
  counterattack: yesOrNo,
  alert: yesOrNo,
  soak: amount,
  hardness: amount,
  lessDamage: count,
  lessDice: count,
  attacks: count,
  lessActionPenalty: count,
  discount: count,
  heal: count,
  stopBleeding: yesOrNo,
});
export type EffectEntry = z.output<typeof effectFields>;

const SWITCHES = EFFECT_NAMES.filter((effect) => EFFECTS[effect].none === false);
const oneSwitch = shorthand(
  `one of ${SWITCHES.join(', ')}`,
  (text) => findName(text, SWITCHES) && { [findName(text, SWITCHES) as string]: true },
  SWITCHES,
);
const effect: z.ZodMiniType<EffectEntry> = z.union([oneSwitch, effectFields]);

const costFields = fields({ motes: whole(0), willpower: whole(0), health: whole(0) });
const printedCost = shorthand(`a cost such as "5m, 1wp", with no figure above ${MOST.figure}`, (text) => {
  const match = /^(?:(\d+) ?m?)?[, ]*(?:(?<!\d)(\d+) ?wp)?[, ]*(?:(?<!\d)(\d+) ?l?hl)?$/i.exec(text.trim());
  const [motes, willpower, health] = [1, 2, 3].map((part) => Number(match?.[part] ?? 0));
  return match && Math.max(motes, willpower, health) <= MOST.figure ? { motes, willpower, health } : undefined;
});
const cost: z.ZodMiniType<z.output<typeof costFields>> = z.union([printedCost, costFields]);

const typeTerms = fields({ cost, effect });

const charmShape = {
  extends: name,
  trigger: z.array(oneOf(TRIGGERS)),
  cost,
  effect,
  foe: effect,
  upTo: z.union([whole(1), oneOf(['cap', 'mod']), formula]),
  lasts: z.union([whole(0, MOST.ticks), oneOf(['scene'])]),
  speed: whole(0),
  with: oneOf(['either', 'dodge', 'parry']),
  if: condition,
  excellency: yesOrNo,
  reflexive: yesOrNo,
  uncapped: yesOrNo,
  unlimited: yesOrNo,
  system: oneOf(['exalted', 'pdq', 'both']),
  quality: name,
  essence: whole(1),
  knack: yesOrNo,
  byType: fields(Object.fromEntries(TYPES.map((type) => [type, typeTerms])) as Record<CombatantType, typeof typeTerms>),
};

const charmFields = fields(charmShape);
export type CharmEntry = z.output<typeof charmFields>;

const listedFields = fields({ name, ...charmShape });
const listed: z.ZodMiniType<z.output<typeof listedFields>> = z.union([byName, listedFields]);

/** A list is all the Charms that she has. A map adds to those that she inherits, or changes them. */
export const charmsSchema = z.union([
  named(charmFields),
  z.pipe(
    z.array(listed),
    z.transform((list) =>
      byTheirNames<CharmEntry>(list, (entry, _, place) => entry.extends ?? refuse('A Charm needs a "name".', place)),
    ),
  ),
]);
