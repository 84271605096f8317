import { DRAWS } from './luck.js';
import { botchChance, d10, type Odds, sumOf, totalOf } from './odds.js';
import { Roll } from './roll.js';

export const BOTCH = -1;

/** Pools of d10s of any size, at one target number. Each size is worked out when it is first rolled. */
export class Pools {
  private static readonly known = new Map<string, Pools>();
  private readonly die: Odds;
  private readonly oddsBySize: Odds[] = [[1]];
  private readonly rolls: (Roll | undefined)[] = [];
  private readonly botchDraws: number[] = [];

  static at(targetNumber: number, tensDouble: boolean): Pools {
    const key = `${targetNumber} ${tensDouble}`;
    const pools = Pools.known.get(key) ?? new Pools(targetNumber, tensDouble);
    Pools.known.set(key, pools);
    return pools;
  }

  private constructor(
    readonly targetNumber: number,
    tensDouble: boolean,
  ) {
    this.die = d10(targetNumber, tensDouble);
  }

  /** The odds of each number of successes. A pool of no dice, or fewer, has none. */
  odds(dice: number): Odds {
    const size = Math.max(0, dice);
    let known = size;
    while (!this.oddsBySize[known]) known--;
    this.oddsBySize[size] ??= sumOf(this.oddsBySize[known], totalOf(size - known, this.die));
    return this.oddsBySize[size];
  }

  /** The successes that a draw stands for. */
  roll(dice: number, draw: number): number {
    if (dice <= 0) return 0;
    const roll = dice < this.rolls.length ? this.rolls[dice] : undefined;
    return (roll ?? this.learn(dice)).outcome(draw);
  }

  /** As `roll`, but `BOTCH` for no successes and at least one 1. */
  rollOrBotch(dice: number, draw: number): number {
    const successes = this.roll(dice, draw);
    // The lowest draws are those with no successes, and the lowest of these are the botches.
    return successes === 0 && dice > 0 && draw < this.botchDraws[dice] ? BOTCH : successes;
  }

  private learn(dice: number): Roll {
    const roll = new Roll(this.odds(dice));
    // Arrays with no holes are quicker to read.
    for (let size = this.rolls.length; size <= dice; size++) {
      this.rolls.push(undefined);
      this.botchDraws.push(Math.round(botchChance(size, this.targetNumber) * DRAWS));
    }
    this.rolls[dice] = roll;
    return roll;
  }
}
