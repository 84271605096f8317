/** What a table of results says of those in it. Entrants are known by their place in the table. */

/** A rating is as if this share of all fights had been drawn, which keeps it finite for one who never loses. */
const DOUBT = 0.001;
const MOST_ROUNDS = 2000;

/**
 * Bradley and Terry's strengths, on Elo's scale: 400 points are odds of 10 to 1, and the mean is 1500.
 * @param scores The share of their fights that one wins against another, with half for each that neither wins.
 */
export function ratingsOf(scores: number[][]): number[] {
  const strengths = scores.map(() => 1);
  // Newman's iteration, which settles far sooner than Zermelo's where some are much stronger than others.
  for (let round = 0, moved = 1; moved > 1e-10 && round < MOST_ROUNDS; round++) {
    moved = 0;
    scores.forEach((against, one) => {
      let [gained, lost] = [0, 0];
      against.forEach((score, other) => {
        if (other === one) return;
        const share = DOUBT / 2 + (1 - DOUBT) * score;
        gained += (share * strengths[other]) / (strengths[one] + strengths[other]);
        lost += (1 - share) / (strengths[one] + strengths[other]);
      });
      moved = Math.max(moved, Math.abs(Math.log(gained / lost / strengths[one])));
      strengths[one] = gained / lost;
    });
  }
  const points = strengths.map((strength) => 400 * Math.log10(strength));
  const mean = points.reduce((sum, rating) => sum + rating) / points.length;
  return points.map((rating) => 1500 + rating - mean);
}

/** The shortest way from one entrant to another along wins, both included. */
function wayDown(beats: boolean[][], from: number, to: number): number[] | undefined {
  const ways = new Map([[from, [from]]]);
  for (const [one, way] of ways) {
    if (beats[one][to]) return [...way, to];
    beats[one].forEach((wins, other) => {
      if (wins && !ways.has(other)) ways.set(other, [...way, other]);
    });
  }
  return undefined;
}

/** For each win that is part of a cycle, a shortest one. In a cycle each beats the next, and the last the first. */
export function cyclesOf(beats: boolean[][]): number[][] {
  const cycles = new Map<string, number[]>();
  beats.forEach((against, winner) => {
    against.forEach((wins, loser) => {
      const way = wins && wayDown(beats, loser, winner);
      if (!way) return;
      const start = way.indexOf(Math.min(...way));
      const cycle = [...way.slice(start), ...way.slice(0, start)];
      cycles.set(cycle.join(), cycle);
    });
  });
  return [...cycles.values()];
}
