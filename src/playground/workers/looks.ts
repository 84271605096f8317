/** Results that sharpen: a study is looked at again and again, and no fight is played twice. */
import { batchSize } from '../../run/batch.js';
import { type Job, type Stretch, scheduleAt, type Venue } from '../../run/schedule.js';
import { NO_FIGHTS, type Tally } from '../../stats/tally.js';
import type { Plan } from '../../study/plan.js';

/** The first look is at this share of a batch: a thousand duels under two rule sets. */
const FIRST_LOOK = 1 / 25;
const GROWTH = 4;
/** Workers stand idle around each look, so they come no more often than this once a run is under way. */
const SECONDS_APART = 1.5;

/**
 * Each look gives just what the plan for that many fights gives, and the last is at `most`.
 * @param planFor Its plans ask for so many fights, and not for a precision.
 * @param onProgress Gets the share of all the fights that is done.
 */
export async function* looks<R>(
  planFor: (fights: number) => Plan<R>,
  most: number,
  venue: Venue,
  onProgress?: (share: number) => void,
): AsyncGenerator<R> {
  const { lineups } = planFor(most);
  const schedule = scheduleAt(venue, (done) => onProgress?.(done / lineups.length / most));
  const tallies: Tally[] = [];

  function* resumed<T>(job: Job<T>, index: number): Job<T> {
    tallies[index] = yield { ...(job.next().value as Stretch), tally: tallies[index] ?? NO_FIGHTS };
    return job.next(tallies[index]).value as T;
  }

  const start = performance.now();
  let fights = Math.min(most, Math.ceil(FIRST_LOOK * batchSize(lineups[0])));
  for (;;) {
    yield await planFor(fights).play((jobs) => schedule(jobs.map(resumed)));
    if (fights === most) return;
    const inTime = (fights * SECONDS_APART * 1000) / (performance.now() - start);
    const next = Math.min(GROWTH * fights, fights + Math.max(inTime, venue.width * batchSize(lineups[0])));
    // Two digits and then noughts read best.
    fights = Math.min(most, Math.max(fights + 1, Number(Math.ceil(next).toPrecision(2))));
  }
}
