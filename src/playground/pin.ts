import type { Difference, Row } from '../stats/rows.js';

/**
 * How far a figure has moved from a pinned one. The two runs may share their luck or not, so the interval is the one
 * that holds either way: from each end of one to the far end of the other.
 */
export function changeFrom(pinned: Row | undefined, row: Row): Difference | undefined {
  if (pinned?.unit !== row.unit) return undefined;
  const moved = { value: row.value - pinned.value, low: row.low - pinned.high, high: row.high - pinned.low };
  return { ...row, ...moved, against: 'the pin' };
}
