import { Fighter, type Seat } from '../fight/fighter.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { Ranks } from './ranks.js';

/** What each attack beyond the first takes off all of them, when they are aimed at one foe. */
export function sameTargetPenalty({ pdq }: Rules): number {
  return pdq.sameTargetPenalty === 'same' ? pdq.multiAttackPenalty : pdq.sameTargetPenalty;
}

export class PdqFighter extends Fighter {
  readonly ranks: Ranks;
  readonly flurry: number;
  readonly flurryPenalty: number;

  constructor(seat: Seat, body: Body | null, rules: Rules) {
    const ranks = new Ranks(seat.combatant);
    super(seat, body ?? ranks, body, rules);
    const { flurry } = seat.combatant.tactics;
    this.ranks = ranks;
    this.flurry = flurry === 'best' ? 1 : flurry;
    this.flurryPenalty = sameTargetPenalty(rules) * (this.flurry - 1);
  }

  get woundPenalty(): number {
    return this.body === null ? 0 : this.body.penalty;
  }

  /** The MODs that meet this attacker. A bashing weapon deals Failure Ranks, and any other Damage Ranks. */
  defenseAgainst(attacker: PdqFighter): number {
    return attacker.blow.harm.bashing === 1 ? this.ranks.failureDefense : this.ranks.damageDefense;
  }
}
