import { Influence } from '../charms/influence.js';
import type { Arena } from '../fight/arena.js';
import type { Rules } from '../game/rules.js';
import { NEVER } from '../health/bleeding.js';
import type { ExaltedFighter } from './fighter.js';

const STUNNED = new Influence('stunned', { dice: -2 });
export const PRONE = new Influence('prone', { successes: -1 });
const KNOCKDOWN_DIFFICULTY = 2;

/** What a heavy hit does besides its damage. Like the damage, it shows from the next tick. */
export class Shock {
  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly rules: Rules['combat'],
  ) {}

  follow(attacker: ExaltedFighter, target: ExaltedFighter, raw: number, levels: number): void {
    const { tick } = this.arena;
    const { lastings } = target.adept;
    const { stamina, resistance, dexterity, athletics } = target.combatant.traits;
    if (levels >= target.body.left) return;

    if (this.rules.stun && levels > stamina && this.fails(target, 'stun', stamina + resistance, levels - stamina)) {
      lastings.lay(
        STUNNED,
        1,
        tick + 1,
        attacker.nextAction > tick ? attacker.nextAction : tick + attacker.weaponSpeed,
      );
    }
    if (!this.rules.knockdown || raw <= stamina + resistance || lastings.has(PRONE, tick)) return;
    const footing = Math.max(dexterity, stamina) + Math.max(athletics, resistance);
    if (this.fails(target, 'knockdown', footing, KNOCKDOWN_DIFFICULTY)) lastings.lay(PRONE, 1, tick + 1, NEVER);
  }

  private fails(target: ExaltedFighter, kind: 'stun' | 'knockdown', dice: number, difficulty: number): boolean {
    const { arena } = this;
    const successes = target.pools.roll(dice, arena.fortune.skill.draw());
    if (arena.watched) arena.tell(target, { kind, dice, successes, difficulty });
    return successes < difficulty;
  }
}
