import { Member } from '../charms/member.js';
import { COUNTERATTACK } from '../fight/events.js';
import type { Seat } from '../fight/fighter.js';
import { stuntsOf } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { Allowance } from './allowance.js';
import type { Basis } from './basis.js';
import type { Mods } from './mods.js';
import { Ranks } from './ranks.js';

const UNHURT = { lethal: 0, bashing: 0 };

/** What each attack beyond the first takes off all of them, when they are aimed at one foe. */
export function sameTargetPenalty({ pdq }: Rules): number {
  return pdq.sameTargetPenalty === 'same' ? pdq.multiAttackPenalty : pdq.sameTargetPenalty;
}

/** Each is also the direction in which it shifts her attacks. Her defence goes the other way. */
export enum Stance {
  cagey = -1,
  none,
  flippingOut,
}

export class PdqFighter extends Member {
  readonly ranks: Ranks;
  readonly allowance: Allowance;
  readonly flurry: number;
  readonly spreads: boolean;
  readonly dragonBlooded: boolean;
  /** A stunt or a Special Move may enter her rolls in a fight. */
  readonly showy: boolean;
  private readonly repeatPenalty: number;
  private readonly newFoePenalty: number;

  stance = Stance.none;
  /** The one whom she gives up her turn for, this round. */
  leader: PdqFighter | null = null;
  /** The one after her in her band. */
  nextHelper: PdqFighter | null = null;
  hasHelped = false;
  // Her latest turn. With a routine fighter, every turn.
  declared = 0;
  flurryPenalty = 0;
  private hurried = true;
  /** Those who help with her first attack, and the Dragon-Blooded among them. */
  helpers = 0;
  kin = 0;

  constructor(seat: Seat, body: Body | null, rules: Rules, undamaged?: Mods) {
    const ranks = new Ranks(seat.combatant, rules, undamaged);
    super(seat, body ?? ranks, body, rules);
    const { tactics, specialMoves, type } = seat.combatant;
    this.ranks = ranks;
    this.allowance = new Allowance(seat.combatant, rules.pdq.charms);
    this.flurry = tactics.flurry === 'best' ? 1 : tactics.flurry;
    this.spreads = tactics.spread;
    this.dragonBlooded = type === 'dragon-blooded';
    this.showy = specialMoves.length > 0 || stuntsOf(seat.combatant).some(Boolean);
    this.repeatPenalty = sameTargetPenalty(rules);
    this.newFoePenalty = rules.pdq.multiAttackPenalty;
    this.declareFlurry(this.flurry);
  }

  override reset(): void {
    super.reset();
    this.stance = Stance.none;
    // On a track her wounds are on the body, and only armor-like drops touch her ranks.
    if (this.body !== null) this.ranks.restore(UNHURT);
  }

  override carry(earlier: this, elapsed: number): void {
    super.carry(earlier, elapsed);
    this.ranks.carry(earlier.ranks);
  }

  get woundPenalty(): number {
    return this.body === null ? 0 : this.body.penalty;
  }

  /** @param failure 1 against Failure Ranks, which a bashing weapon deals, and 0 against Damage Ranks. */
  defenseAgainst(failure: number): number {
    const { mods } = this.ranks;
    return failure === 1 ? mods.failureDefense : mods.damageDefense;
  }

  defending(failure: number): Basis {
    const { mods } = this.ranks;
    return failure === 1 ? mods.againstFailure : mods.againstDamage;
  }

  /** Her MODs and wounds, less her target's. */
  netAgainst(target: PdqFighter): number {
    return (
      this.ranks.mods.attack - this.woundPenalty - target.defenseAgainst(this.blow.harm.bashing) + target.woundPenalty
    );
  }

  /** What so many attacks, shared among so many foes, take off each of them. */
  penaltyFor(attacks: number, foes: number): number {
    return this.newFoePenalty * (foes - 1) + this.repeatPenalty * (attacks - foes);
  }

  /** What her latest turn takes off this attack. A counterattack is no part of it. */
  penaltyOn(number: number): number {
    return number === COUNTERATTACK ? 0 : this.flurryPenalty;
  }

  declareFlurry(attacks: number): void {
    this.declared = attacks;
    this.flurryPenalty = this.penaltyFor(attacks, 1);
    this.hurried = true;
  }

  /** Attacks that a Charm gives her have no penalty. */
  declareMagicalFlurry(attacks: number): void {
    this.declared = attacks;
    this.flurryPenalty = 0;
    this.hurried = false;
  }

  shareAmong(foes: number): void {
    if (this.hurried) this.flurryPenalty = this.penaltyFor(this.declared, foes);
  }
}
