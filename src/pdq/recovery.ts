/** The conversion's rules for getting ranks and motes back between fights. */
import { D6, totalOf } from '../dice/odds.js';
import type { Roll } from '../dice/roll.js';
import { type Combatant, isExalt } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';
import type { Activity } from '../game/scene.js';
import type { PdqFighter } from './fighter.js';
import { hasUse, isOwned, modOf } from './qualities.js';
import { rollOf } from './rolls.js';

/** The Damage Ranks that a scene's end gives back. */
export class RecoveryRoll {
  private readonly dice: Roll;
  private readonly healers: PdqFighter[];
  /** By fighter. */
  private readonly healing: number[][];
  private readonly castes: number[][];
  /** By side, or where each is left to her own healing, by fighter. */
  private readonly skills: number[];
  private readonly shared: boolean;

  constructor(
    fighters: readonly PdqFighter[],
    private readonly rules: PdqRules,
  ) {
    this.dice = rollOf(totalOf(rules.recovery.dice, D6));
    this.healing = fighters.map(({ ranks }) => ranks.mods.sheet.those((one) => hasUse(one, 'healing') && isOwned(one)));
    this.castes = fighters.map(({ ranks, combatant }) =>
      rules.recovery.caste && isExalt(combatant) ? ranks.mods.sheet.usedFor('caste') : [],
    );
    this.shared = rules.recovery.healers === 'best';
    this.skills = fighters.map(() => 0);
    this.healers = fighters.filter(({ index }) => this.healing[index].length > 0);
  }

  /** Only those who aren't down can heal, and nobody need accept the help of a Poor healer. */
  findHealers(): void {
    const { healers, skills } = this;
    for (let i = 0; i < healers.length; i++) skills[this.placeOf(healers[i])] = 0;
    for (let i = 0; i < healers.length; i++) {
      const { health, ranks, index } = healers[i];
      const place = this.placeOf(healers[i]);
      if (!health.down)
        skills[place] = Math.max(skills[place], ranks.mods.sum(this.healing[index], this.rules.sceneMods));
    }
  }

  damageRanks(fighter: PdqFighter, draw: number): number {
    const caste = fighter.ranks.mods.sum(this.castes[fighter.index], this.rules.sceneMods);
    return Math.max(0, this.dice.outcome(draw) + this.skills[this.placeOf(fighter)] + caste);
  }

  private placeOf({ side, index }: PdqFighter): number {
    return this.shared === true ? side : index;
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
