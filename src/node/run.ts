import { availableParallelism } from 'node:os';
import { batchSize } from '../run/batch.js';
import { THIS_THREAD, tallyFights } from '../run/schedule.js';
import type { Scenario } from '../scenario/scenario.js';
import { goalsOf } from '../study/goals.js';
import { checked, DEFAULT_FIGHTS, DEFAULT_SEED } from '../study/options.js';
import { type Results, resultsOf } from '../study/results.js';
import { openPool } from './pool.js';

export interface RunOptions {
  /** For each variant. A million by default. */
  fights?: number;
  seed?: number;
  /** By default, one for each core. The results don't depend on it. */
  workers?: number;
  onProgress?: (fightsDone: number) => void;
}

/** Simulates a scenario under each of its variants. */
export async function run(scenario: Scenario, options: RunOptions = {}): Promise<Results> {
  const fights = checked('fights', options.fights ?? DEFAULT_FIGHTS);
  const seed = checked('seed', options.seed ?? DEFAULT_SEED);
  const workers = options.workers === undefined ? availableParallelism() : checked('workers', options.workers);
  const goals = goalsOf(scenario);

  // One batch is over before a thread could start.
  const batches = Math.ceil(fights / batchSize(scenario.variants));
  const venue = batches > 1 ? await openPool(workers, batches, scenario.variants.length) : THIS_THREAD;
  try {
    return resultsOf(scenario, goals, seed, await tallyFights(scenario.variants, { ...options, seed, fights }, venue));
  } finally {
    await venue.close();
  }
}
