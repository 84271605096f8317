import type { Odds } from '../dice/odds.js';
import { Roll } from '../dice/roll.js';

const KNOWN = new Map<string, Roll>();

/** Every scene of every variant throws the same few d6s. One table for them all stays in the processor's cache. */
export function rollOf(odds: Odds): Roll {
  const roll = KNOWN.get(odds.join()) ?? new Roll(odds);
  KNOWN.set(odds.join(), roll);
  return roll;
}
