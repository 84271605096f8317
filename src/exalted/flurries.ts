import type { Field } from '../fight/field.js';
import type { ExaltedFighter } from './fighter.js';

interface Attacks {
  attack(attacker: ExaltedFighter, target: ExaltedFighter, number: number, onslaught: number, dealt: number): number;
}

/** One of her targets in a flurry that she spreads. */
interface Victim {
  target: ExaltedFighter;
  onslaught: number;
  dealt: number;
}

function wouldFell({ body }: ExaltedFighter, dealt: number): boolean {
  return body.filled + dealt >= body.downAt;
}

/** Whom the attacks of a flurry go to. She alone sees their damage, and moves on from those whom it fells. */
export class Flurries {
  constructor(
    private readonly field: Field<ExaltedFighter>,
    private readonly fight: Attacks,
  ) {}

  make(attacker: ExaltedFighter, target: ExaltedFighter): void {
    if (attacker.combatant.tactics.spread === true) this.spread(attacker, target);
    else this.press(attacker, target, 1);
  }

  /** Her attacks from this one on, at one foe for as long as that foe would stand. */
  private press(attacker: ExaltedFighter, target: ExaltedFighter, from: number): void {
    const { field } = this;
    let dealt = 0;
    for (let number = from; number <= attacker.declared; number++) {
      if (!wouldFell(target, dealt)) {
        dealt += this.fight.attack(attacker, target, number, number - from, dealt);
        continue;
      }
      field.overlook(target, true);
      const next = field.retarget(attacker);
      if (next !== null) this.press(attacker, next, number);
      field.overlook(target, false);
      return;
    }
  }

  /** Each attack at a foe whom she hasn't attacked yet, and when there is none, round again. */
  private spread(attacker: ExaltedFighter, first: ExaltedFighter): void {
    const { field } = this;
    const victims: Victim[] = [];
    for (let number = 1; number <= attacker.declared; number++) {
      const fresh = number === 1 ? first : field.retarget(attacker);
      if (fresh !== null) {
        victims.push({ target: fresh, onslaught: 0, dealt: 0 });
        field.overlook(fresh, true);
      }
      let victim: Victim | null = null;
      for (const other of victims)
        if (!wouldFell(other.target, other.dealt) && (victim === null || other.onslaught < victim.onslaught))
          victim = other;
      if (victim === null) break;
      field.aim(attacker, victim.target);
      victim.dealt += this.fight.attack(attacker, victim.target, number, victim.onslaught++, victim.dealt);
    }
    for (const { target } of victims) field.overlook(target, false);
  }
}
