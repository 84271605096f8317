import type { FirstAid } from '../aid/first-aid.js';
import type { Company } from '../charms/company.js';
import { conditionOf } from '../charms/move.js';
import type { Reader } from '../charms/situation.js';
import type { Arena } from '../fight/arena.js';
import type { PdqFighter } from './fighter.js';

const bestFirst = (a: PdqFighter, b: PdqFighter): number => b.ranks.mods.attack - a.ranks.mods.attack;

/** Coordinated attacks. Each round, those of a side who want to join in give up their turns for their best attacker. */
export class Bands {
  /** For each side, those who ever would. */
  private readonly sides: PdqFighter[][] = [];
  /** By fighter. */
  private readonly conditions: (Reader | null)[];
  private readonly helpers: PdqFighter[][];

  /** @param size The most in a band: as many as have room around one foe. */
  constructor(
    private readonly arena: Arena<PdqFighter>,
    private readonly company: Company,
    private readonly aid: FirstAid | null,
    private readonly size: number,
  ) {
    const { fighters } = arena;
    this.conditions = fighters.map(({ combatant }) => conditionOf(combatant.tactics.coordinate));
    this.helpers = fighters.map(() => []);
    for (const fighter of fighters) {
      this.sides[fighter.side] ??= [];
      if (this.conditions[fighter.index] !== null) this.sides[fighter.side].push(fighter);
    }
  }

  form(): void {
    for (const side of this.sides) {
      for (const fighter of side) {
        fighter.leader = null;
        fighter.hasHelped = false;
        this.helpers[fighter.index].length = 0;
      }
      const willing = side.filter((fighter) => this.isWilling(fighter)).sort(bestFirst);
      const leaders = Math.ceil(willing.length / this.size);
      for (let i = leaders; i < willing.length; i++) {
        const leader = willing[i % leaders];
        willing[i].leader = leader;
        this.helpers[leader.index].push(willing[i]);
        // She makes no attack of her own, and so leaves room for her leader's.
        this.arena.field.aim(willing[i], null);
      }
    }
  }

  /** Those of her helpers who still stand, and have room, join her on this target. */
  gather(leader: PdqFighter, target: PdqFighter): void {
    const { field } = this.arena;
    leader.helpers = leader.kin = 0;
    for (const helper of this.helpers[leader.index]) {
      if (!helper.standing || !field.hasRoom(target, helper)) continue;
      field.aim(helper, target);
      helper.hasHelped = true;
      leader.helpers++;
      leader.kin += Number(helper.dragonBlooded);
    }
  }

  private isWilling(fighter: PdqFighter): boolean {
    const { company } = this;
    if (!fighter.standing || this.aid?.busyFor(fighter) || this.aid?.isCalled(fighter)) return false;
    return fighter.adept.holds(this.conditions[fighter.index], company.targetOf(fighter));
  }
}
