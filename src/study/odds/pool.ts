/** A pool of d10s against a difficulty. */
import { botchChance, chanceWhere, meanOf } from '../../dice/odds.js';
import { Pools } from '../../dice/pools.js';
import { MOST } from '../../scenario/limits.js';
import { checkRows, fromTo, wholeNumbers } from './numbers.js';

export interface DiceOptions {
  dice?: number[];
  difficulties?: number[];
  targetNumbers?: number[];
  /** False for damage rolls and for extras. */
  tensDouble?: boolean;
}

export interface PoolRow {
  targetNumber: number;
  dice: number;
  difficulty: number;
  /** Of at least so many successes. */
  chance: number;
  botch: number;
  meanSuccesses: number;
}

export interface PoolOdds {
  tensDouble: boolean;
  rows: PoolRow[];
}

export function poolOdds(options: DiceOptions = {}): PoolOdds {
  const { tensDouble = true } = options;
  const sizes = wholeNumbers('A number of dice', options.dice ?? fromTo(1, 15), 0, MOST.figure);
  const difficulties = wholeNumbers('A difficulty', options.difficulties ?? fromTo(1, 5), 1, 2 * MOST.figure);
  const targetNumbers = wholeNumbers('A target number', options.targetNumbers ?? [7], 1, 10);
  checkRows(sizes.length * difficulties.length * targetNumbers.length);

  const rows = targetNumbers.flatMap((targetNumber) =>
    sizes.flatMap((dice) => {
      const successes = Pools.at(targetNumber, tensDouble).odds(dice);
      const whatever = { botch: botchChance(dice, targetNumber), meanSuccesses: meanOf(successes) };
      return difficulties.map((difficulty) => ({
        targetNumber,
        dice,
        difficulty,
        chance: chanceWhere(successes, (count) => count >= difficulty),
        ...whatever,
      }));
    }),
  );
  return { tensDouble, rows };
}
