import { DRAWS } from './luck.js';
import { botchChance, d10, type Odds, totalOf } from './odds.js';
import { Roll } from './roll.js';

/** Pools of fewer dice than this are worked out together, and larger ones when they are first rolled. */
const USUAL = 48;

/** Pools of d10s of any size, at one target number. */
export class Pools {
  private static readonly known = new Map<string, Pools>();
  private readonly die: Odds;
  private readonly oddsBySize: Odds[] = [[1]];
  private readonly usual: Roll;
  private readonly large: (Roll | undefined)[] = [];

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
    this.usual = new Roll(...Array.from({ length: USUAL }, (_, dice) => this.odds(dice)));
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
    if (dice >>> 0 < USUAL) return this.usual.outcome(draw, dice);
    return dice < 0 ? 0 : (this.large[dice] ?? this.prepare(dice)).outcome(draw);
  }

  /** The lowest draws are those with no successes, and so many of the very lowest are botches. */
  botchDraws(dice: number): number {
    return Math.round(botchChance(dice, this.targetNumber) * DRAWS);
  }

  private prepare(dice: number): Roll {
    // V8 would turn a list with a wide gap into a slow dictionary.
    while (this.large.length < dice) this.large.push(undefined);
    this.large[dice] = new Roll(this.odds(dice));
    return this.large[dice];
  }
}
