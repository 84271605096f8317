import { lowestBit } from '../fight/bits.js';
import { NEVER } from '../health/bleeding.js';
import type { ExaltedFighter } from './fighter.js';

/** How far ahead the wheel reaches. Whoever is due later is booked again on the way. */
const REACH = 31;

const isDue = (fighter: ExaltedFighter, tick: number): boolean => fighter.standing && fighter.nextAction === tick;

/** Those who are due on one tick, in acting order. Each leads to the next by her `nextActor`. */
class Line {
  /** Bookings mostly come in order, so the next one's place is looked for from here. */
  private latest: ExaltedFighter;

  constructor(public first: ExaltedFighter) {
    this.latest = first;
  }

  startWith(fighter: ExaltedFighter, others: ExaltedFighter | null): void {
    fighter.nextActor = others;
    this.first = this.latest = fighter;
  }

  join(fighter: ExaltedFighter): void {
    const { place } = fighter;
    if (place < this.first.place) {
      this.startWith(fighter, this.first);
      return;
    }
    let before = this.latest.place < place ? this.latest : this.first;
    while (before.nextActor !== null && before.nextActor.place < place) before = before.nextActor;
    fighter.nextActor = before.nextActor;
    before.nextActor = this.latest = fighter;
  }
}

/** Who is due on each of the coming ticks: a wheel of 32 lines. */
export class Timeline {
  private readonly lines: Line[];
  /** One bit for each line that has anyone in it. What the others hold is stale. */
  private busy = 0;

  constructor(anyone: ExaltedFighter) {
    this.lines = Array.from({ length: REACH + 1 }, () => new Line(anyone));
  }

  clear(): void {
    this.busy = 0;
  }

  /** This takes her out of the line that she was in, so whoever follows her there must be noted first. */
  book(fighter: ExaltedFighter, now: number, wait: number): void {
    const tick = now + Math.min(wait, REACH);
    const { busy } = this;
    const line = this.lines[tick & REACH];
    fighter.nextAction = now + wait;
    this.busy = busy | (1 << tick);
    if ((busy & (1 << tick)) === 0) line.startWith(fighter, null);
    else line.join(fighter);
  }

  /** Takes those who stand and are due off the wheel, and refreshes their DV. Returns the first of them. */
  take(tick: number): ExaltedFighter | null {
    if ((this.busy & (1 << tick)) === 0) return null;
    this.busy ^= 1 << tick;
    const first = this.dueFrom(this.lines[tick & REACH].first, tick);
    for (let fighter = first; fighter !== null; fighter = fighter.nextActor) {
      fighter.dvPenalty = 0;
      if (fighter.nextActor !== null) fighter.nextActor = this.dueFrom(fighter.nextActor, tick);
    }
    return first;
  }

  /** The first tick after this one on which anyone is due. */
  after(tick: number): number {
    const ahead = (this.busy >>> tick) | (this.busy << -tick);
    return ahead === 0 ? NEVER : tick + lowestBit(ahead);
  }

  private dueFrom(first: ExaltedFighter, tick: number): ExaltedFighter | null {
    return isDue(first, tick) ? first : this.passOver(first, tick);
  }

  private passOver(first: ExaltedFighter, tick: number): ExaltedFighter | null {
    let fighter: ExaltedFighter | null = first;
    while (fighter !== null && !isDue(fighter, tick)) {
      const next: ExaltedFighter | null = fighter.nextActor;
      if (fighter.standing) this.book(fighter, tick, fighter.nextAction - tick);
      fighter = next;
    }
    return fighter;
  }
}
