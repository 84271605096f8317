import { Pools } from '../dice/pools.js';
import { Fighter, type Seat } from '../fight/fighter.js';
import { isExtra } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { type Figures, figuresOf } from './figures.js';

export const BOTCH = -1;

export class ExaltedFighter extends Fighter {
  declare readonly body: Body;
  readonly figures: Figures;
  readonly pool: number;
  readonly flurry: number;
  readonly speed: number;
  readonly pools: Pools;
  /** Bare hands can parry her attacks. */
  private readonly blunt: boolean;
  /** The better of her DVs. */
  private readonly dv: number;
  private readonly dvAgainstBlunt: number;
  /** By wound penalty. */
  private readonly botchDraws: number[];

  /** Her place in the acting order. */
  place = 0;
  joinBattle = 0;
  nextAction = 0;
  /** Who acts after her on this tick. */
  nextActor: ExaltedFighter | null = null;
  /** Attacks declared in her latest action. */
  declared = 0;
  dvPenalty = 0;

  constructor(seat: Seat, body: Body, rules: Rules) {
    super(seat, body, body, rules);
    const { combatant } = seat;
    const figures = figuresOf(combatant);
    this.figures = figures;
    this.pool = figures.attack;
    this.flurry = figures.flurry;
    this.speed = combatant.weapon.speed;
    this.pools = Pools.at(rules.dice.targetNumber, !isExtra(combatant));
    this.blunt = this.room > 0 && this.blow.bashing;
    this.dv = Math.max(figures.dodgeDV, combatant.weapon.tags.includes('natural') ? 0 : figures.parryDV);
    this.dvAgainstBlunt = Math.max(figures.dodgeDV, figures.parryDV);
    this.botchDraws = [0, 1, 2, 3, 4].map((penalty) => this.pools.botchDraws(figures.joinBattle - penalty));
  }

  /** Her DV against this attacker, before penalties. */
  dvAgainst(attacker: ExaltedFighter): number {
    return attacker.blunt === true ? this.dvAgainstBlunt : this.dv;
  }

  /** Her successes, or `BOTCH`. */
  rollJoinBattle(draw: number): number {
    const { penalty } = this.body;
    return this.pools.roll(this.figures.joinBattle - penalty, draw) - +(draw < this.botchDraws[penalty]);
  }
}
