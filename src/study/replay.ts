import { type Replay, replayFight } from '../run/replay.js';
import type { Scenario } from '../scenario/scenario.js';
import { checked, DEFAULT_SEED } from './options.js';

/** One fight of a run, numbered from 1, under each variant. */
export function replay(scenario: Scenario, { fight, seed = DEFAULT_SEED }: { fight: number; seed?: number }): Replay[] {
  return scenario.variants.map((variant) => replayFight(variant, checked('seed', seed), checked('fight', fight)));
}
