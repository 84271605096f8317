import type { Source } from '../game/problem.js';

/** A scenario's text, with all that a page needs to read it. */
export interface Script extends Source {
  /** Only `unbowed play SCENARIO` has any to give. `from` is the name of the file that includes it. */
  included: { path: string; from: string; source: Source }[];
}

/** One script and seed, for so many fights, always give the same figures. */
export interface Trial extends Script {
  seed: number;
  fights: number;
}
