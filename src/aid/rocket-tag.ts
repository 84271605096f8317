import type { AidTask } from '../fight/events.js';
import { cutTo, emptyList } from '../fight/lists.js';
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
  return aider.trained && aider.adept !== patient.adept;
}

/** Rocket Tag's first aid: treating ends the bleeding, and staunching buys the time for it. */
export class RocketTagAid implements Method {
  private readonly opened = emptyList<Patient>();

  constructor(private readonly ward: Ward) {}

  needsAid({ body }: Patient): boolean {
    return body.bleeding;
  }

  assign(patients: Patient[]): void {
    const { free } = this.ward;
    cutTo(this.opened, 0);
    for (let i = 0; i < patients.length && free.length > 0; i++) this.attend(patients[i]);
    for (let i = 0; i < patients.length && free.length > 0 && free[0].trained; i++) this.join(patients[i]);
    // What a surgeon has just laid open can be held.
    for (const patient of this.opened) this.attend(patient);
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
  private attend(patient: Patient): void {
    const { wounds, body } = patient;
    const { free, arena } = this.ward;
    const medic = leaderOf(patient) === undefined ? this.medicFor(patient) : undefined;
    const hasTime = patient.deathAt > arena.tick + this.timeToTreat(medic, patient);

    // The least trained go first, which leaves the medics for other patients.
    for (let i = free.length - 1; i >= 0 && this.canFinishHolding(patient, free.length); i--) {
      const aider = free[i];
      if (aider !== medic && !(hasTime && canTreat(aider, patient))) this.staunch(aider, patient);
    }
    if (medic === undefined || !body.bleeding) return;
    if (hasTime || wounds.held) this.treat(medic, patient);
    else if (this.canFinishHolding(patient, 1)) this.staunch(medic, patient);
  }

  /** Medics with nobody whom they can surely reach in time help another, or try anyway. */
  private join(patient: Patient): void {
    for (let medic = this.medicFor(patient); medic !== undefined; medic = this.medicFor(patient)) {
      const leader = leaderOf(patient);
      if (leader === undefined) this.treat(medic, patient);
      else if (patient.count('assist') < leader.medicine) this.ward.begin(medic, 'assist', patient, leader.until);
      if (isFree(medic)) return;
    }
  }

  /** The best who is free. If that is the patient herself, the next. */
  private medicFor(patient: Patient): Aider | undefined {
    const { free } = this.ward;
    for (let i = 0; i < free.length && free[i].trained; i++) if (canTreat(free[i], patient)) return free[i];
    return undefined;
  }

  private canFinishHolding(patient: Patient, hands: number): boolean {
    const { wounds, body } = patient;
    if (body.internal || wounds.held) return false;
    const room = this.ward.rules.staunch.mostHands - patient.count('staunch');
    return wounds.levels.length - wounds.holders <= Math.min(hands, room);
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
    this.opened.push(patient);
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
