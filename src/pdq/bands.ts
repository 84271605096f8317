import type { FirstAid } from '../aid/first-aid.js';
import { stepsFor } from '../charms/boost.js';
import type { Company } from '../charms/company.js';
import { conditionOf } from '../charms/move.js';
import type { Reader } from '../charms/situation.js';
import type { Arena } from '../fight/arena.js';
import type { PdqFighter } from './fighter.js';

/** Coordinated attacks. Each round, those of a side who want to join in give up their turns for their best attacker. */
export class Bands {
  /** For each side, those who ever would. */
  private readonly sides: PdqFighter[][] = [];
  /** By fighter. */
  private readonly conditions: (Reader | null)[];
  /** Room for those of a side who are willing this round, the best attacker first. */
  private readonly willing: PdqFighter[][];

  /** @param size The most in a band: as many as have room around one foe. */
  constructor(
    private readonly arena: Arena<PdqFighter>,
    private readonly company: Company,
    private readonly aid: FirstAid | null,
    private readonly size: number,
  ) {
    const { fighters } = arena;
    this.conditions = fighters.map(({ combatant }) => conditionOf(combatant.tactics.coordinate));
    for (const fighter of fighters) {
      this.sides[fighter.side] ??= [];
      if (this.conditions[fighter.index] !== null) this.sides[fighter.side].push(fighter);
    }
    this.willing = this.sides.map((side) => [...side]);
  }

  form(): void {
    for (let side = 0; side < this.sides.length; side++) {
      const willing = this.willing[side];
      const count = this.lineUp(this.sides[side], willing);
      const leaders = stepsFor(count, this.size);
      // Each joins the one who is as many places ahead as there are bands.
      for (let i = leaders; i < count; i++) {
        const ahead = willing[i - leaders];
        ahead.nextHelper = willing[i];
        willing[i].leader = ahead.leader ?? ahead;
        // She makes no attack of her own, and so leaves room for her leader's.
        this.arena.field.aim(willing[i], null);
      }
    }
  }

  /** Returns how many are willing. */
  private lineUp(side: PdqFighter[], willing: PdqFighter[]): number {
    let count = 0;
    for (let i = 0; i < side.length; i++) {
      const fighter = side[i];
      fighter.leader = fighter.nextHelper = null;
      fighter.hasHelped = false;
      if (!this.isWilling(fighter)) continue;
      let place = count++;
      for (; place > 0 && willing[place - 1].ranks.mods.attack < fighter.ranks.mods.attack; place--)
        willing[place] = willing[place - 1];
      willing[place] = fighter;
    }
    return count;
  }

  /** Those of her helpers who still stand, and have room, join her on this target. */
  gather(leader: PdqFighter, target: PdqFighter): void {
    const { field } = this.arena;
    leader.helpers = leader.kin = 0;
    // A helper whose leader has fallen attacks alone.
    if (leader.leader !== null) return;
    for (let helper = leader.nextHelper; helper !== null; helper = helper.nextHelper) {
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
