import * as z from 'zod/mini';
import { RANKS } from '../../game/combatant.js';
import { WHICH_MODS } from '../../game/pdq-rules.js';
import { MOST } from '../limits.js';
import { decimal, fields, oneOf, whole, yesOrNo } from '../read/forms.js';
import { attunementSettings, creationSettings, poolSettings } from './creation.js';

const count = whole(0);
const dice = whole(0, 100);
const rate = decimal(0);

export const hourlyMotes = fields({ active: rate, resting: rate, relaxed: rate });

export const pdqSettings = fields({
  dice: whole(1, 100),
  topRank: oneOf(RANKS),
  multiAttackPenalty: count,
  sameTargetPenalty: z.union([count, oneOf(['same'])]),
  armorLike: z.union([count, oneOf(['all'])]),
  armorLikeDrop: count,
  extraRanks: whole(1),
  harm: oneOf(['ranks', 'track']),
  roundTicks: whole(1),
  targetNumber: whole(1),
  defense: oneOf(['rolled', 'target-number']),
  shifts: fields({ size: whole(1, 100), most: z.union([count, oneOf(['none'])]), stance: count, helper: count }),
  stunts: fields({
    ordinary: fields({ shifts: count, motes: count }),
    exceptional: fields({ shifts: count, motes: count, damageRanks: count, failureDice: dice }),
  }),
  specialMoves: fields({ shifts: count, perRoll: count }),
  cap: fields({ perMod: rate, mods: oneOf(WHICH_MODS), perSpecialMove: count, perHelper: count }),
  charms: fields({
    perRound: z.union([count, oneOf(['essence', 'any'])]),
    defenses: oneOf(['each', 'once', 'free']),
    comboRanks: count,
    reroll: oneOf(['after', 'before']),
  }),
  pools: poolSettings,
  attunement: attunementSettings,
  creation: creationSettings,

  sceneMods: oneOf(WHICH_MODS),
  recovery: fields({
    dice,
    healers: oneOf(['best', 'own']),
    caste: yesOrNo,
    onTrack: oneOf(['healing-times', 'ranks']),
  }),
  motesPerHour: hourlyMotes,
  manse: fields({ multiple: rate, active: rate, hearthstone: rate, hearthstoneActive: rate, stacks: yesOrNo }),
  motivation: fields({ xp: count, motesPerEssence: count, dice, failureMultiple: count }),
  curse: fields({ mod: whole(-MOST.figure), limit: count, breaksAt: whole(1), resetsTo: count }),
  tell: fields({ natural: count, shifted: count }),
});
