/** Sensible play under Exalted: what she does with her action. docs/charms.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { type Move, Purpose } from '../charms/move.js';
import { type Outlook, PARTS } from '../charms/outlook.js';
import { BETTER, LONG_FIGHT, type Prudence } from '../charms/prudence.js';
import type { Arena } from '../fight/arena.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster } from './forecast.js';
import { Price } from './price.js';

export class Plans {
  /** By fighter. */
  readonly prices: readonly Price[];

  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly prudence: Prudence,
    private readonly forecaster: ExaltedForecaster,
  ) {
    this.prices = arena.fighters.map((fighter) => new Price(fighter, forecaster));
  }

  onTurn(actor: ExaltedFighter, target: ExaltedFighter | null, adept: Adept, move: Move, most: number): number {
    const steps = this.prudence.spare(adept, move, most);
    if (move.purpose === Purpose.mending) return actor.body.bloodied ? steps : 0;
    if (target === null) return 0;
    if (move.purpose === Purpose.attacks)
      return steps > 0 && this.beatsUsual(actor, target, move.effect.attacks * steps) ? steps : 0;
    if (move.charm.speed > 0)
      return steps > 0 && actor.declared <= actor.flurry && this.isLongFight(actor, target) ? steps : 0;
    return steps;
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

  private beatsUsual(actor: ExaltedFighter, target: ExaltedFighter, attacks: number): boolean {
    const usual = this.flurryDamage(actor, target, actor.declared);
    if (usual >= target.body.left * PARTS && this.prudence.hasOneEnemyLeft(actor)) return false;
    let damage = 0;
    for (let i = 0; i < attacks && damage <= BETTER * usual; i++) damage += this.usual(actor, target, 0, i).parts;
    return damage > BETTER * usual;
  }

  /** She can expect many more actions before she falls, or her side has won. */
  private isLongFight(actor: ExaltedFighter, target: ExaltedFighter): boolean {
    const { field } = this.arena;
    const taken = this.usual(target, actor, 0, 0).parts * Math.max(1, actor.crowd);
    if (actor.body.left * PARTS < LONG_FIGHT * taken) return false;
    const dealt = this.usual(actor, target, 0, 0).parts * field.standingOn(actor.side);
    return target.body.left * PARTS * field.standingAgainst(actor) >= LONG_FIGHT * dealt;
  }

  usual(attacker: ExaltedFighter, target: ExaltedFighter, lostDice: number, onslaught: number): Outlook {
    const dv = target.dvAgainst(attacker.blunt, target.dvPenaltyOn(this.arena.tick) + target.body.penalty + onslaught);
    const pool = Math.max(0, attacker.pool - attacker.body.penalty - lostDice);
    return this.forecaster.usual(attacker, target).outlook(pool, dv);
  }
}
