/** 95% intervals, with a method for each kind of figure. docs/results.md explains the choices. */

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const TAIL = 0.025;
const Z = 1.959963984540054;

/** Below this count the normal approximation fails, and bounds are exact. */
const SMALL_COUNT = 15;

function wilson(rate: number, trials: number): [number, number] {
  const pull = (Z * Z) / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return [centre - reach, centre + reach];
}

/** The rate at which `count` successes or fewer have this chance. */
function rateWhereAtMost(count: number, trials: number, chance: number): number {
  if (count >= trials) return 1;
  let [low, high] = [0, 1];
  for (let step = 0; step < 80; step++) {
    const rate = (low + high) / 2;
    let term = Math.exp(trials * Math.log1p(-rate));
    let atMost = term;
    for (let k = 1; k <= count; k++) {
      term *= (((trials - k + 1) / k) * rate) / (1 - rate);
      atMost += term;
    }
    if (atMost > chance) low = rate;
    else high = rate;
  }
  return high;
}

function clopperPearson(count: number, trials: number): [number, number] {
  return [count > 0 ? rateWhereAtMost(count - 1, trials, 1 - TAIL) : 0, rateWhereAtMost(count, trials, TAIL)];
}

/** A rate over so many independent trials, which needn't be a whole number. */
export function rateInterval(value: number, trials: number): Estimate {
  const rarer = Math.min(value, 1 - value);
  const count = Math.round(rarer * trials);
  const [low, high] =
    count < SMALL_COUNT ? clopperPearson(count, count > 0 ? count / rarer : trials) : wilson(rarer, trials);
  return value <= 0.5 ? { value, low, high } : { value, low: 1 - high, high: 1 - low };
}

/** Student's t at 97.5%. From 3 degrees of freedom, the Cornish–Fisher series is good to 1%. */
function student(freedom: number): number {
  if (freedom < 3) return freedom < 2 ? 12.706 : 4.303;
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return terms.reduce((t, term, i) => t + term / freedom ** (i + 1), Z);
}

/**
 * A mean, or a paired difference, from its variance between fights. Up to three unseen events are added to the
 * spread, which keeps the interval honest where the fights that differ are few, or none. The more are seen, the fewer are added.
 * @param step What one such event would add to one fight's figure.
 */
export function meanInterval(value: number, variance: number, fights: number, step: number): Estimate {
  // One fight shows no spread, so it is taken to be as large as the figure.
  const spread = fights > 1 ? variance / fights : value ** 2;
  const oneEvent = (step / fights) ** 2;
  const unseen = oneEvent > 0 ? 3 / (1 + spread / oneEvent / 20) : 0;
  const reach = student(fights - 1) * Math.sqrt(spread + unseen * oneEvent);
  return { value, low: value - reach, high: value + reach };
}

/** A percentile, between order statistics. @param counts The fights of each duration, from 1 to `longest`. */
export function percentileInterval(counts: number[], percent: number, longest: number): Estimate {
  const fights = counts.reduce((sum, count) => sum + count, 0);
  const ranked = (rank: number): number => {
    let seen = 0;
    const duration = counts.findIndex((count) => {
      seen += count;
      return seen >= rank;
    });
    return duration < 0 ? longest : Math.max(1, duration);
  };
  const rank = (fights * percent) / 100;
  const reach = Z * Math.sqrt(rank * (1 - percent / 100));
  return { value: ranked(rank), low: ranked(Math.floor(rank - reach)), high: ranked(rank + reach + 1) };
}
