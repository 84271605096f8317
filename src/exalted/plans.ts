/** Sensible play under Exalted: what she does with her action. docs/charms.md states these rules. */
import type { Side } from '../charms/forecaster.js';
import { type Move, Purpose } from '../charms/move.js';
import { type Outlook, PARTS } from '../charms/outlook.js';
import { stakeOf } from '../charms/prospects.js';
import { BETTER, type Prudence, tempoOf } from '../charms/prudence.js';
import type { Arena } from '../fight/arena.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster } from './forecast.js';
import { healthFor, motesFor, Price } from './price.js';
import { ExaltedProspects } from './prospects.js';

export class Plans {
  /** By fighter. */
  readonly prices: readonly Price[];
  private readonly prospects: ExaltedProspects;

  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly prudence: Prudence,
    private readonly forecaster: ExaltedForecaster,
  ) {
    this.prices = arena.fighters.map((fighter) => new Price(fighter, forecaster));
    this.prospects = new ExaltedProspects(arena.field, prudence, forecaster);
  }

  paysOnTurn(actor: ExaltedFighter, target: ExaltedFighter, move: Move, steps: number): boolean {
    if (move.purpose === Purpose.attacks) return this.beatsUsual(actor, target, move, steps);
    const cost = this.netCost(actor, target, move, steps, stakeOf(target.body.left));
    return cost < 0 && cost + this.forgone(actor, target, move) < 0;
  }

  /** The damage of the attacks that she gives up for a Charm that takes her action. */
  private forgone(actor: ExaltedFighter, target: ExaltedFighter, move: Move): number {
    const { speed } = move.charm;
    return speed === 0 ? 0 : (tempoOf(move) * this.flurryDamage(actor, target, actor.declared) * speed) / actor.speed;
  }

  /**
   * What a Charm costs, less what it is worth beyond the attack at hand, where so many levels are at stake.
   * @param side Hers in that attack, if there is one.
   * @param harm What it promises to do to her foe.
   */
  netCost(
    her: ExaltedFighter,
    foe: ExaltedFighter,
    move: Move,
    steps: number,
    stake: number,
    side: Side | null = null,
    harm = 0,
  ): number {
    const perMote = this.prices[her.index].toInvest(foe, stake);
    const discount = (move.effect.discount * steps * perMote) / stake;
    const worth = this.prospects.worthOf(her, foe, move, steps, side, harm, discount);
    return (perMote * motesFor(her.adept, move, steps) + healthFor(her.adept, move, steps, stake) - worth * stake) | 0;
  }

  bestFlurry(actor: ExaltedFighter, target: ExaltedFighter): number {
    let [best, most] = [1, 0];
    // A flurry as long as her pool would leave her no dice.
    for (let attacks = 1; attacks <= actor.flurry && (attacks === 1 || attacks < actor.pool); attacks++) {
      const damage = this.flurryDamage(actor, target, attacks);
      if (damage > most) [best, most] = [attacks, damage];
    }
    return best;
  }

  /** In `PARTS`, leaving aside Charms and the wounds that the attacks deal. */
  private flurryDamage(actor: ExaltedFighter, target: ExaltedFighter, attacks: number): number {
    let damage = 0;
    for (let i = 0; i < attacks; i++) damage += this.usual(actor, target, attacks > 1 ? attacks + i : 0, i).parts;
    return damage;
  }

  private beatsUsual(actor: ExaltedFighter, target: ExaltedFighter, move: Move, steps: number): boolean {
    const usual = this.flurryDamage(actor, target, actor.declared);
    if (usual >= target.body.left * PARTS && this.prudence.hasOneEnemyLeft(actor)) return false;
    const enough = Math.max(
      BETTER * usual,
      usual + this.netCost(actor, target, move, steps, stakeOf(target.body.left)),
    );
    const attacks = move.effect.attacks * steps;
    let damage = 0;
    for (let i = 0; i < attacks && damage <= enough; i++) damage += this.usual(actor, target, 0, i).parts;
    return damage > enough;
  }

  usual(attacker: ExaltedFighter, target: ExaltedFighter, lostDice: number, onslaught: number): Outlook {
    const dv = target.dvAgainst(attacker.blunt, target.dvPenaltyOn(this.arena.tick) + target.body.penalty + onslaught);
    const pool = Math.max(0, attacker.pool - attacker.body.penalty - lostDice);
    return this.forecaster.usual(attacker, target).outlook(pool, dv);
  }
}
