import { type Combatant, isExtra } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import { Blow, Protection } from '../health/damage.js';
import type { Condition, Health } from '../health/health.js';
import type { Post, Squad, Team } from './formation.js';

/** Where a fighter stands in the scenario's listing, and on the score sheet. */
export interface Seat extends Post {
  combatant: Combatant;
  /** Her place among all fighters. */
  index: number;
  side: number;
  group: number;
  column: number;
}

export enum Status {
  standing,
  down,
  yielded,
  fled,
}

/** Someone who is told whenever a fighter's health or status may have changed. */
export interface Onlooker {
  note(fighter: Fighter): void;
}

/** One member of a group, in a fight. Each system adds what its rules need. */
export class Fighter {
  readonly combatant: Combatant;
  readonly index: number;
  readonly side: number;
  readonly group: number;
  readonly column: number;
  readonly team: Team;
  readonly squad: Squad;
  readonly bit: number;
  /** The room that she takes on her target: 1, or with a ranged weapon 0. */
  readonly room: number;
  readonly extra: boolean;
  readonly picksFirst: boolean;
  /** 1 if she picks the weakest target, −1 if the strongest, or else 0. */
  readonly leaning: number;
  readonly blow: Blow;
  readonly protection: Protection;
  onlooker: Onlooker | null = null;

  status = Status.standing;
  /** The tick or round, from 1, in which she went down. 0 if she began so. */
  fellAt = 0;
  target: this | null = null;
  /** Standing close attackers who have her as their target. */
  crowd = 0;

  attacks = 0;
  hits = 0;
  stoppedByHardness = 0;
  harmlessHits = 0;
  damageDealt = 0;
  hitsTaken = 0;
  damageTaken = 0;
  /** While she stood, she took a hit that would have put her down from unhurt. */
  felledAtOnce = false;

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
    this.team = seat.team;
    this.squad = seat.squad;
    this.bit = seat.bit;
    this.room = seat.combatant.weapon.tags.includes('ranged') ? 0 : 1;
    this.extra = isExtra(seat.combatant);
    const { target } = seat.combatant.tactics;
    this.picksFirst = target === 'first';
    this.leaning = target === 'weakest' ? 1 : target === 'strongest' ? -1 : 0;
    this.blow = new Blow(seat.combatant, rules);
    this.protection = new Protection(seat.combatant, rules);
  }

  get standing(): boolean {
    return this.status === Status.standing;
  }

  /** She has yielded or fled. */
  get left(): boolean {
    return this.status > Status.down;
  }

  /** Forgets the last fight. Every field that a fight changes is here. */
  reset(): void {
    this.status = Status.standing;
    this.target = null;
    this.crowd = this.attacks = this.hits = this.stoppedByHardness = this.harmlessHits = 0;
    this.damageDealt = this.hitsTaken = this.damageTaken = 0;
    this.felledAtOnce = false;
    this.health.restore(this.combatant.wounds);
  }

  /** Takes on the wounds that she had in an earlier scene, whose clock ran for so many ticks. */
  carry(earlier: this, elapsed: number): void {
    if (this.body !== null && earlier.body !== null) this.body.carry(earlier.body, elapsed);
  }

  /** Down is final for the fight, however much she is healed. */
  get condition(): Condition {
    const { condition } = this.health;
    return { ...condition, down: condition.down || this.status === Status.down };
  }

  countHit(target: Fighter, harm: number): void {
    this.hits++;
    target.hitsTaken++;
    if (harm === 0) {
      this.harmlessHits++;
      return;
    }
    this.damageDealt += harm;
    target.damageTaken += harm;
    if (harm >= target.health.downAt && target.standing) target.felledAtOnce = true;
  }
}
