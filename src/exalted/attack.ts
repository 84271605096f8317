import { type AttackHeading, type Happening, headingOf, type Term } from '../fight/events.js';
import type { ExaltedFighter } from './fighter.js';

/** What Charms and other effects did to an attack, by name. It is kept only for an observer. */
export class Notes {
  readonly pool: Term[] = [];
  readonly bonus: Term[] = [];
  readonly dv: Term[] = [];
  private latest: number[];

  constructor(private readonly attack: Attack) {
    this.latest = [0, 0, Math.max(attack.dodge, attack.parry)];
  }

  /** Puts all that has changed since the last note down to this cause. */
  note(cause: string, dice: number, successes: number): void {
    const now = [dice, successes, Math.max(this.attack.dodge, this.attack.parry)];
    [this.pool, this.bonus, this.dv].forEach((terms, i) => {
      if (now[i] !== this.latest[i]) terms.push([cause, now[i] - this.latest[i]]);
    });
    this.latest = now;
  }
}

/** The figures of the attack at hand, for Charms to change and for an observer to be told. */
export class Attack {
  /** Its place in the flurry, from 1. A counterattack's is 0. */
  number = 0;
  onslaught = 0;
  /** What the target's own actions cost her. */
  dvPenalty = 0;
  /** What her earlier attacks of this flurry will deal to this target. She alone sees it. */
  dealt = 0;
  pool = 0;
  /** All that comes off the target's DVs. */
  penalties = 0;
  dodge = 0;
  parry = 0;

  open(attacker: ExaltedFighter, target: ExaltedFighter, pool: number, penalties: number): void {
    this.pool = pool;
    this.penalties = penalties;
    this.dodge = target.dodge - penalties;
    this.parry = target.parry(attacker.blunt) - penalties;
  }

  get dv(): number {
    return Math.max(0, this.dodge, this.parry);
  }

  heading(attacker: ExaltedFighter, target: ExaltedFighter): AttackHeading {
    return headingOf(target, this.number, attacker.declared);
  }

  describe(attacker: ExaltedFighter, target: ExaltedFighter, successes: number, notes?: Notes | null): Happening {
    const parry = target.parry(attacker.blunt);
    const woundPenalty = this.penalties - this.onslaught - this.dvPenalty;
    return {
      kind: 'attack',
      ...this.heading(attacker, target),
      against: 'dv',
      attack: [
        ['pool', attacker.pool],
        ['wounds', this.pool - attacker.pool + attacker.flurryPenalty(this.number)],
        ['flurry', -attacker.flurryPenalty(this.number)],
        ...(notes?.pool ?? []),
      ],
      result: successes,
      bonus: notes?.bonus,
      defense: [
        parry > target.dodge ? ['Parry', parry] : ['Dodge', target.dodge],
        ['action', -this.dvPenalty],
        ['wounds', -woundPenalty],
        ['onslaught', -this.onslaught],
        ...(notes?.dv ?? []),
      ],
      margin: successes - this.dv,
    };
  }
}
