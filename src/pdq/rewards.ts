/** An exceptional stunt, or progress with her Motivation, gives her a choice: motes, Damage Ranks or Failure Ranks. */
import type { Adept } from '../charms/adept.js';
import type { Luck } from '../dice/luck.js';
import { certainly, D6, meanOf, type Odds, totalOf } from '../dice/odds.js';
import type { Roll } from '../dice/roll.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { rollOf } from './rolls.js';

/** The ranks that one of the choices gives back. */
class Amount {
  readonly mean: number;
  private readonly roll: Roll;

  constructor(
    odds: Odds,
    private readonly multiple = 1,
  ) {
    this.mean = multiple * meanOf(odds);
    this.roll = rollOf(odds);
  }

  draw(luck: Luck): number {
    return this.multiple * this.roll.outcome(luck.draw());
  }
}

export class Reward {
  private constructor(
    private readonly cause: 'stunt' | 'Motivation',
    private readonly damage: Amount,
    private readonly failure: Amount,
  ) {}

  static forStunts({ stunts: { exceptional } }: PdqRules): Reward {
    const failure = new Amount(totalOf(exceptional.failureDice, D6));
    return new Reward('stunt', new Amount(certainly(exceptional.damageRanks)), failure);
  }

  static forMotivation({ motivation }: PdqRules): Reward {
    const dice = totalOf(motivation.dice, D6);
    return new Reward('Motivation', new Amount(dice), new Amount(dice, motivation.failureMultiple));
  }

  give(adept: Adept, motes: number, luck: Luck): void {
    const choice = this.choiceOf(adept);
    if (choice === 'motes') adept.regain(motes, this.cause);
    else if (choice === 'damage') adept.cure(this.damage.draw(luck), 0, this.cause);
    else adept.cure(0, this.failure.draw(luck), this.cause);
  }

  /** Left to herself, she takes whichever gives back more ranks, and motes if she is unhurt. */
  private choiceOf({ fighter: { combatant, health } }: Adept): 'motes' | 'damage' | 'failure' {
    if (combatant.tactics.reward !== 'best') return combatant.tactics.reward;
    const [damage, failure] = [Math.min(health.lethal, this.damage.mean), Math.min(health.bashing, this.failure.mean)];
    return failure > damage ? 'failure' : damage > 0 ? 'damage' : 'motes';
  }
}

export class Stunts {
  private readonly exceptional: Reward;

  constructor(
    private readonly rules: PdqRules,
    private readonly luck: Luck,
  ) {
    this.exceptional = Reward.forStunts(rules);
  }

  /** Whether or not the roll succeeded, if she still stands. */
  reward(adept: Adept, points: number): void {
    if (points > 0 && adept.fighter.standing) this.give(adept, points);
  }

  private give(adept: Adept, points: number): void {
    const { ordinary, exceptional } = this.rules.stunts;
    if (points === 1) adept.regain(ordinary.motes, 'stunt');
    else this.exceptional.give(adept, exceptional.motes, this.luck);
  }
}
