import type { AidTask } from '../fight/events.js';
import { type Aider, difficultyOf, isFree, type Method, type Patient, type Ward } from './ward.js';

type Step = 'diagnose' | 'plan' | 'operate';

const ATTRIBUTES = { diagnose: 'perception', plan: 'wits', operate: 'dexterity' } as const;

function isStep(task: AidTask | null): task is Step {
  return task === 'diagnose' || task === 'plan' || task === 'operate';
}

function leaderOf({ hands }: Patient): Aider | undefined {
  return hands.find(({ task }) => isStep(task));
}

/** Nobody treats herself. */
function canTreat(aider: Aider, patient: Patient): boolean {
  return isFree(aider) && aider.trained && aider.adept !== patient.adept;
}

/** Rocket Tag's first aid: treating ends the bleeding, and staunching buys the time for it. */
export class RocketTagAid implements Method {
  constructor(private readonly ward: Ward) {}

  needsAid({ body }: Patient): boolean {
    return body.bleeding;
  }

  assign(patients: Patient[], free: Aider[]): void {
    const internal = patients.filter(({ body }) => body.internal);
    for (const patient of patients) if (free.some(isFree)) this.attend(patient, free);
    // Medics with nobody whom they can surely reach in time help another, or try anyway.
    for (const patient of patients) {
      for (const aider of free) {
        if (!canTreat(aider, patient)) continue;
        const leader = leaderOf(patient);
        if (leader === undefined) this.treat(aider, patient);
        else if (patient.count('assist') < leader.medicine) this.ward.begin(aider, 'assist', patient, leader.until);
      }
    }
    // What a surgeon has just laid open can be held.
    for (const patient of internal) if (!patient.body.internal) this.attend(patient, free);
  }

  finish(aider: Aider, patient: Patient): void {
    const { task } = aider;
    if (!isStep(task)) return;
    const { ward } = this;
    const onSuccess = (): void => {
      if (task === 'operate') patient.body.stopBleeding();
      else aider.nextStep = task === 'diagnose' ? 'plan' : 'operate';
    };
    const helpers = Math.min(patient.count('assist'), aider.medicine);
    ward.attempt(aider, ATTRIBUTES[task], difficultyOf(ward.rules[task], patient.body.level), onSuccess, helpers);
  }

  /** The best medic treats if there is time, or if others hold the wounds. If not, she staunches too. */
  private attend(patient: Patient, free: Aider[]): void {
    const { wounds, body } = patient;
    const { mostHands } = this.ward.rules.staunch;
    const medic = leaderOf(patient) ? undefined : free.find((aider) => canTreat(aider, patient));
    const hasTime = patient.deathAt > this.ward.arena.tick + this.timeToTreat(medic, patient);
    const canFinishHolding = (hands: number): boolean =>
      !body.internal &&
      !wounds.held &&
      wounds.levels.length - wounds.holders <= Math.min(hands, mostHands - patient.count('staunch'));

    // The least trained go first, which leaves the medics for other patients.
    let hands = free.filter(isFree).length;
    for (let i = free.length - 1; i >= 0 && canFinishHolding(hands); i--) {
      const aider = free[i];
      if (!isFree(aider) || aider === medic || (hasTime && canTreat(aider, patient))) continue;
      this.staunch(aider, patient);
      hands--;
    }
    if (medic === undefined || !body.bleeding) return;
    if (hasTime || wounds.held) this.treat(medic, patient);
    else if (canFinishHolding(1)) this.staunch(medic, patient);
  }

  private stepFor(medic: Aider | undefined, patient: Patient): Step {
    const resumes = medic?.patient === patient && medic.current && isStep(medic.nextStep) ? medic.nextStep : undefined;
    return resumes ?? (patient.body.internal ? 'diagnose' : 'plan');
  }

  private timeToTreat(medic: Aider | undefined, patient: Patient): number {
    const { diagnose, plan, operate } = this.ward.rules;
    const step = this.stepFor(medic, patient);
    return operate.ticks + (step === 'operate' ? 0 : plan.ticks) + (step === 'diagnose' ? diagnose.ticks : 0);
  }

  private treat(medic: Aider, patient: Patient): void {
    const { ward } = this;
    const { arena, rules } = ward;
    const { body, adept } = patient;
    const step = this.stepFor(medic, patient);
    const cuts = step === 'operate' && body.internal;
    // A cut that would kill is no help: her own clotting is all the hope there is.
    if (!body.bleeding || (cuts && body.lethal + rules.operate.cut >= body.track.deadAt)) return;
    ward.begin(medic, step, patient, arena.tick + rules[step].ticks);
    if (!cuts) return;
    ward.touch(patient);
    body.open();
    body.pay(rules.operate.cut, arena.tick);
    arena.checkOn(adept.fighter);
    if (arena.watched)
      arena.tell(medic.adept.fighter, {
        kind: 'cut',
        target: adept.fighter.index,
        levels: rules.operate.cut,
        condition: body.condition,
      });
  }

  /** The roll comes first, and she is busy for the whole time whether or not it holds. */
  private staunch(aider: Aider, patient: Patient): void {
    const { ward } = this;
    const { staunch } = ward.rules;
    ward.begin(aider, 'staunch', patient, ward.arena.tick + staunch.ticks);
    ward.attempt(aider, 'strength', difficultyOf(staunch, patient.body.level), () => {
      aider.holding = aider.current;
      if (aider.holding) patient.wounds.holders++;
    });
  }
}
