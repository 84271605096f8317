/** From a hit's margin to health levels: hardness, soak, minimum dice and the damage roll. */
import { larger, smaller } from '../dice/arithmetic.js';
import { Pools } from '../dice/pools.js';
import { type Combatant, DAMAGE_TYPES, type DamageType, isExtra, isMortal } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';

function pierced(armor: number, rules: Rules): number {
  if (rules.damage.piercing === 'halve') return Math.floor(armor / 2);
  return Math.max(armor - 4, Math.min(armor, 2));
}

export function soakOf(combatant: Combatant, type: DamageType, piercing: boolean, rules: Rules): number {
  const { stamina } = combatant.traits;
  const natural = { bashing: stamina, lethal: isMortal(combatant) ? 0 : Math.floor(stamina / 2), aggravated: 0 };
  const armor = type === 'bashing' ? combatant.armor.bashing : combatant.armor.lethal;
  return natural[type] + (piercing ? pierced(armor, rules) : armor);
}

/** What a combatant's hits bring to the damage step. */
export class Blow {
  /** Strength + weapon damage. */
  readonly base: number;
  readonly minimum: number;
  readonly type: DamageType;
  readonly bashing: boolean;
  /** Which of a target's soaks it meets. */
  readonly soak: number;
  readonly pools: Pools;

  constructor({ traits, weapon, essence }: Combatant, rules: Rules) {
    const { minimum } = rules.damage;
    this.base = traits.strength + weapon.damage;
    this.minimum = Math.max(weapon.overwhelming, minimum === 'essence' ? essence : minimum);
    this.type = weapon.damageType;
    this.bashing = weapon.damageType === 'bashing';
    this.soak = 2 * DAMAGE_TYPES.indexOf(weapon.damageType) + Number(weapon.tags.includes('piercing'));
    this.pools = Pools.at(rules.dice.damageTargetNumber, false);
  }
}

/** What stands between a combatant and the damage of a hit. */
export class Protection {
  readonly hardness: number;
  /** Damage against her isn't rolled. */
  readonly fixedDamage: boolean;
  /** For each damage type: against a plain weapon, then against a piercing one. */
  private readonly soaks: number[];

  constructor(combatant: Combatant, rules: Rules) {
    this.hardness = combatant.armor.hardness;
    this.fixedDamage = isExtra(combatant) && rules.damage.extras === 'fixed';
    this.soaks = DAMAGE_TYPES.flatMap((type) => [false, true].map((tag) => soakOf(combatant, type, tag, rules)));
  }

  soak(blow: Blow): number {
    return this.soaks[blow.soak];
  }

  /** The damage dice that raw damage comes to. There are none only when hardness stops it. */
  dice(blow: Blow, raw: number): number {
    if (raw <= this.hardness) return 0;
    return larger(raw - this.soak(blow), smaller(raw, blow.minimum));
  }

  levels(blow: Blow, dice: number, draw: number): number {
    return this.fixedDamage === true ? ((dice + 2) / 3) | 0 : blow.pools.roll(dice, draw);
  }
}
