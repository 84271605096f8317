import { NEVER } from '../health/bleeding.js';
import { type Aider, difficultyOf, isFree, type Method, type Patient, type Ward } from './ward.js';

/** The rulebook's first aid: binding wound by wound, and stabilising the dying. */
export class CoreAid implements Method {
  constructor(private readonly ward: Ward) {}

  needsAid({ body }: Patient): boolean {
    return body.bleeding || body.clockRunsOutAt < NEVER;
  }

  assign(patients: Patient[], free: Aider[]): void {
    const { ward } = this;
    const { tick } = ward.arena;
    for (const patient of patients) {
      const runsOutAt = patient.body.clockRunsOutAt;
      const medic = runsOutAt < NEVER && patient.count('stabilize') === 0 ? free.find(isFree) : undefined;
      // A failure kills, so she waits by the patient for the last chance.
      if (medic) ward.begin(medic, 'stabilize', patient, Math.max(tick + 1, runsOutAt - 1));
      if (medic && runsOutAt === tick + 1) this.finish(medic, patient);
    }
    for (const patient of patients) {
      const unclaimed = [...patient.wounds.levels];
      for (const { task, wound } of patient.hands)
        if (task === 'bind' && unclaimed.includes(wound)) unclaimed.splice(unclaimed.indexOf(wound), 1);
      // The best medic takes the worst wound.
      for (const wound of unclaimed.sort((a, b) => b - a)) {
        const aider = free.find(isFree);
        if (aider === undefined) return;
        ward.begin(aider, 'bind', patient, tick + ward.rules.bind.ticks);
        aider.wound = wound;
      }
    }
  }

  finish(aider: Aider, patient: Patient): void {
    if (aider.task === 'stabilize') this.stabilize(aider, patient);
    else {
      const { levels } = patient.wounds;
      this.ward.attempt(aider, 'wits', difficultyOf(this.ward.rules.bind, aider.wound), () => {
        if (levels.length <= 1) patient.body.stopBleeding();
        else levels.splice(levels.indexOf(aider.wound), 1);
      });
    }
  }

  private stabilize(aider: Aider, patient: Patient): void {
    const { ward } = this;
    const { arena } = ward;
    const { body } = patient;
    if (body.clockRunsOutAt !== arena.tick + 1) return;
    const dying = body.lethal - body.track.boxes;
    const lives = ward.attempt(aider, 'wits', ward.rules.stabilize.difficulty + dying, () =>
      body.heal(body.lethal - Math.min(body.lethal, body.track.boxes), arena.tick),
    );
    if (lives || body.clockRunsOutAt >= NEVER) return;
    ward.touch(patient);
    body.succumb(arena.tick);
    if (arena.watched) arena.tell(patient.adept.fighter, { kind: 'mend', condition: body.condition });
  }
}
