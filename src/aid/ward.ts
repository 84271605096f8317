/** The people of first aid, and the things that both methods do with them. */
import type { Adept } from '../charms/adept.js';
import type { EssenceRules } from '../charms/essence-rules.js';
import { SkillRoll } from '../charms/skill-roll.js';
import type { Arena } from '../fight/arena.js';
import type { AidTask } from '../fight/events.js';
import { cutTo, emptyList, remove } from '../fight/lists.js';
import type { Trait } from '../game/combatant.js';
import type { AidStep, Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { OpenWounds } from '../health/open-wounds.js';

export const UNDRAWN = -1;

export class Patient {
  readonly wounds = new OpenWounds();
  /** Those who are working on her. */
  readonly hands = emptyList<Aider>();
  /** What would have become of her, from the moment when aid first made a difference. */
  readonly untended: Body;
  tended = false;
  queued = false;
  deathAt = 0;
  /** Drawn once in a fight, to choose between patients who are equally near to death. */
  lot = UNDRAWN;

  constructor(
    readonly adept: Adept,
    readonly body: Body,
  ) {
    body.openWounds = this.wounds;
    this.untended = body.twin();
  }

  reset(): void {
    this.tended = this.queued = false;
    this.lot = UNDRAWN;
    cutTo(this.hands, 0);
  }

  count(task: AidTask): number {
    let count = 0;
    for (const aider of this.hands) if (aider.task === task) count++;
    return count;
  }
}

export class Aider {
  readonly medicine: number;
  /** Null while she is free. */
  task: AidTask | null = null;
  /** Her latest patient, and the bout of bleeding that she worked on. */
  patient: Patient | null = null;
  bout = 0;
  until = 0;
  /** What comes next in her treatment of that patient, once a step has succeeded. */
  nextStep: AidTask | null = null;
  holding = false;
  /** The levels of the wound that she is binding. */
  wound = 0;

  private readonly unhurtSkill: number;

  constructor(readonly adept: Adept) {
    const { medicine, wits, dexterity } = adept.fighter.combatant.traits;
    this.medicine = medicine;
    this.unhurtSkill = medicine * 10_000 + wits + dexterity;
  }

  reset(): void {
    this.task = this.patient = null;
    this.holding = false;
  }

  /** Medicine first, and then the rest of her pools for treating. */
  get skill(): number {
    return this.unhurtSkill - 2 * (this.adept.fighter.body?.penalty ?? 0);
  }

  get trained(): boolean {
    return this.medicine > 0;
  }

  /** The bleeding that she was working on hasn't stopped since. */
  get current(): boolean {
    return this.patient?.wounds.bout === this.bout;
  }
}

/** One way of giving first aid. */
export interface Method {
  needsAid(patient: Patient): boolean;
  /** Gives tasks to the ward's free aiders. Patients come nearest to death first. */
  assign(patients: Patient[]): void;
  /** Her task's time is up. */
  finish(aider: Aider, patient: Patient): void;
}

/** Where one side's aiders work. */
export class Ward {
  /** Those who have offered to aid on this tick and have no task yet, the best medic first. */
  readonly free = emptyList<Aider>();
  readonly busy = emptyList<Aider>();
  readonly rules: Rules['aid'];
  private readonly targetNumber: number;
  private readonly skillRoll: SkillRoll;

  constructor(
    readonly arena: Arena,
    private readonly essence: EssenceRules,
    rules: Rules,
  ) {
    this.rules = rules.aid;
    this.skillRoll = new SkillRoll(arena);
    this.targetNumber = rules.dice.targetNumber;
  }

  begin(aider: Aider, task: AidTask, patient: Patient, until: number): void {
    const { arena } = this;
    if (aider.patient !== patient || !aider.current) aider.nextStep = null;
    aider.task = task;
    aider.patient = patient;
    aider.bout = patient.wounds.bout;
    aider.until = until;
    patient.hands.push(aider);
    remove(this.free, aider);
    this.busy.push(aider);
    arena.wakeAt(until);
    if (arena.watched && task !== 'staunch')
      arena.tell(aider.adept.fighter, { kind: 'aid-begins', step: task, target: patient.adept.fighter.index, until });
  }

  release(aider: Aider): void {
    const { patient } = aider;
    if (patient === null || aider.task === null) return;
    patient.body.catchUp(this.arena.tick);
    if (aider.holding && aider.current) patient.wounds.holders--;
    remove(patient.hands, aider);
    remove(this.busy, aider);
    aider.task = null;
    aider.holding = false;
  }

  /** Call this before anything that changes a patient. */
  touch(patient: Patient): void {
    // Her untended copy has no Charms, so while hers could still save her, aid gets no credit.
    if (patient.tended || (patient.adept.charms.mendsHerself && !patient.body.down)) return;
    patient.untended.copy(patient.body, this.arena.tick);
    patient.tended = true;
  }

  /** Rolls an Attribute + Medicine for her task, and on a success does what it was for. */
  attempt(aider: Aider, attribute: Trait, difficulty: number, onSuccess: () => void, helpers = 0): boolean {
    const { adept, medicine, patient, task } = aider;
    const { combatant, body } = adept.fighter;
    const { skillRoll, essence } = this;
    if (patient === null || task === null) return false;
    // A Charm may mend her, even if the roll fails.
    if (!adept.charms.on.aid.empty) this.touch(patient);
    const dots = (attribute === 'strength' ? combatant.staunching : null) ?? combatant.traits[attribute];
    const dice = dots + medicine + helpers - (body?.penalty ?? 0);
    const mostCharmDice = essence.mostDice(combatant, dots, medicine);
    const succeeds = skillRoll.succeeds(adept, {
      trigger: 'aid',
      dice,
      mostCharmDice,
      targetNumber: this.targetNumber,
      difficulty,
      patient: patient.adept,
    });
    if (succeeds) {
      this.touch(patient);
      onSuccess();
      this.arena.checkOn(patient.adept.fighter);
    }
    if (this.arena.watched) {
      this.arena.tell(adept.fighter, {
        kind: 'aid',
        step: task,
        target: patient.adept.fighter.index,
        condition: patient.adept.fighter.condition,
        ...skillRoll.check,
      });
    }
    return succeeds;
  }
}

export function difficultyOf({ difficulty, mostDifficulty }: AidStep, wound: number): number {
  const uncapped = difficulty === 'wound' ? wound : difficulty;
  return mostDifficulty === 'none' ? uncapped : Math.min(uncapped, mostDifficulty);
}

export function isFree({ task }: Aider): boolean {
  return task === null;
}
