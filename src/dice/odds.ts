/** Exact distributions. */

/** The chance of each outcome from 0 up. */
export type Odds = readonly number[];

/** Outcomes rarer than this are lost in rounding, and big pools have thousands of them. */
const NEGLIGIBLE = 1e-16;

/** The odds of the sum of two independent outcomes. */
export function sumOf(a: Odds, b: Odds): Odds {
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) sum[i + j] += a[i] * b[j];
  }
  return sum;
}

/** The odds of the total of `count` such dice. They are added to `start`, by default 0. */
export function totalOf(count: number, die: Odds, start: Odds = [1]): Odds {
  let total = start;
  for (let rolled = 0; rolled < count; rolled++) total = sumOf(total, die);
  return total;
}

export function certainly(outcome: number): Odds {
  return [...new Array<number>(outcome).fill(0), 1];
}

/** The odds of what follows from an outcome, given the odds of what follows from each. */
export function followedBy(odds: Odds, next: (outcome: number) => Odds): Odds {
  const result: number[] = [];
  for (let outcome = 0; outcome < odds.length; outcome++) {
    const chance = odds[outcome];
    if (chance < NEGLIGIBLE) continue;
    const shares = next(outcome);
    while (result.length < shares.length) result.push(0);
    for (let after = 0; after < shares.length; after++) result[after] += chance * shares[after];
  }
  return result;
}

export function meanOf(odds: Odds): number {
  return odds.reduce((sum, chance, outcome) => sum + chance * outcome, 0);
}

export function atLeast(odds: Odds, outcome: number): number {
  return odds.slice(Math.max(0, outcome)).reduce((sum, chance) => sum + chance, 0);
}

/** For people to read: a long sum can miss 1 by a hair, but here what is certain is exactly 1, and nothing else is. */
export function chanceWhere(odds: Odds, holds: (outcome: number) => boolean): number {
  let [yes, no] = [0, 0];
  odds.forEach((chance, outcome) => {
    if (holds(outcome)) yes += chance;
    else no += chance;
  });
  return no === 0 ? 1 : Math.min(yes, 1 - Number.EPSILON / 2);
}

export const D6: Odds = [0, ...new Array<number>(6).fill(1 / 6)];

/** The successes of one d10. */
export function d10(targetNumber: number, tensDouble: boolean): Odds {
  const failures = targetNumber - 1;
  const faces = tensDouble ? [failures, 9 - failures, 1] : [failures, 10 - failures];
  return faces.map((count) => count / 10);
}

/** The chance that a pool has no successes and at least one 1. */
export function botchChance(dice: number, targetNumber: number): number {
  const failures = targetNumber - 1;
  return dice > 0 && failures > 0 ? (failures / 10) ** dice - ((failures - 1) / 10) ** dice : 0;
}

/** The try, from 1, on which a repeated roll first succeeds. `most` + 1 stands for every later one. */
export function firstSuccess(chance: number, most: number): Odds {
  const odds = [0];
  let stillFailing = 1;
  while (odds.length <= most && stillFailing > Number.EPSILON) {
    odds.push(stillFailing * chance);
    stillFailing *= 1 - chance;
  }
  odds.push(stillFailing);
  return odds;
}
