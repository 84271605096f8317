import type { Effect } from '../game/charm.js';
import type { Influence } from './influence.js';

/** What Charms, stunts and penalties add to one roll or DV. A bought success counts as two dice against the cap. */
export class Boost {
  dice = 0;
  successes = 0;
  /** 0 leaves it as it is. */
  targetNumber = 0;
  /** The dice that Charms may still add. */
  private room = 0;

  reset(mostDice: number): void {
    this.dice = this.successes = this.targetNumber = 0;
    this.room = mostDice;
  }

  /** As many of these steps as would each add something. */
  stepsThatFit({ effect, uncapped }: Influence, steps: number): number {
    if (uncapped === true) return steps;
    return Math.min(
      steps,
      effect.dice > 0 ? stepsFor(this.room, effect.dice) : stepsFor(this.room >> 1, effect.successes),
    );
  }

  add({ effect, uncapped }: Influence, steps: number): void {
    if (effect.dice !== 0) this.dice += this.fit(Math.imul(effect.dice, steps), 0, uncapped);
    if (effect.successes !== 0) this.successes += this.fit(Math.imul(effect.successes, steps), 1, uncapped);
    if (effect.targetNumber > 0) this.targetNumber = effect.targetNumber;
  }

  /** As many as the cap has room for, when each counts as 2 to this power. */
  private fit(amount: number, power: number, uncapped: boolean): number {
    if (uncapped === true || amount < 0) return amount;
    const fitting = Math.min(amount, this.room >> power);
    this.room -= fitting << power;
    return fitting;
  }
}

/** The steps of so much each that it takes to reach an amount. Division is slow, and most steps are 1. */
export const stepsFor = (amount: number, each: number): number =>
  each === 1 ? amount : ((amount + each - 1) / each) | 0;

/** What one step of an effect is worth, in dice. */
export const diceWorth = ({ dice, successes, dv }: Effect): number => dice + 2 * (successes + dv);
