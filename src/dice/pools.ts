import { DRAWS } from './luck.js';
import { botchChance, d10, type Odds, totalOf } from './odds.js';
import { GUIDE_BITS, GUIDE_SHIFT, GUIDE_SIZE, Roll, SPLIT } from './roll.js';

const GUIDED_SIZES = 256;

/** Pools of d10s of any size, at one target number. Each size is worked out when it is first rolled. */
export class Pools {
  private static readonly known = new Map<string, Pools>();
  private readonly die: Odds;
  private readonly oddsBySize: Odds[] = [[1]];
  private readonly rolls: (Roll | undefined)[] = [];
  /** The guides of the rolls end to end, which spares a roll from looking for its own. */
  private readonly guides = new Int16Array(GUIDED_SIZES * GUIDE_SIZE).fill(SPLIT);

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
    // A die at a time, so that rounding doesn't depend on which sizes this thread has met.
    this.oddsBySize[size] ??= totalOf(size - known, this.die, this.oddsBySize[known]);
    return this.oddsBySize[size];
  }

  /** The successes that a draw stands for. */
  roll(dice: number, draw: number): number {
    const isGuided = dice >>> 0 < GUIDED_SIZES;
    const successes = isGuided ? this.guides[(dice << GUIDE_BITS) | (draw >> GUIDE_SHIFT)] : SPLIT;
    if (successes !== SPLIT) return successes;
    return dice < 0 ? 0 : this.search(dice, draw);
  }

  /** The lowest draws are those with no successes, and so many of the very lowest are botches. */
  botchDraws(dice: number): number {
    return Math.round(botchChance(dice, this.targetNumber) * DRAWS);
  }

  private search(dice: number, draw: number): number {
    return (this.rolls[dice] ?? this.prepare(dice)).outcome(draw);
  }

  private prepare(dice: number): Roll {
    const roll = new Roll(this.odds(dice));
    // V8 would turn a list with a wide gap into a slow dictionary.
    while (this.rolls.length < dice) this.rolls.push(undefined);
    this.rolls[dice] = roll;
    if (dice < GUIDED_SIZES) this.guides.set(roll.guide, dice * GUIDE_SIZE);
    return roll;
  }
}
