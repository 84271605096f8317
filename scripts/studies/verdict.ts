import type { TopLevelSpec } from 'vega-lite';
import type { Block } from '../../src/report/page/page.js';

/** The two readings of the clot roll, ours first. */
export const READINGS = ['rocket-tag', 'slow-clot'];
export const COMPARED = ['core', ...READINGS];

export type Verdict = 'holds' | 'partly' | 'fails';

export interface Claim {
  claim: string;
  /** What passing means, in words. */
  test: string;
  verdict(reading: string): Verdict;
  evidence: Block[];
  charts?: Record<string, TopLevelSpec>;
}

export function verdictOf(...passes: boolean[]): Verdict {
  return passes.every(Boolean) ? 'holds' : passes.some(Boolean) ? 'partly' : 'fails';
}
