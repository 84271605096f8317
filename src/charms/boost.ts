import type { Effect } from '../game/charm.js';

/** A bought success counts as this many dice against the cap. */
const DICE_PER_SUCCESS = 2;

/** What Charms, stunts and penalties add to one roll or DV. */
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

  /** The most steps of an effect of which the last would still add something. */
  stepsThatFit({ dice, successes }: Effect): number {
    return dice > 0 ? Math.ceil(this.room / dice) : Math.ceil(Math.floor(this.room / DICE_PER_SUCCESS) / successes);
  }

  add(effect: Effect, steps: number, uncapped: boolean): void {
    if (effect.dice !== 0) this.dice += this.take(effect.dice * steps, 1, uncapped);
    if (effect.successes !== 0) this.successes += this.take(effect.successes * steps, DICE_PER_SUCCESS, uncapped);
    if (effect.targetNumber > 0) this.targetNumber = effect.targetNumber;
  }

  private take(wanted: number, diceEach: number, uncapped: boolean): number {
    if (uncapped || wanted < 0) return wanted;
    const taken = Math.min(wanted, Math.floor(this.room / diceEach));
    this.room -= taken * diceEach;
    return taken;
  }
}

/** What one step of an effect is worth, in dice. */
export function diceWorth({ dice, successes, dv }: Effect): number {
  return dice + DICE_PER_SUCCESS * (successes + dv);
}
