import type { Arena, Extension } from '../fight/arena.js';
import { type Fighter, Status } from '../fight/fighter.js';
import { GroupStat } from '../fight/score.js';
import { type Rules, targetNumberOf } from '../game/rules.js';
import { Adept } from './adept.js';
import { Casualties } from './casualties.js';
import type { EssenceRules } from './essence-rules.js';
import type { Member } from './member.js';
import { conditionOf } from './move.js';
import { Repertoire } from './repertoire.js';
import type { Reader } from './situation.js';
import { SkillRoll } from './skill-roll.js';

/** Everyone in a fight as an `Adept`, and the choices that are the same in both systems. */
export class Company implements Extension {
  /** By side. */
  readonly casualties: Casualties[];
  /** By fighter. */
  readonly adepts: Adept[];
  /** The sides on which a condition of someone's may be asked as she rolls to clot. */
  private readonly watchful: Casualties[];
  private readonly yields: (Reader | null)[];
  private readonly flees: (Reader | null)[];

  constructor(
    private readonly arena: Arena<Member>,
    rules: Rules,
    readonly essence: EssenceRules,
  ) {
    const sides: Fighter[][] = [];
    for (const fighter of arena.fighters) {
      sides[fighter.side] ??= [];
      sides[fighter.side].push(fighter);
    }
    this.casualties = sides.map((members) => new Casualties(members));
    const repertoires: Repertoire[] = [];
    this.adepts = arena.fighters.map((fighter) => {
      const { combatant, group, side } = fighter;
      repertoires[group] ??= new Repertoire(combatant, essence);
      fighter.adept = new Adept(fighter, repertoires[group], essence, arena, rules, this.casualties[side]);
      return fighter.adept;
    });
    const asks = ({ combatant }: Fighter): boolean =>
      combatant.charms.some((charm) => charm.trigger.includes('clot') && charm.if !== null);
    this.watchful = this.casualties.filter((_, side) => sides[side].some(asks));
    this.yields = arena.fighters.map(({ combatant }) => conditionOf(combatant.tactics.yield));
    this.flees = arena.fighters.map(({ combatant }) => conditionOf(combatant.tactics.flee));
    for (const adept of this.adepts) this.helpToClot(adept, rules);
  }

  reset(): void {
    for (const adept of this.adepts) adept.reset();
    for (const side of this.casualties) side.reset();
  }

  /** What she sees mustn't depend on who is listed before her. */
  beforeUpkeep(): void {
    for (let i = 0; i < this.watchful.length; i++) this.watchful[i].upkeep(this.arena.tick);
  }

  record(): void {
    for (const adept of this.adepts) adept.record();
  }

  drop(fighter: Fighter): void {
    const { status, column, side } = fighter;
    this.casualties[side].note(fighter);
    if (status !== Status.down)
      this.arena.score.add(column + (status === Status.fled ? GroupStat.fled : GroupStat.yielded), 1);
  }

  /** The foe that her tactics speak of outside an attack. */
  targetOf({ target }: Member): Adept | null {
    return target?.standing ? target.adept : null;
  }

  /** Whether she stays in the fight, yields or flees. */
  resolve(fighter: Member): Status {
    const { index, adept } = fighter;
    if (this.flees[index] === null && this.yields[index] === null) return Status.standing;
    if (adept.holds(this.flees[index], this.targetOf(fighter))) return Status.fled;
    return adept.holds(this.yields[index], this.targetOf(fighter)) ? Status.yielded : Status.standing;
  }

  private helpToClot(adept: Adept, rules: Rules): void {
    const { fighter } = adept;
    const { combatant, body } = fighter;
    if (body === null || (adept.charms.on.clot.empty && adept.charms.rerolls.clot.empty)) return;
    const { difficulty, targetNumber } = rules.bleeding.clot;
    const mostCharmDice = this.essence.mostDice(combatant, combatant.traits.stamina, combatant.traits.resistance);
    const attempt = {
      trigger: 'clot' as const,
      dice: 0,
      mostCharmDice,
      targetNumber: targetNumberOf(targetNumber, rules),
      difficulty,
      patient: adept,
    };
    // Her own, since a condition of hers may set off an ally's clot roll in the middle of it.
    const roll = new SkillRoll(this.arena);
    body.clotHelp = (dice) => {
      attempt.dice = dice;
      const clots = roll.succeeds(adept, attempt);
      if (this.arena.watched) this.arena.tell(fighter, { kind: 'clot-roll', ...roll.check });
      return clots;
    };
  }
}
