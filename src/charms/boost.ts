import { smaller } from '../dice/arithmetic.js';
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
    return smaller(
      steps,
      effect.dice > 0 ? stepsFor(this.room, effect.dice) : stepsFor(this.room >> 1, effect.successes),
    );
  }

  add({ effect, uncapped }: Influence, steps: number): void {
    let dice = effect.dice * steps;
    let successes = effect.successes * steps;
    if (uncapped === false && dice > 0) {
      dice = smaller(dice, this.room);
      this.room -= dice;
    }
    if (uncapped === false && successes > 0) {
      successes = smaller(successes, this.room >> 1);
      this.room -= 2 * successes;
    }
    this.dice += dice;
    this.successes += successes;
    if (effect.targetNumber > 0) this.targetNumber = effect.targetNumber;
  }
}

/** The steps of so much each that it takes to reach an amount. Division is slow, and most steps are 1. */
export const stepsFor = (amount: number, each: number): number =>
  each === 1 ? amount : ((amount + each - 1) / each) | 0;

/** What one step of an effect is worth, in dice. */
export const diceWorth = ({ dice, successes, dv }: Effect): number => dice + 2 * (successes + dv);
