/** From the bouts of one variant to its ranking, and to what can be claimed of it. */
import type { Estimate } from '../stats/intervals.js';
import { cyclesOf, ratingsOf } from './ratings.js';
import type { Sureness } from './sureness.js';

/** One entrant against another. Wins and losses are shares of the fights. */
export interface Bout {
  fights: number;
  wins: number;
  losses: number;
}

export interface Standing extends Estimate {
  variant: string;
  subject: string;
  /** The share of her fights that she wins, with half for each that nobody does. Every opponent counts alike. */
  metric: 'score';
  fights: number;
  rating: number;
  /** From 1, and the best and worst that it could be. */
  rank: number;
  bestRank: number;
  worstRank: number;
  /** How many she is sure to beat more often than they beat her, and how many are sure to beat her. */
  beats: number;
  losesTo: number;
  /** She beats every other. */
  dominant: boolean;
}

export interface Cycle {
  variant: string;
  /** Each beats the next, and the last the first. */
  members: string[];
  /** For each, the share of those fights that she wins. */
  wins: number[];
}

const Z = 1.96;

/** The bouts have luck of their own, so their variances add. Three unseen upsets keep a clean sheet honest. */
function scoreOf(bouts: Bout[]): Estimate {
  let [sum, variance] = [0, 0];
  for (const { fights, wins, losses } of bouts) {
    const lead = wins - losses;
    sum += 0.5 + lead / 2;
    variance += (wins + losses - lead ** 2) / 4 / fights;
  }
  const fewest = Math.min(...bouts.map(({ fights }) => fights));
  const [value, reach] = [sum / bouts.length, (Z * Math.sqrt(variance + 4 / fewest ** 2)) / bouts.length];
  return { value, low: value - reach, high: value + reach };
}

/** @param table For each entrant, against each. Against herself she has no fights. */
export function standingsOf(
  variant: string,
  entrants: string[],
  table: Bout[][],
  sureness: Sureness,
): { standings: Standing[]; cycles: Cycle[] } {
  const beats = table.map((bouts, one) =>
    bouts.map(
      ({ fights, wins, losses }, other) =>
        other !== one && wins > losses && sureness.rate(wins / (wins + losses), fights * (wins + losses)).low > 0.5,
    ),
  );
  const scores = table.map((bouts, one) => scoreOf(bouts.toSpliced(one, 1)));
  const sure = scores.map((score) => sureness.widenMean(score));
  const ratings = ratingsOf(table.map((bouts) => bouts.map(({ wins, losses }) => 0.5 + (wins - losses) / 2)));
  const count = (test: (other: number) => boolean): number => entrants.filter((_, other) => test(other)).length;

  const standings = entrants.map((subject, one): Standing => {
    const { value, low, high } = scores[one];
    const beaten = count((other) => beats[one][other]);
    return {
      variant,
      subject,
      metric: 'score',
      value,
      low: Math.max(0, low),
      high: Math.min(1, high),
      fights: table[one].reduce((sum, { fights }) => sum + fights, 0),
      rating: ratings[one],
      rank: 1 + count((other) => scores[other].value > value),
      bestRank: 1 + count((other) => sure[other].low > sure[one].high),
      worstRank: entrants.length - count((other) => sure[other].high < sure[one].low),
      beats: beaten,
      losesTo: count((other) => beats[other][one]),
      dominant: beaten === entrants.length - 1,
    };
  });
  const cycles = cyclesOf(beats).map((cycle) => {
    const links = cycle.map((one, i) => table[one][cycle[(i + 1) % cycle.length]]);
    const weakest = Math.min(...links.map(({ wins, losses }) => wins - losses));
    return { weakest, members: cycle.map((one) => entrants[one]), wins: links.map(({ wins }) => wins) };
  });
  return {
    standings: standings.sort((a, b) => a.rank - b.rank),
    cycles: cycles.sort((a, b) => b.weakest - a.weakest).map(({ members, wins }) => ({ variant, members, wins })),
  };
}

/** The places that she has gained from one variant to another, or 0 unless that is sure. */
export function placesGained(before: Standing, after: Standing): number {
  return after.worstRank < before.bestRank || after.bestRank > before.worstRank ? before.rank - after.rank : 0;
}
