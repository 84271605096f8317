import * as z from 'zod/mini';
import { RANKS } from '../../game/combatant.js';
import { KINDS, POOLED_KINDS } from '../../game/creation.js';
import { MOST } from '../limits.js';
import { decimal, fields, line, name, named, oneOf, whole, yesOrNo } from '../read/forms.js';

const count = whole(0);
const xp = whole(0, MOST.motes);
const names = z.array(name);

const creationFields = fields({
  caste: name,
  pursuit: line,
  motivation: line,
  greatCurse: fields({ name: line, trigger: line, effect: line }),
  tell: line,
  favored: names,
  earned: xp,
  bought: fields({ ranks: named(count), charms: names, specialMoves: names, changedMoves: names }),
});

/** `none` takes away a block that she would inherit. */
export const creationSchema = z.union([oneOf(['none']), creationFields]);

function forEach<Key extends string, T extends z.ZodMiniType>(keys: readonly Key[], schema: T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, T>;
}

const formula = fields(forEach(['base', 'essence', 'will', 'caste', 'awakened'], whole(-MOST.figure)));

export const poolSettings = fields({
  ...forEach(POOLED_KINDS, fields({ personal: formula, peripheral: formula })),
  awakenedAt: oneOf(RANKS),
});

export const attunementSettings = fields({ motesPerMod: decimal(0), borrowedMultiple: decimal(0) });

const start = fields({
  essence: whole(1),
  mostEssence: whole(1),
  caste: oneOf([...RANKS, 'none']),
  extraPoints: fields({ least: count, most: count }),
  charms: fields({ least: count, most: count, favored: count, knacks: count }),
});
const price = fields({ full: count, favored: count });

export const creationSettings = fields({
  ...forEach(KINDS, start),
  points: count,
  favoredPoints: count,
  pointsPerRank: count,
  topRank: oneOf(RANKS),
  spendAll: yesOrNo,
  weaknesses: count,
  averageQualities: count,
  essenceAboveMaster: whole(1),
  charmEssencePerRank: whole(1),
  specialMoves: count,
  mostSpecialMoves: count,
  spiritFormCounts: yesOrNo,
  xp,
  prices: fields({
    essence: fields({ base: count, perDot: count }),
    ...forEach(['charm', 'specialMove', 'newQuality', 'rank', 'rankAboveMaster'], price),
    combo: fields({ base: count, perCharm: count }),
  }),
});
