/** From a hit's margin to health levels: hardness, soak, minimum dice and the damage roll. */
import { certainly, type Odds } from '../dice/odds.js';
import { Pools } from '../dice/pools.js';
import type { Effect } from '../game/charm.js';
import { type Combatant, isExtra, isMortal } from '../game/combatant.js';
import { DAMAGE_TYPES, type DamageType } from '../game/damage-type.js';
import type { Rules } from '../game/rules.js';

function pierced(armor: number, rules: Rules): number {
  if (rules.damage.piercing === 'halve') return Math.floor(armor / 2);
  return Math.max(armor - 4, Math.min(armor, 2));
}

export function soakOf(combatant: Combatant, type: DamageType, piercing: boolean, rules: Rules): number {
  const { stamina } = combatant.traits;
  const natural = { bashing: stamina, lethal: isMortal(combatant) ? 0 : Math.floor(stamina / 2), aggravated: 0 }[type];
  const total =
    combatant.stats.soak?.[type] ?? natural + (type === 'bashing' ? combatant.armor.bashing : combatant.armor.lethal);
  // Of a printed total, the armour's part is whatever her Stamina doesn't explain.
  const armor = Math.max(0, total - natural);
  return piercing ? total - armor + pierced(armor, rules) : total;
}

/** How a hit marks the track. */
export interface Harm {
  readonly type: DamageType;
  /** 1 or 0, so that it can be multiplied by. */
  readonly bashing: number;
  /** The wounds that it opens. */
  readonly wounds: number;
}

export function harmOf(type: DamageType, wounds = 1): Harm {
  return { type, bashing: Number(type === 'bashing'), wounds };
}

/** What a hit brings to the damage step. Charms work on a copy, and may change any of it. */
export class Blow {
  /** Strength + weapon damage. */
  readonly base: number;
  /** What Charms add to that. */
  more = 0;
  harm: Harm;
  /** Which of a target's soaks it meets. */
  soakIndex = 0;
  marginCounts = 1;
  moreSoak = 0;
  moreHardness = 0;
  /** After soak. */
  moreDice = 0;
  /** Charms have had a hand in it. */
  altered = false;
  readonly minimum: number;
  readonly pools: Pools;
  private readonly harms: Harm[];
  private readonly piercing: number;

  constructor({ traits, weapon, essence, stats }: Combatant, rules: Rules) {
    const { minimum } = rules.damage;
    this.base = stats.damage ?? traits.strength + weapon.damage;
    this.minimum = Math.max(weapon.overwhelming, minimum === 'essence' ? essence : minimum);
    this.pools = Pools.at(rules.dice.damageTargetNumber, false);
    this.harms = DAMAGE_TYPES.map((type) => harmOf(type, weapon.tags.includes('through') ? 2 : 1));
    this.harm = this.harms[0];
    this.piercing = Number(weapon.tags.includes('piercing'));
    this.deal(weapon.damageType);
  }

  strengthen(effect: Effect, steps: number): void {
    this.altered = true;
    this.more += effect.damage * steps;
    this.marginCounts += effect.extraMargin * steps;
    this.moreDice += effect.damageDice * steps;
    if (effect.damageType !== null) this.deal(effect.damageType);
  }

  weaken(effect: Effect, steps: number): void {
    this.altered = true;
    this.more -= effect.lessDamage * steps;
    this.moreDice -= effect.lessDice * steps;
    this.moreSoak += effect.soak * steps;
    this.moreHardness += effect.hardness * steps;
  }

  private deal(type: DamageType): void {
    this.harm = this.harms[DAMAGE_TYPES.indexOf(type)];
    this.soakIndex = 2 * DAMAGE_TYPES.indexOf(type) + this.piercing;
  }

  /** Takes on all that Charms can change, from another blow of the same combatant. */
  copy(other: Blow): void {
    this.altered = other.altered;
    this.more = other.more;
    this.marginCounts = other.marginCounts;
    this.moreSoak = other.moreSoak;
    this.moreHardness = other.moreHardness;
    this.moreDice = other.moreDice;
    if (this.soakIndex !== other.soakIndex) this.deal(other.harm.type);
  }

  equals(other: Blow): boolean {
    return (
      this.more === other.more &&
      this.marginCounts === other.marginCounts &&
      this.moreSoak === other.moreSoak &&
      this.moreHardness === other.moreHardness &&
      this.moreDice === other.moreDice &&
      this.soakIndex === other.soakIndex
    );
  }

  raw(margin: number): number {
    return this.base + this.added(margin);
  }

  /** The part of raw damage that comes from the hit and from Charms. */
  added(margin: number): number {
    return margin * this.marginCounts + this.more;
  }
}

/** What stands between a combatant and the damage of a hit. */
export class Protection {
  /** Damage against her isn't rolled. */
  readonly fixedDamage: boolean;
  private readonly ownHardness: number;
  /** For each damage type: against a plain weapon, then against a piercing one. */
  private readonly soaks: Int32Array;

  constructor(combatant: Combatant, rules: Rules) {
    this.ownHardness = combatant.armor.hardness;
    this.fixedDamage = isExtra(combatant) && rules.damage.extras === 'fixed';
    this.soaks = Int32Array.from(
      DAMAGE_TYPES.flatMap((type) => [false, true].map((tag) => soakOf(combatant, type, tag, rules))),
    );
  }

  soak(blow: Blow): number {
    return Math.max(0, this.soaks[blow.soakIndex] + blow.moreSoak);
  }

  hardness(blow: Blow): number {
    return Math.max(0, this.ownHardness + blow.moreHardness);
  }

  /** The damage dice that raw damage comes to. */
  dice(blow: Blow, raw: number): number {
    if (raw <= this.hardness(blow)) return 0;
    return Math.max(0, Math.max(raw - this.soak(blow), Math.min(raw, blow.minimum)) + blow.moreDice);
  }

  levels(blow: Blow, dice: number, draw: number): number {
    return this.fixedDamage === true ? ((dice + 2) / 3) | 0 : blow.pools.roll(dice, draw);
  }

  /** The odds of each number of levels that a hit of this margin deals. */
  odds(blow: Blow, margin: number): Odds {
    const dice = this.dice(blow, blow.raw(margin));
    return this.fixedDamage ? certainly(this.levels(blow, dice, 0)) : blow.pools.odds(dice);
  }
}
