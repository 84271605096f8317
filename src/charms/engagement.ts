import type { Arena } from '../fight/arena.js';
import type { Adept, Occasion } from './adept.js';
import { type Influence, ON_ATTACK, ON_DEFENSE } from './influence.js';
import type { Member } from './member.js';
import type { Move } from './move.js';
import type { Outlook } from './outlook.js';
import { Phase } from './phase.js';
import type { Menu } from './repertoire.js';
import type { AttackFacts } from './situation.js';

/** One attack, as the two adepts in it bring their Charms to bear. Each system says what those do to its rolls. */
export abstract class Engagement<F extends Member> implements Occasion, AttackFacts {
  striker: Adept;
  defender: Adept;
  phase = Phase.attack;
  perfect = false;

  abstract readonly number: number;
  abstract readonly dice: number;
  abstract readonly dv: number;
  abstract readonly margin: number;
  abstract readonly unexpected: boolean;
  abstract readonly left: number;

  constructor(protected readonly arena: Arena<F>) {
    this.striker = this.defender = arena.fighters[0].adept;
  }

  abstract forecast(): Outlook;
  abstract useful(adept: Adept, move: Move, steps: number): number;
  abstract sensible(adept: Adept, move: Move, steps: number): number;
  abstract apply(adept: Adept, move: Move, steps: number): void;
  /** Someone is about to choose, in a new phase. */
  protected abstract look(): void;
  protected abstract strikeWith(influence: Influence, steps: number): void;
  protected abstract guardWith(influence: Influence, steps: number): void;

  /** Call this once for each attack. Where neither brings anything to it, it is a plain one. */
  concerns({ adept: striker }: F, { adept: defender }: F): boolean {
    defender.attacksFaced++;
    return striker.brings(striker.charms.offense) || defender.brings(defender.charms.defense);
  }

  /** The Charms that answer a hit. */
  hit(): void {
    const { striker, defender } = this;
    this.offer(Phase.hit, striker, striker.charms.on.hit);
    if (defender.fighter.standing) this.offer(Phase.struck, defender, defender.charms.on.struck);
  }

  protected offer(phase: Phase, adept: Adept, menu: Menu): void {
    if (menu.empty === false && this.invites(phase, adept, menu)) this.choose(adept, menu);
  }

  /** Whether she can pay for any of these. If so, the phase begins. */
  protected invites(phase: Phase, adept: Adept, menu: Menu): boolean {
    if (!adept.canOrderFrom(menu)) return false;
    this.phase = phase;
    this.look();
    return true;
  }

  protected choose(adept: Adept, menu: Menu): void {
    adept.use(menu, this, adept === this.striker ? this.defender : this.striker, this, adept.fighter);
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
