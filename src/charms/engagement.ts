import type { Arena } from '../fight/arena.js';
import type { Adept } from './adept.js';
import { type Influence, ON_ATTACK, ON_DEFENSE } from './influence.js';
import type { Member } from './member.js';
import { Phase } from './phase.js';

/** One attack, as the two adepts in it bring their Charms to bear. Each system says what those do to its rolls. */
export abstract class Engagement<F extends Member> {
  striker: Adept;
  defender: Adept;
  phase = Phase.attack;
  perfect = false;

  constructor(protected readonly arena: Arena<F>) {
    this.striker = this.defender = arena.fighters[0].adept;
  }

  protected abstract strikeWith(influence: Influence, steps: number): void;
  protected abstract guardWith(influence: Influence, steps: number): void;

  /** Call this once for each attack. Where neither brings anything to it, it is a plain one. */
  concerns({ adept: striker }: F, { adept: defender }: F): boolean {
    defender.attacksFaced++;
    return striker.brings(striker.charms.offense) || defender.brings(defender.charms.defense);
  }

  protected engage(attacker: F, target: F): void {
    this.striker = attacker.adept;
    this.defender = target.adept;
    this.phase = Phase.attack;
    this.perfect = false;
  }

  /** The attacker's influences count only for her own part in the attack, and the target's for hers. */
  protected bearLastings(): void {
    const own = this.striker.lastings.at(this.arena.tick);
    if ((own.touches & ON_ATTACK) !== 0)
      for (let i = 0; i < own.inForce; i++) this.strikeWith(own.all[i].influence, own.all[i].steps);
    const hers = this.defender.lastings.at(this.arena.tick);
    if ((hers.touches & ON_DEFENSE) !== 0)
      for (let i = 0; i < hers.inForce; i++) this.guardWith(hers.all[i].influence, hers.all[i].steps);
  }
}
