/** All that is kept of any number of fights. It is whole numbers, so tallies merge exactly, in any order. */
export interface Tally<Total = bigint> {
  fights: number;
  /** As the `Ledger` lays them out. Sums of squares can pass 2^53 once merged. */
  totals: Total[];
  /** For each variant, the fights of each duration. */
  durations: number[][];
  /** For each variant and group, the members who finished with each toll. */
  wounds: number[][][];
}

/** A batch is small enough for plain numbers, which makes its tally plain JSON. */
export type BatchTally = Tally<number>;

export const NO_FIGHTS: Tally = { fights: 0, totals: [], durations: [], wounds: [] };

function addCounts(a: number[] = [], b: number[] = []): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, i) => (a[i] ?? 0) + (b[i] ?? 0));
}

export function merge(tally: Tally, more: Tally | BatchTally): Tally {
  return {
    fights: tally.fights + more.fights,
    totals: more.totals.map((total, i) => (tally.totals[i] ?? 0n) + BigInt(total)),
    durations: more.durations.map((counts, variant) => addCounts(tally.durations[variant], counts)),
    wounds: more.wounds.map((groups, variant) =>
      groups.map((counts, group) => addCounts(tally.wounds[variant]?.[group], counts)),
    ),
  };
}
