import type { Company } from '../charms/company.js';
import type { Member } from '../charms/member.js';
import { conditionOf } from '../charms/move.js';
import type { Reader } from '../charms/situation.js';
import type { Arena, Extension } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import { GroupStat } from '../fight/score.js';
import { givesAid, hasAid, type Variant } from '../game/variant.js';
import type { Harm } from '../health/damage.js';
import { Rota } from './rota.js';
import { Aider, isFree, Patient, Ward } from './ward.js';

/** First aid, as the rest of a fight sees it. Each side that has any has a `Rota`. */
export class FirstAid implements Extension {
  private readonly rotas: Rota[];
  /** These are by fighter. */
  private readonly aiders: (Aider | null)[];
  private readonly patients: (Patient | null)[];
  private readonly conditions: (Reader | null)[];
  private readonly rotaOf: (Rota | null)[];
  private fighting = true;

  constructor(
    private readonly arena: Arena<Member>,
    private readonly company: Company,
    { rules, sides }: Variant,
  ) {
    const { adepts } = company;
    this.aiders = adepts.map((adept) =>
      givesAid(adept.fighter.combatant, sides[adept.fighter.side]) ? new Aider(adept) : null,
    );
    this.patients = adepts.map((adept) => {
      const { body, side } = adept.fighter;
      return hasAid(sides[side]) && body !== null ? new Patient(adept, body) : null;
    });
    this.conditions = arena.fighters.map(({ combatant: { tactics } }) =>
      tactics.aid === 'during' ? conditionOf(tactics.if) : null,
    );
    const rotas = sides.map((side, i) => {
      if (!hasAid(side)) return null;
      const aiders = this.aiders.filter((aider): aider is Aider => aider?.adept.fighter.side === i);
      return new Rota(new Ward(arena, company.essence, rules), aiders, this.patients, company.casualties[i]);
    });
    this.rotas = rotas.filter((rota) => rota !== null);
    this.rotaOf = arena.fighters.map(({ side }) => rotas[side]);
  }

  reset(): void {
    this.fighting = true;
    for (const rota of this.rotas) rota.reset();
    for (const patient of this.patients) patient?.reset();
  }

  /** Her action is due. If her tactics say so, she is among those whom `assign` gives a task. */
  offer(fighter: Member): void {
    const { index } = fighter;
    const aider = this.aiders[index];
    if (aider !== null && this.conditions[index] !== null && isFree(aider) && this.isCalled(fighter))
      this.rotaOf[index]?.offer(aider);
  }

  /** Whether her tactics call her to aid, in the middle of the fight. */
  isCalled(fighter: Member): boolean {
    return (
      this.aiders[fighter.index]?.adept.holds(this.conditions[fighter.index], this.company.targetOf(fighter)) === true
    );
  }

  assign(): void {
    for (const rota of this.rotas) rota.assign();
  }

  /** The ticks until her task is done, or 0 if she has none. */
  busyFor({ index }: Fighter): number {
    const aider = this.aiders[index];
    return aider === null || isFree(aider) ? 0 : aider.until - this.arena.tick;
  }

  wake(): void {
    for (const rota of this.rotas) rota.wake(this.fighting);
  }

  afterwards(): void {
    if (this.fighting) {
      this.fighting = false;
      this.wake();
    }
    for (const rota of this.rotas) rota.afterwards();
  }

  drop({ index }: Fighter): void {
    this.rotaOf[index]?.drop(this.aiders[index]);
  }

  beforeHit({ index }: Fighter, levels: number, harm: Harm): void {
    const patient = this.patients[index];
    // Had she fallen, she would have been left alone.
    if (patient !== null && patient.tended === true && (!patient.untended.down || patient.body.down))
      patient.untended.takeHit(levels, harm, this.arena.tick);
  }

  record(): void {
    const { score, tick } = this.arena;
    for (const patient of this.patients) {
      if (patient === null) continue;
      const { tended, untended, body, adept } = patient;
      if (tended) untended.catchUp(tick);
      score.add(adept.fighter.column + GroupStat.deathUntended, +(tended ? untended : body).dead);
    }
  }
}
