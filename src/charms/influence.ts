import { type Charm, type Effect, effectOf } from '../game/charm.js';

/** The parts of an attack that an influence touches, as bits, so that it can be passed over for the rest. */
export enum Touches {
  roll = 1,
  damageDealt = 2,
  damageTaken = 4,
  dodge = 8,
  parry = 16,
}

export const ON_ATTACK = Touches.roll | Touches.damageDealt;
export const ON_DEFENSE = Touches.damageTaken | Touches.dodge | Touches.parry;

const OF_ROLLS = ['dice', 'successes', 'shifts', 'reroll', 'targetNumber'] as const;
const OF_DAMAGE_DEALT = ['damage', 'extraMargin', 'damageDice', 'damageType'] as const;
const OF_DAMAGE_TAKEN = ['soak', 'hardness', 'lessDamage', 'lessDice'] as const;
const OF_DVS = ['dv', 'ignorePenalties', 'ignoreOnslaught', 'counterattack', 'alert'] as const;

const KINDS = new Map<string, number>();

/** An effect with a name: a Charm's, one laid on a foe, an aim or a stun. */
export class Influence {
  readonly effect: Effect;
  /** The same for all of one name, whoever knows it. */
  readonly kind: number;
  readonly touches: number;
  /** The DVs that it may touch. */
  readonly defenses: number;

  constructor(
    readonly name: string,
    effect: Partial<Effect>,
    /** Its dice don't count towards the most that Charms may add. */
    readonly uncapped = true,
    defense: Charm['with'] = 'either',
    /** The place among her Qualities of the one that it is attached to, or -1. */
    readonly quality = -1,
  ) {
    const ifAny = (names: readonly (keyof Effect)[], bits: number): number =>
      names.some((one) => effect[one]) ? bits : 0;
    this.kind = KINDS.get(name) ?? KINDS.size;
    KINDS.set(name, this.kind);
    this.effect = effectOf(effect);
    this.defenses = (defense === 'parry' ? 0 : Touches.dodge) | (defense === 'dodge' ? 0 : Touches.parry);
    this.touches =
      ifAny(OF_ROLLS, Touches.roll) |
      ifAny(OF_DAMAGE_DEALT, Touches.damageDealt) |
      ifAny(OF_DAMAGE_TAKEN, Touches.damageTaken) |
      ifAny(OF_DVS, this.defenses);
  }
}
