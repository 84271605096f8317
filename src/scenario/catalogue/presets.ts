import { INCAP } from '../../game/combatant.js';
import type { VariantEntry } from '../schema/scenario.js';
import { ATTUNEMENT, CREATION, POOLS } from './creation.js';

/**
 * The presets, as a scenario's rule sets are once they have been read, so that no start has to read them.
 * A wound level is its penalty, with no minus. `core` gives every setting.
 */
const core: VariantEntry = {
  name: 'core',
  system: 'exalted',
  dice: { targetNumber: 7, attackTargetNumber: 'same', damageTargetNumber: 7 },
  combat: { maxAttackers: 5, combos: 'free', stun: false, knockdown: false },
  stunts: { regain: 'best', motesPerPoint: 2 },
  damage: { minimum: 1, piercing: 'minus-four', extras: 'fixed' },
  health: {
    levels: [0, 1, 1, 2, 2, 4, INCAP],
    multiplier: 1,
    oxBodyMultiplier: 1,
    dying: 3,
    dyingClock: 5,
    downAt: 'first-incap',
    extras: { levels: [0, 3, INCAP], dying: 0 },
  },
  bleeding: {
    enabled: true,
    from: 0,
    intervals: {
      minus0: 'stamina-minutes',
      minus1: 'stamina-minutes',
      minus2: 'stamina-minutes',
      minus3: 'stamina-minutes',
      minus4: 'stamina-minutes',
      incap: 'stamina-minutes',
    },
    internal: false,
    clot: { who: 'exalts', difficulty: 2, targetNumber: 'same', every: 'tick', woundPenalty: true, whileDown: true },
  },
  aid: {
    method: 'core',
    diagnose: { ticks: 1, difficulty: 'wound', mostDifficulty: 4 },
    plan: { ticks: 1, difficulty: 'wound', mostDifficulty: 4 },
    operate: { ticks: 6, difficulty: 'wound', mostDifficulty: 4, cut: 1 },
    staunch: { ticks: 5, difficulty: 'wound', mostDifficulty: 'none', mostHands: 6 },
    bind: { ticks: 5, difficulty: 'wound', mostDifficulty: 'none' },
    stabilize: { difficulty: 5 },
  },
  healing: {
    exalts: { bashing: 3, minus0: 6, minus1: 48, minus2: 96, minus3: 96, minus4: 168, incap: 168 },
    mortals: { bashing: 12, minus0: 24, minus1: 168, minus2: 336, minus3: 336, minus4: 720, incap: 720 },
  },
  rest: { motesPerHour: { active: 0, resting: 4, relaxed: 8 }, willpower: 'conviction' },
  pdq: {
    dice: 3,
    topRank: 'epic',
    multiAttackPenalty: 4,
    sameTargetPenalty: 'same',
    armorLike: 2,
    harm: 'ranks',
    roundTicks: 5,
    targetNumber: 11,
    armorLikeDrop: 1,
    extraRanks: 1,
    defense: 'rolled',
    shifts: { size: 2, most: 'none', stance: 1, helper: 1 },
    stunts: { ordinary: { shifts: 1, motes: 1 }, exceptional: { shifts: 2, motes: 3, damageRanks: 1, failureDice: 1 } },
    specialMoves: { shifts: 1, perRoll: 1 },
    cap: { perMod: 1, mods: 'current', perSpecialMove: 2, perHelper: 2 },
    charms: { perRound: 'essence', defenses: 'each', comboRanks: 1, reroll: 'after' },
    sceneMods: 'current',
    recovery: { dice: 1, healers: 'best', caste: true, onTrack: 'healing-times' },
    motesPerHour: { active: 0, resting: 2, relaxed: 3 },
    manse: { multiple: 1, active: 1, hearthstone: 1, hearthstoneActive: 0.5, stacks: false },
    motivation: { xp: 1, motesPerEssence: 2, dice: 1, failureMultiple: 2 },
    curse: { mod: -2, limit: 1, breaksAt: 10, resetsTo: 0 },
    tell: { natural: 19, shifted: 15 },
    pools: POOLS,
    attunement: ATTUNEMENT,
    creation: CREATION,
  },
};

/** The one Charm that both games have, and that differs between them. */
const pdq: VariantEntry = {
  system: 'pdq',
  set: { 'charms.fire-and-stones-strike': { effect: { damageDice: 0, damage: 2 }, upTo: 'mod' } },
};

export const PRESETS: VariantEntry[] = [
  core,
  {
    name: 'rocket-tag',
    extends: 'core',
    damage: { minimum: 'essence' },
    health: {
      multiplier: 3,
      oxBodyMultiplier: 5,
      dyingClock: 'never',
      extras: { levels: [0, 1, 2, 3, 4, INCAP, INCAP] },
    },
    bleeding: {
      from: 1,
      intervals: { minus0: 'never', minus1: 60, minus2: 'turn', minus3: 'turn', minus4: 'action', incap: 1 },
      internal: true,
      clot: { who: 'all' },
    },
    aid: { method: 'rocket-tag' },
  },
  {
    name: 'pre-errata',
    extends: 'core',
    damage: { minimum: 'essence', piercing: 'halve' },
    combat: { combos: 'known' },
    stunts: { regain: 'each' },
    set: {
      'charms.seven-shadow-evasion.cost.motes': 3,
      'charms.heavenly-guardian-defense.cost.motes': 4,
      'charms.adamant-skin-technique.cost.motes': 4,
      'charms.flowing-body-evasion.cost.motes': 4,
      'charms.spirit-strengthens-the-skin.effect': { lessDice: 0, lessDamage: 1 },
    },
  },
  { name: 'pdq-exalted', extends: 'core', ...pdq },
  {
    name: 'pdq-classic',
    extends: 'pdq-exalted',
    pdq: {
      dice: 2,
      topRank: 'master',
      multiAttackPenalty: 2,
      armorLike: 'all',
      targetNumber: 7,
      tell: { natural: 15, shifted: 11 },
    },
  },
  { name: 'pdq-core-track', extends: 'pdq-exalted', pdq: { harm: 'track' } },
  { name: 'pdq-rocket-tag', extends: 'rocket-tag', ...pdq, pdq: { harm: 'track' } },
];

export const PRESET_SUMMARIES: Record<string, string> = {
  core: 'Exalted 2e with the 2.5 errata',
  'rocket-tag': 'core with a tripled track, Ox-Body ×5, Essence ping and fast bleeding',
  'pre-errata': 'Exalted 2e before the errata: Essence ping, piercing halves armour, cheap perfects and Combos',
  'pdq-exalted': 'the PDQ conversion: 3d6, Poor to Epic, and harm costs ranks',
  'pdq-classic': 'plain PDQ: 2d6, Poor to Master',
  'pdq-core-track': "the PDQ conversion's rolls, on core's health track",
  'pdq-rocket-tag': "the PDQ conversion's rolls, on Rocket Tag's health track",
};
