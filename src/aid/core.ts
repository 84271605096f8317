import { NEVER } from '../health/bleeding.js';
import { type Aider, difficultyOf, type Method, type Patient, type Ward } from './ward.js';

/** The levels of her worst wound that nobody is binding, or 0. */
function worstUnclaimed({ wounds: { levels }, hands }: Patient): number {
  let worst = 0;
  for (const wound of levels) {
    if (wound <= worst) continue;
    let spare = 0;
    for (const other of levels) if (other === wound) spare++;
    for (const aider of hands) if (aider.task === 'bind' && aider.wound === wound) spare--;
    if (spare > 0) worst = wound;
  }
  return worst;
}

/** The rulebook's first aid: binding wound by wound, and stabilising the dying. */
export class CoreAid implements Method {
  constructor(private readonly ward: Ward) {}

  needsAid({ body }: Patient): boolean {
    return body.bleeding || body.clockRunsOutAt < NEVER;
  }

  assign(patients: Patient[]): void {
    const { ward } = this;
    const { free } = ward;
    const { tick } = ward.arena;
    for (let i = 0; i < patients.length && free.length > 0; i++) {
      const patient = patients[i];
      if (patient.body.clockRunsOutAt >= NEVER || patient.count('stabilize') > 0) continue;
      const medic = free[0];
      // A failure kills, so she waits by the patient for the last chance.
      ward.begin(medic, 'stabilize', patient, Math.max(tick + 1, patient.deathAt - 1));
      if (patient.deathAt === tick + 1) this.finish(medic, patient);
    }
    // The best medic takes the worst wound.
    for (let i = 0; i < patients.length && free.length > 0;) {
      const wound = worstUnclaimed(patients[i]);
      if (wound === 0) i++;
      else {
        free[0].wound = wound;
        ward.begin(free[0], 'bind', patients[i], tick + ward.rules.bind.ticks);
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
    if (body.deathAt(arena.tick) !== arena.tick + 1) return;
    const dying = body.lethal - body.track.boxes;
    const lives = ward.attempt(aider, 'wits', ward.rules.stabilize.difficulty + dying, () =>
      body.heal(body.lethal - Math.min(body.lethal, body.track.boxes), arena.tick),
    );
    if (lives || body.clockRunsOutAt >= NEVER) return;
    ward.touch(patient);
    body.succumb(arena.tick);
    arena.checkOn(patient.adept.fighter);
    if (arena.watched) arena.tell(patient.adept.fighter, { kind: 'mend', condition: body.condition });
  }
}
