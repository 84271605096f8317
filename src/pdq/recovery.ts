/** The conversion's rules for getting ranks and motes back between fights. */
import { D6, totalOf } from '../dice/odds.js';
import { Roll } from '../dice/roll.js';
import { type Combatant, isExalt } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';
import type { Activity } from '../game/scene.js';
import type { PdqFighter } from './fighter.js';
import { hasUse, isOwned, modOf } from './qualities.js';

/** The Damage Ranks that a scene's end gives back. */
export class RecoveryRoll {
  private readonly dice: Roll;
  /** By fighter. */
  private readonly healing: number[][];
  private readonly castes: number[][];
  private readonly ownSkill: Int32Array;
  /** By side. */
  private readonly bestSkill: Int32Array;

  constructor(
    private readonly fighters: readonly PdqFighter[],
    private readonly rules: PdqRules,
  ) {
    this.dice = new Roll(totalOf(rules.recovery.dice, D6));
    this.healing = fighters.map(({ ranks }) => ranks.mods.sheet.those((one) => hasUse(one, 'healing') && isOwned(one)));
    this.castes = fighters.map(({ ranks, combatant }) =>
      rules.recovery.caste && isExalt(combatant) ? ranks.mods.sheet.usedFor('caste') : [],
    );
    this.ownSkill = new Int32Array(fighters.length);
    this.bestSkill = new Int32Array(fighters[fighters.length - 1].side + 1);
  }

  /** Only those who aren't down can heal, and nobody need accept the help of a Poor healer. */
  findHealers(): void {
    const { fighters, ownSkill, bestSkill } = this;
    bestSkill.fill(0);
    for (let i = 0; i < fighters.length; i++) {
      const { health, ranks, side } = fighters[i];
      ownSkill[i] = health.down ? 0 : Math.max(0, ranks.mods.sum(this.healing[i], this.rules.sceneMods));
      bestSkill[side] = Math.max(bestSkill[side], ownSkill[i]);
    }
  }

  damageRanks(index: number, draw: number): number {
    const { recovery, sceneMods } = this.rules;
    const { side, ranks } = this.fighters[index];
    const skill = recovery.healers === 'best' ? this.bestSkill[side] : this.ownSkill[index];
    return Math.max(0, this.dice.outcome(draw) + skill + ranks.mods.sum(this.castes[index], sceneMods));
  }
}

/** Her best Manse counts, at its undamaged MOD. */
export function motesPerHour(
  { qualities, hearthstone }: Combatant,
  { activity, inManse }: { activity: Activity; inManse: boolean },
  { motesPerHour: rates, manse }: PdqRules,
): number {
  const mod = Math.max(0, ...qualities.filter((quality) => hasUse(quality, 'manse')).map(({ rank }) => modOf(rank)));
  const active = activity === 'active';
  const usual = rates[activity];
  const indoors = inManse ? Math.max(usual, mod * (active ? manse.active : usual * manse.multiple)) : usual;
  const stone = hearthstone ? mod * (active ? manse.hearthstoneActive : manse.hearthstone) : 0;
  return manse.stacks ? indoors + stone : Math.max(indoors, usual + stone);
}
