import type { Casualties } from '../charms/casualties.js';
import { Status } from '../fight/fighter.js';
import { cutTo, emptyList, insert, remove } from '../fight/lists.js';
import type { Rules } from '../game/rules.js';
import { CoreAid } from './core.js';
import { RocketTagAid } from './rocket-tag.js';
import { type Aider, isFree, type Method, type Patient, UNDRAWN, type Ward } from './ward.js';

const METHODS: Record<Rules['aid']['method'], new (ward: Ward) => Method> = {
  core: CoreAid,
  'rocket-tag': RocketTagAid,
};

const bestFirst = (a: Aider, b: Aider): number => b.skill - a.skill;
const nearestDeathFirst = (a: Patient, b: Patient): number =>
  a.deathAt - b.deathAt || b.body.lethal - b.body.track.deadAt - (a.body.lethal - a.body.track.deadAt) || a.lot - b.lot;

/** Who on one side aids whom, and when. What they do is up to the `Method`. */
export class Rota {
  private readonly method: Method;
  /** It is kept from one triage to the next, since a list that is nearly in order is quick to sort. */
  private readonly queue = emptyList<Patient>();
  /** Someone may have become free since tasks were last given out in the aftermath. */
  private stirred = true;

  /** @param patients By fighter. */
  constructor(
    private readonly ward: Ward,
    private readonly aiders: Aider[],
    private readonly patients: (Patient | null)[],
    private readonly casualties: Casualties,
  ) {
    this.method = new METHODS[ward.rules.method](ward);
  }

  reset(): void {
    this.stirred = true;
    cutTo(this.ward.busy, 0);
    cutTo(this.queue, 0);
    for (const aider of this.aiders) aider.reset();
  }

  offer(aider: Aider): void {
    insert(this.ward.free, aider, bestFirst);
  }

  /** Gives tasks to those who have offered. */
  assign(): void {
    const { free } = this.ward;
    if (free.length === 0) return;
    this.method.assign(this.triage());
    cutTo(free, 0);
  }

  /** @param fighting In the fight she sees a task out, even when it has come to nothing. */
  wake(fighting: boolean): void {
    const { ward } = this;
    const { arena, busy } = ward;
    if (busy.length === 0) return;
    // Asking brings the patients up to date.
    this.casualties.ailingAt(arena.tick);
    // Helpers count towards their leader's roll, so nobody lets go until all have rolled.
    for (const aider of busy)
      if (aider.patient !== null && aider.until === arena.tick && this.isWanted(aider))
        this.method.finish(aider, aider.patient);
    for (let i = busy.length - 1; i >= 0; i--) {
      const aider = busy[i];
      if (aider.until > arena.tick && (fighting || this.isWanted(aider))) arena.wakeAt(aider.until);
      else this.drop(aider);
    }
  }

  afterwards(): void {
    const { arena, busy } = this.ward;
    if (this.stirred) {
      for (const aider of this.aiders) {
        if (!isFree(aider) || !aider.adept.fighter.standing) continue;
        aider.adept.refresh();
        this.offer(aider);
      }
      this.assign();
      this.stirred = false;
    }
    // A patient who clots or dies frees her aiders at once.
    for (const { patient } of busy) if (patient !== null) arena.wakeAt(patient.body.nextChange);
  }

  /** Someone is done, or has fallen. If she is an aider, she lets go. */
  drop(aider: Aider | null): void {
    this.stirred = true;
    if (aider === null) return;
    if (isFree(aider)) remove(this.ward.free, aider);
    else this.ward.release(aider);
  }

  /** Those who need aid, the nearest to death first. */
  private triage(): Patient[] {
    const { queue } = this;
    const { tick, fortune } = this.ward.arena;
    const ailing = this.casualties.ailingAt(tick);
    let kept = 0;
    for (let i = 0; i < queue.length; i++) {
      const patient = queue[i];
      patient.queued = this.needsAid(patient);
      if (patient.queued) queue[kept++] = patient;
    }
    cutTo(queue, kept);
    for (let i = 0; i < ailing.length; i++) {
      const patient = this.patients[ailing[i].index];
      if (patient === null || patient.queued === true || !this.needsAid(patient)) continue;
      patient.queued = true;
      queue.push(patient);
    }
    for (const patient of queue) patient.deathAt = patient.body.deathAt(tick);
    if (queue.length < 2) return queue;
    for (const patient of queue) if (patient.lot === UNDRAWN) patient.lot = fortune.skill.draw();
    return queue.sort(nearestDeathFirst);
  }

  private needsAid(patient: Patient): boolean {
    return patient.adept.fighter.status !== Status.fled && this.method.needsAid(patient);
  }

  private isWanted({ patient, task, current }: Aider): boolean {
    return patient !== null && this.needsAid(patient) && (current || task === 'stabilize');
  }
}
