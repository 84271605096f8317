/** One variant's distributions. */
export interface Spreads {
  /** The fights of each duration. */
  durations: number[];
  /** For each duration, the number of the first fight that had it, or 0. */
  examples: number[];
  /** For each group, the members who finished with each toll, and those who fell at each time. */
  wounds: number[][];
  falls: number[][];
}

/** All that is kept of any number of fights. It is whole numbers, so tallies merge exactly, in any order. */
export interface Tally<Total = bigint> {
  fights: number;
  /** As the `Ledger` lays them out. Sums of squares can pass 2^53 once merged. */
  totals: Total[];
  spreads: Spreads[];
}

/** A batch is small enough for plain numbers, which makes its tally plain JSON. */
export type BatchTally = Tally<number>;

export const NO_FIGHTS: Tally = { fights: 0, totals: [], spreads: [] };

/** @param join Takes its two numbers in either order. */
function pairUp(a: number[], b: number[], join: (a: number, b: number) => number): number[] {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.map((count, i) => join(count, i < shorter.length ? shorter[i] : 0));
}

const added = (a: number[], b: number[]): number[] => pairUp(a, b, (x, y) => x + y);

function mergeSpreads(a: Spreads | undefined, b: Spreads): Spreads {
  if (a === undefined) return b;
  return {
    durations: added(a.durations, b.durations),
    examples: pairUp(a.examples, b.examples, (x, y) => Math.min(x || y, y || x)),
    wounds: b.wounds.map((counts, group) => added(a.wounds[group], counts)),
    falls: b.falls.map((counts, group) => added(a.falls[group], counts)),
  };
}

export function merge(tally: Tally, more: Tally | BatchTally): Tally {
  return {
    fights: tally.fights + more.fights,
    totals: more.totals.map((total, i) => (tally.totals[i] ?? 0n) + BigInt(total)),
    spreads: more.spreads.map((spreads, i) => mergeSpreads(tally.spreads[i], spreads)),
  };
}
