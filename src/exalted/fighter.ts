import { Pools } from '../dice/pools.js';
import { Fighter, type Seat } from '../fight/fighter.js';
import { isExtra } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { type Figures, figuresOf } from './figures.js';

export class ExaltedFighter extends Fighter {
  declare readonly body: Body;
  readonly figures: Figures;
  readonly speed: number;
  readonly pools: Pools;
  /** Bare hands can't parry her attacks. */
  private readonly beatsBareHands: boolean;
  private readonly bareHanded: boolean;

  /** Her place in the acting order. */
  place = 0;
  nextAction = 0;
  /** Attacks declared in her latest action. */
  declared = 0;
  dvPenalty = 0;

  constructor(seat: Seat, body: Body, rules: Rules) {
    super(seat, body, body, rules);
    const { combatant } = seat;
    this.figures = figuresOf(combatant);
    this.speed = combatant.weapon.speed;
    this.pools = Pools.at(rules.dice.targetNumber, !isExtra(combatant));
    this.beatsBareHands = !this.close || !this.blow.bashing;
    this.bareHanded = combatant.weapon.tags.includes('natural');
  }

  /** The better of her DVs against this attacker, before penalties. */
  dvAgainst(attacker: ExaltedFighter): number {
    const { dodgeDV, parryDV } = this.figures;
    return Math.max(dodgeDV, this.bareHanded && attacker.beatsBareHands ? 0 : parryDV);
  }

  get joinBattleDice(): number {
    return this.figures.joinBattle - this.body.penalty;
  }
}
