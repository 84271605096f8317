/** Studies on this machine's cores, or through a queue on those of others. */
import { availableParallelism } from 'node:os';
import { refuse } from '../game/problem.js';
import { Interrupted, type Progress, scheduleAt, THIS_THREAD, type Venue } from '../run/schedule.js';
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
  /** The address of a Redis, whose workers then play the fights. The results don't depend on it either. */
  queue?: string;
  /** With a queue: hears of the workers that come and go, and of Redis being lost. */
  onNotice?(text: string): void;
  /** With a queue: the seconds that a run waits, once it has lost Redis or all its workers. By default, 60. */
  patience?: number;
  onProgress?: Progress;
  /** Stops the fights. `run` then gives those that are finished, as `partial`. With none, or for a study, it rejects. */
  signal?: AbortSignal;
}

export type RunOptions = EffortOptions & PoolOptions;

/** One batch is over before a thread could start. */
export function needsThreads({ effort, lineups }: Plan<unknown>): boolean {
  return batchesIn(lineups, likelyFights(effort)) > 1;
}

export function threadsFor(workers?: number): number {
  return workers === undefined ? availableParallelism() : checked('workers', workers);
}

async function venueFor(plan: Plan<unknown>, options: PoolOptions): Promise<Venue> {
  const { effort, lineups } = plan;
  const batches = batchesIn(lineups, likelyFights(effort));
  if (options.queue === undefined) {
    const threads = threadsFor(options.workers);
    return needsThreads(plan) ? openPool(threads, batches, lineups.flat()) : THIS_THREAD;
  }
  if (options.workers !== undefined)
    refuse('With a queue, no fight is played here. Give "workers" to each "unbowed worker" instead.');
  const { openQueue } = await import('../queue/venue.js');
  return openQueue(options.queue, lineups.length === 1 ? batches : 0, options).catch((error) => {
    throw options.signal?.aborted ? new Interrupted([]) : error;
  });
}

export async function carryOut<R>(plan: Plan<R>, options: PoolOptions): Promise<R> {
  const { onProgress, signal } = options;
  const venue = await venueFor(plan, options);
  signal?.addEventListener('abort', venue.close);
  try {
    return await plan.play(scheduleAt(venue, onProgress, signal));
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
