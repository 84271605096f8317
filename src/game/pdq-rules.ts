/** The settings of PDQ and its conversion. docs/pdq.md and docs/scenes.md say what each means. */
import type { Rank } from './combatant.js';
import type { AttunementRules, CreationRules, PoolRules } from './creation.js';
import type { Activity } from './scene.js';

export const WHICH_MODS = ['current', 'undamaged'] as const;
export type WhichMods = (typeof WHICH_MODS)[number];

export interface PdqRules {
  dice: number;
  topRank: Rank;
  multiAttackPenalty: number;
  sameTargetPenalty: number | 'same';
  armorLike: number | 'all';
  armorLikeDrop: number;
  extraRanks: number;
  harm: 'ranks' | 'track';
  roundTicks: number;
  /** The TN of an Average task. */
  targetNumber: number;
  defense: 'rolled' | 'target-number';
  shifts: { size: number; most: number | 'none'; stance: number; helper: number };
  stunts: {
    ordinary: { shifts: number; motes: number };
    exceptional: { shifts: number; motes: number; damageRanks: number; failureDice: number };
  };
  specialMoves: { shifts: number; perRoll: number };
  /** The most that Charms may add to a roll, in points. The last two are for the Dragon-Blooded. */
  cap: { perMod: number; mods: WhichMods; perSpecialMove: number; perHelper: number };
  charms: {
    perRound: number | 'essence' | 'any';
    defenses: 'each' | 'once' | 'free';
    comboRanks: number;
    reroll: 'after' | 'before';
  };
  pools: PoolRules;
  attunement: AttunementRules;
  creation: CreationRules;

  sceneMods: WhichMods;
  recovery: { dice: number; healers: 'best' | 'own'; caste: boolean; onTrack: 'healing-times' | 'ranks' };
  motesPerHour: Record<Activity, number>;
  /** All are for each point of its MOD. */
  manse: { multiple: number; active: number; hearthstone: number; hearthstoneActive: number; stacks: boolean };
  motivation: { xp: number; motesPerEssence: number; dice: number; failureMultiple: number };
  curse: { mod: number; limit: number; breaksAt: number; resetsTo: number };
  tell: { natural: number; shifted: number };
}
