/** It is apart from the other odds, since it needs nothing that reads a scenario. */
import { poolReport } from '../report/odds/reports.js';
import { poolOdds } from '../study/odds/pool.js';
import { answer, type Flags } from './answer.js';

export function pool(
  dice: number[] | undefined,
  flags: Flags & { difficulty?: number[]; tn?: number[]; singleTens?: true },
): Promise<void> {
  const { difficulty: difficulties, tn: targetNumbers, singleTens } = flags;
  const odds = poolOdds({ dice, difficulties, targetNumbers, tensDouble: !singleTens });
  return answer(odds, poolReport(odds), flags);
}
