/** Studies on this machine's cores. */
import { availableParallelism } from 'node:os';
import { type Progress, scheduleAt, THIS_THREAD } from '../run/schedule.js';
import type { Scenario } from '../scenario/scenario.js';
import { type EffortOptions, likelyFights } from '../study/effort.js';
import { type LeagueOptions, type LeagueResults, planLeague } from '../study/league.js';
import { checked } from '../study/options.js';
import { batchesIn, type Plan } from '../study/plan.js';
import { planRun, type Results } from '../study/results.js';
import { planSweep, type SweepOptions, type SweepResults } from '../study/sweep.js';
import { planTune, type TuneOptions, type TuneResults } from '../study/tune.js';
import { planWeights, type WeightsOptions, type WeightsResults } from '../study/weights.js';
import { openPool } from './pool.js';

export interface PoolOptions {
  /** By default, one for each core. The results don't depend on it. */
  workers?: number;
  onProgress?: Progress;
  /** Stops the fights. `run` then gives those that are finished, as `partial`. With none, or for a study, it rejects. */
  signal?: AbortSignal;
}

export type RunOptions = EffortOptions & PoolOptions;

/** One batch is over before a thread could start. */
export function needsThreads({ effort, lineups }: Plan<unknown>): boolean {
  return batchesIn(lineups, likelyFights(effort)) > 1;
}

export async function carryOut<R>(plan: Plan<R>, options: PoolOptions): Promise<R> {
  const { effort, lineups, play } = plan;
  const { onProgress, signal } = options;
  const workers = options.workers === undefined ? availableParallelism() : checked('workers', options.workers);
  const batches = batchesIn(lineups, likelyFights(effort));
  const venue = needsThreads(plan) ? await openPool(workers, batches, lineups.flat()) : THIS_THREAD;
  signal?.addEventListener('abort', venue.close);
  try {
    return await play(scheduleAt(venue, onProgress, signal));
  } finally {
    signal?.removeEventListener('abort', venue.close);
    await venue.close();
  }
}

/** Simulates a scenario under each of its variants. */
export async function run(scenario: Scenario, options: RunOptions = {}): Promise<Results> {
  return carryOut(planRun(scenario, options), options);
}

/** Runs a scenario at each point of a grid of paths. */
export async function sweep(scenario: Scenario, options: SweepOptions & PoolOptions): Promise<SweepResults> {
  return carryOut(planSweep(scenario, options), options);
}

/** Finds the points of a grid that meet every goal. */
export async function tune(scenario: Scenario, options: TuneOptions & PoolOptions): Promise<TuneResults> {
  return carryOut(planTune(scenario, options), options);
}

/** Finds what a step up or down in each of a combatant's traits is worth. */
export async function weights(scenario: Scenario, options: WeightsOptions & PoolOptions = {}): Promise<WeightsResults> {
  return carryOut(planWeights(scenario, options), options);
}

/** Plays every combatant against every other. */
export async function league(scenario: Scenario, options: LeagueOptions & PoolOptions = {}): Promise<LeagueResults> {
  return carryOut(planLeague(scenario, options), options);
}
