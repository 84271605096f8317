import { refuse } from '../game/problem.js';

/** What each number that steers a run may be. */
const RANGES = {
  fights: [1, 1e12],
  fight: [1, 1e12],
  seed: [0, Number.MAX_SAFE_INTEGER],
  workers: [1, 256],
} as const;

export const DEFAULT_FIGHTS = { run: 1_000_000, sweep: 50_000, tune: 100_000, weights: 100_000, league: 20_000 };
export const DEFAULT_SEED = 1;

export function checked(option: keyof typeof RANGES, value: number): number {
  const [least, most] = RANGES[option];
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(`"${option}" must be a whole number from ${least} to ${most.toLocaleString('en')}, not ${value}.`);
}
