import type { ExaltedFighter } from './fighter.js';

// A booking is a tick and a place in the acting order, in one number. Both have room for more than a scenario may ask.
const PLACE_BITS = 14;
const PLACES = (1 << PLACE_BITS) - 1;
const LAST_TICK = (1 << 17) - 1;
const UNBOOKED = LAST_TICK << PLACE_BITS;

/**
 * Who acts when. It is a knockout tournament between bookings, which the earliest wins: the entries of node n are at
 * 2n and 2n + 1. A new booking plays its way up with no branch for the processor to guess.
 */
export class Timeline {
  private readonly bookings: Int32Array;
  /** The node of the first place. */
  private readonly entrants: number;
  private winner = 0;

  /** @param order Everyone, by place. Each must be booked before a fight begins. */
  constructor(private readonly order: readonly ExaltedFighter[]) {
    this.entrants = 1 << (32 - Math.clz32((order.length - 1) | 1));
    this.bookings = new Int32Array(2 * this.entrants).fill(UNBOOKED);
  }

  /** The next tick on which anyone is due. */
  get next(): number {
    return this.winner >> PLACE_BITS;
  }

  /** She is due then, before all others who are. She may have fallen since she was booked. */
  get first(): ExaltedFighter {
    return this.order[this.winner & PLACES];
  }

  book(fighter: ExaltedFighter, tick: number): void {
    const { bookings } = this;
    let booking = (Math.min(tick, LAST_TICK) << PLACE_BITS) | fighter.place;
    fighter.nextAction = tick;
    let node = (this.entrants + fighter.place) | 0;
    do {
      bookings[node] = booking;
      booking = Math.min(booking, bookings[node ^ 1]);
      node >>= 1;
    } while (node > 1);
    this.winner = booking;
  }
}
