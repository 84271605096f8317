import type { Combatant } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { Blow, Protection } from '../health/damage.js';
import type { Health } from '../health/health.js';

export const NOBODY = -1;

/** Where a fighter stands in the scenario's listing, and on the score sheet. */
export interface Seat {
  combatant: Combatant;
  /** Her place among all fighters. */
  index: number;
  side: number;
  group: number;
  column: number;
}

/** One member of a group, in a fight. Each system adds what its rules need. */
export class Fighter {
  readonly combatant: Combatant;
  readonly index: number;
  readonly side: number;
  readonly group: number;
  readonly column: number;
  /** A close attacker needs room on her target. */
  readonly close: boolean;
  readonly picksFirst: boolean;
  readonly blow: Blow;
  readonly protection: Protection;

  standing = true;
  /** The index of her target, or `NOBODY`. */
  target = NOBODY;
  /** Standing close attackers who have her as their target. */
  crowd = 0;
  oneHitDown = false;

  /** @param body Her health, where that is a track. Null where harm costs ranks. */
  constructor(
    seat: Seat,
    readonly health: Health,
    readonly body: Body | null,
    rules: Rules,
  ) {
    this.combatant = seat.combatant;
    this.index = seat.index;
    this.side = seat.side;
    this.group = seat.group;
    this.column = seat.column;
    this.close = !seat.combatant.weapon.tags.includes('ranged');
    this.picksFirst = seat.combatant.tactics.target === 'first';
    this.blow = new Blow(seat.combatant, rules);
    this.protection = new Protection(seat.combatant, rules);
  }
}
