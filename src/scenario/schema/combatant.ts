import * as z from 'zod';
import { RANKS, type Rank, TARGETINGS, TRAITS, type Trait, TYPES, USES } from '../../game/combatant.js';
import { findName } from '../../game/names.js';
import { modOf } from '../../pdq/qualities.js';
import { MOST } from '../limits.js';
import { fields, name, named, oneOf, shorthand, tidy, whole, yesOrNo } from '../read/forms.js';
import { armorSchema, weaponSchema } from './gear.js';
import { woundLevel } from './levels.js';

/** `Expert`, `+4` or `Expert [+4]`. Where both are given, they must agree. */
function readRank(text: string): Rank | undefined {
  const [, word, mod] = /^([a-z]*) ?[[(]?([+-]?\d+)?[\])]?$/i.exec(tidy(text)) ?? [];
  const byWord = word ? findName(word, RANKS) : undefined;
  const byMod = mod ? RANKS.find((rank) => modOf(rank) === Number(mod)) : undefined;
  return word && mod && byWord !== byMod ? undefined : (byWord ?? byMod);
}

const A_RANK = `a rank (${RANKS.join(', ')})`;
const qualityFields = fields({ rank: shorthand(A_RANK, readRank, RANKS), use: z.array(oneOf(USES)) });
const bareRank = shorthand(A_RANK, (text) => readRank(text) && { rank: readRank(text) }, RANKS);
const quality: z.ZodType<z.output<typeof qualityFields>> = z.union([bareRank, qualityFields]);

const dots = whole(0);

export const combatantSchema = fields({
  extends: name,
  type: oneOf(TYPES),
  essence: whole(1),
  traits: fields(Object.fromEntries(TRAITS.map((trait) => [trait, dots])) as Record<Trait, typeof dots>),
  qualities: named(quality),
  durable: yesOrNo,
  oxBody: z.union([whole(0), z.array(z.array(woundLevel))]),
  weapon: weaponSchema,
  armor: armorSchema,
  wounds: fields({ lethal: whole(0, MOST.boxes), bashing: whole(0, MOST.boxes) }),
  tactics: fields({
    target: oneOf(TARGETINGS),
    flurry: whole(1),
    absorb: z.union([oneOf(['spare-first', 'evenly']), z.array(name)]),
    armorLikeAt: z.union([whole(1), oneOf(['mod', 'never'])]),
  }),
});
export type CombatantEntry = z.output<typeof combatantSchema>;
