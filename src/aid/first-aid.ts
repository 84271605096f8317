import type { Company } from '../charms/company.js';
import type { Member } from '../charms/member.js';
import { conditionOf } from '../charms/move.js';
import type { Reader } from '../charms/situation.js';
import type { Arena, Extension } from '../fight/arena.js';
import { type Fighter, Status } from '../fight/fighter.js';
import { GroupStat } from '../fight/score.js';
import type { Rules } from '../game/rules.js';
import { givesAid, hasAid, type Variant } from '../game/variant.js';
import type { Harm } from '../health/damage.js';
import { CoreAid } from './core.js';
import { RocketTagAid } from './rocket-tag.js';
import { Aider, isFree, type Method, Patient, UNDRAWN, Ward } from './ward.js';

const METHODS: Record<Rules['aid']['method'], new (ward: Ward) => Method> = {
  core: CoreAid,
  'rocket-tag': RocketTagAid,
};

/** One side's aiders, and everyone whom they might tend. */
interface Team {
  aiders: Aider[];
  patients: Patient[];
  /** Those who have offered to aid on this tick. */
  offers: Aider[];
}

const bestFirst = (a: Aider, b: Aider): number => b.skill - a.skill;
const nearestDeathFirst = (a: Patient, b: Patient): number =>
  a.deathAt - b.deathAt || b.body.lethal - b.body.track.deadAt - (a.body.lethal - a.body.track.deadAt) || a.lot - b.lot;

/** Who aids whom, and when. What they do is up to the `Method`. */
export class FirstAid implements Extension {
  private readonly ward: Ward;
  private readonly method: Method;
  private readonly teams: Team[];
  /** These are by fighter. */
  private readonly aiders: (Aider | null)[];
  private readonly patients: (Patient | null)[];
  private readonly conditions: (Reader | null)[];
  private readonly teamOf: (Team | null)[];
  private fighting = true;
  /** Someone may have become free since tasks were last given out. */
  private stirred = false;

  constructor(
    private readonly arena: Arena<Member>,
    private readonly company: Company,
    { rules, sides }: Variant,
  ) {
    this.ward = new Ward(arena, company.essence, rules);
    this.method = new METHODS[rules.aid.method](this.ward);
    const teams = sides.map((side): Team | null => (hasAid(side) ? { aiders: [], patients: [], offers: [] } : null));
    this.teams = teams.filter((team) => team !== null);
    this.teamOf = arena.fighters.map(({ side }) => teams[side]);
    this.aiders = company.adepts.map((adept) =>
      givesAid(adept.fighter.combatant, sides[adept.fighter.side]) ? new Aider(adept) : null,
    );
    this.patients = company.adepts.map((adept) => {
      const { body, side } = adept.fighter;
      return teams[side] && body && new Patient(adept, body);
    });
    this.conditions = arena.fighters.map(({ combatant: { tactics } }) =>
      tactics.aid === 'during' ? conditionOf(tactics.if) : null,
    );
    this.teamOf.forEach((team, i) => {
      const [aider, patient] = [this.aiders[i], this.patients[i]];
      if (aider) team?.aiders.push(aider);
      if (patient) team?.patients.push(patient);
    });
  }

  reset(): void {
    this.fighting = true;
    for (const { aiders, patients } of this.teams) {
      for (const aider of aiders) {
        aider.task = aider.patient = null;
        aider.holding = false;
      }
      for (const patient of patients) {
        patient.tended = false;
        patient.lot = UNDRAWN;
        while (patient.hands.length > 0) patient.hands.pop();
      }
    }
  }

  /** Her action is due. If her tactics say so, she is among those whom `assign` gives a task. */
  offer(fighter: Member): void {
    const { index } = fighter;
    const aider = this.aiders[index];
    if (aider !== null && this.conditions[index] !== null && isFree(aider) && this.isCalled(fighter))
      this.teamOf[index]?.offers.push(aider);
  }

  /** Whether her tactics call her to aid, in the middle of the fight. */
  isCalled(fighter: Member): boolean {
    return (
      this.aiders[fighter.index]?.adept.holds(this.conditions[fighter.index], this.company.targetOf(fighter)) === true
    );
  }

  assign(): void {
    const { arena, method } = this;
    for (const team of this.teams) {
      if (team.offers.length === 0) continue;
      const offers = team.offers.splice(0).sort(bestFirst);
      for (const { body } of team.patients) body.catchUp(arena.tick);
      const patients = team.patients.filter(
        (patient) => method.needsAid(patient) && patient.adept.fighter.status !== Status.fled,
      );
      for (const patient of patients) {
        patient.deathAt = patient.body.deathAt(arena.tick);
        if (patients.length > 1 && patient.lot === UNDRAWN) patient.lot = arena.fortune.skill.draw();
      }
      method.assign(patients.sort(nearestDeathFirst), offers);
      for (const { task, until } of offers) if (task !== null) arena.wakeAt(until);
    }
  }

  /** The ticks until her task is done, or 0 if she has none. */
  busyFor({ index }: Fighter): number {
    const aider = this.aiders[index];
    return aider === null || isFree(aider) ? 0 : aider.until - this.arena.tick;
  }

  wake(): void {
    const { arena, ward } = this;
    for (const { aiders } of this.teams) {
      // Helpers count towards their leader's roll, so nobody lets go until all have rolled.
      for (const aider of aiders) {
        if (aider.patient !== null && !isFree(aider) && aider.until === arena.tick && this.isWanted(aider))
          this.method.finish(aider, aider.patient);
      }
      for (const aider of aiders) {
        if (isFree(aider)) continue;
        if (aider.until > arena.tick && (this.fighting || this.isWanted(aider))) arena.wakeAt(aider.until);
        else {
          ward.release(aider);
          this.stirred = true;
        }
      }
    }
  }

  afterwards(): void {
    const { arena } = this;
    if (this.fighting) {
      this.fighting = false;
      this.wake();
      this.stirred = true;
    }
    if (this.stirred) {
      for (const { aiders, offers } of this.teams) {
        for (const aider of aiders) {
          if (!isFree(aider) || !aider.adept.fighter.standing) continue;
          aider.adept.refresh();
          offers.push(aider);
        }
      }
      this.assign();
      this.stirred = false;
    }
    // A patient who clots or dies frees her aiders at once.
    for (const { aiders } of this.teams)
      for (const aider of aiders)
        if (aider.patient !== null && !isFree(aider)) arena.wakeAt(aider.patient.body.nextChange);
  }

  drop({ index }: Fighter): void {
    const aider = this.aiders[index];
    if (aider !== null) this.ward.release(aider);
    this.stirred = true;
  }

  beforeHit({ index }: Fighter, levels: number, harm: Harm): void {
    const patient = this.patients[index];
    // Had she fallen, she would have been left alone.
    if (patient?.tended && (!patient.untended.down || patient.body.down))
      patient.untended.takeHit(levels, harm, this.arena.tick);
  }

  record(): void {
    const { score, tick } = this.arena;
    for (const { patients } of this.teams) {
      for (const { tended, untended, body, adept } of patients) {
        if (tended) untended.catchUp(tick);
        score.add(adept.fighter.column + GroupStat.deathUntended, +(tended ? untended : body).dead);
      }
    }
  }

  private isWanted({ patient, task, current }: Aider): boolean {
    return (
      patient !== null &&
      patient.adept.fighter.status !== Status.fled &&
      this.method.needsAid(patient) &&
      (current || task === 'stabilize')
    );
  }
}
