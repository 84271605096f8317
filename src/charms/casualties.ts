import type { Fighter, Onlooker } from '../fight/fighter.js';
import { cutTo, emptyList } from '../fight/lists.js';
import { NEVER } from '../health/bleeding.js';

/** What an ally may be counted as. Each is the place of a bit. */
export enum Plight {
  down,
  bleeding,
  /** Out of the fight, down and bleeding. */
  bleedingOut,
}

/** One more bit, for someone who bleeds or is dying. */
const AILING = 8;
const UNASKED = -2;

function plightsOf({ health, body, standing }: Fighter): number {
  const down = health.down ? 1 << Plight.down : 0;
  if (body === null) return down;
  if (!body.bleeding) return body.nextChange < NEVER ? down | AILING : down;
  return down | AILING | (1 << Plight.bleeding) | (down === 0 || standing ? 0 : 1 << Plight.bleedingOut);
}

/** Who on one side is down or bleeding. Once someone has asked in a fight, it follows each change, so nobody need look round. */
export class Casualties implements Onlooker {
  private readonly counts = [0, 0, 0];
  /** By fighter: her plights, as they are counted. `AILING` stays for as long as she is on that list. */
  private readonly counted: Uint8Array;
  private readonly ailing = emptyList<Fighter>();
  private tick = UNASKED;
  private held = false;

  constructor(private readonly members: readonly Fighter[]) {
    this.counted = new Uint8Array(members[members.length - 1].index + 1);
  }

  reset(): void {
    this.tick = UNASKED;
  }

  countBesides({ index }: Fighter, plight: Plight, tick: number): number {
    if (tick !== this.tick && this.held === false) this.catchUp(tick);
    return this.counts[plight] - ((this.counted[index] >> plight) & 1);
  }

  /** All who bleed or are dying, and any who have stopped since this tick's upkeep. Their bodies are up to date. */
  ailingAt(tick: number): readonly Fighter[] {
    if (tick !== this.tick) this.catchUp(tick);
    return this.ailing;
  }

  /** Plays this tick's upkeep for all at once: until it is over, each sees the rest as they were before it. */
  upkeep(tick: number): void {
    this.catchUp(tick - 1);
    this.held = true;
    for (const { body } of this.members) body?.catchUp(tick);
    this.held = false;
    this.reset();
  }

  note(fighter: Fighter): void {
    if (this.tick === UNASKED || this.held === true) return;
    const was = this.counted[fighter.index];
    const now = plightsOf(fighter);
    if (now >= AILING && was < AILING) this.ailing.push(fighter);
    this.recount(fighter, now | (was & AILING));
  }

  private recount({ index }: Fighter, now: number): void {
    const { counts, counted } = this;
    const was = counted[index];
    if (now === was) return;
    counted[index] = now;
    for (let plight = 0; plight < counts.length; plight++)
      counts[plight] += ((now >> plight) & 1) - ((was >> plight) & 1);
  }

  private catchUp(tick: number): void {
    const { ailing, members } = this;
    const isFirst = this.tick === UNASKED;
    this.tick = tick;
    if (isFirst) {
      cutTo(ailing, 0);
      for (let i = 0; i < members.length; i++) {
        members[i].onlooker ??= this;
        this.counted[members[i].index] &= ~AILING;
        this.note(members[i]);
      }
    }
    let kept = 0;
    for (let i = 0; i < ailing.length; i++) {
      const fighter = ailing[i];
      fighter.body?.catchUp(tick);
      const now = plightsOf(fighter);
      this.recount(fighter, now);
      if (now >= AILING) ailing[kept++] = fighter;
    }
    cutTo(ailing, kept);
  }
}
