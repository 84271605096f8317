import * as z from 'zod/mini';
import { RANKS, type Rank, REWARDS, TARGETINGS, TRAITS, type Trait, TYPES, USES } from '../../game/combatant.js';
import { DAMAGE_TYPES } from '../../game/damage-type.js';
import { findName } from '../../game/names.js';
import { modOf } from '../../pdq/qualities.js';
import { MOST } from '../limits.js';
import { chance, condition, fields, name, named, oneOf, shorthand, tidy, whole, yesOrNo } from '../read/forms.js';
import { charmsSchema } from './charm.js';
import { creationSchema } from './creation.js';
import { armorSchema, damage, weaponSchema } from './gear.js';
import { woundLevel } from './levels.js';

/** `Expert`, `+4` or `Expert [+4]`. Where both are given, they must agree. */
function readRank(text: string): Rank | undefined {
  const [, word, mod] = /^([a-z]*) ?[[(]?([+-]?\d+)?[\])]?$/i.exec(tidy(text)) ?? [];
  const byWord = word ? findName(word, RANKS) : undefined;
  const byMod = mod ? RANKS.find((rank) => modOf(rank) === Number(mod)) : undefined;
  return word && mod && byWord !== byMod ? undefined : (byWord ?? byMod);
}

const A_RANK = `a rank (${RANKS.join(', ')})`;
const qualityFields = fields({
  rank: shorthand(A_RANK, readRank, RANKS),
  use: z.array(oneOf(USES)),
  artifact: z.union([oneOf(['attuned', 'borrowed']), yesOrNo]),
  attune: whole(0),
});
const bareRank = shorthand(A_RANK, (text) => readRank(text) && { rank: readRank(text) }, RANKS);
const quality: z.ZodMiniType<z.output<typeof qualityFields>> = z.union([bareRank, qualityFields]);

const moveFields = fields({ quality: name, chance });
export type MoveEntry = z.output<typeof moveFields>;
const bareQuality = shorthand("a Quality's name", (text) =>
  name.safeParse(text).data ? { quality: text.trim() } : undefined,
);
const move: z.ZodMiniType<MoveEntry> = z.union([bareQuality, moveFields]);

const dots = whole(0);

const bonus = whole(-MOST.figure);

const soakFields = fields({ bashing: dots, lethal: dots, aggravated: dots });
const printedSoak = shorthand('a soak such as 6L/8B', (text) => {
  const parts = text.split('/').map((part) => /^(\d{1,3}) ?([BLA])$/i.exec(part.trim()));
  const soaks = parts.map((part) => [
    DAMAGE_TYPES.find((type) => part && type.startsWith(part[2].toLowerCase())),
    Number(part?.[1]),
  ]);
  return parts.every(Boolean) ? Object.fromEntries(soaks) : undefined;
});
const soak: z.ZodMiniType<z.output<typeof soakFields>> = z.union([printedSoak, soakFields]);

const stats = fields({
  joinBattle: dots,
  attack: dots,
  damage,
  damageType: oneOf(DAMAGE_TYPES),
  overwhelming: dots,
  speed: whole(1),
  rate: whole(1),
  dodgeDV: bonus,
  parryDV: bonus,
  soak,
  hardness: dots,
  charmDice: dots,
});

export const combatantSchema = fields({
  extends: name,
  type: oneOf(TYPES),
  essence: whole(1),
  traits: fields(Object.fromEntries(TRAITS.map((trait) => [trait, dots])) as Record<Trait, typeof dots>),
  willpower: dots,
  virtues: fields({ compassion: dots, conviction: dots, temperance: dots, valor: dots }),
  stats,
  health: z.array(woundLevel),
  motes: z.union([whole(0, MOST.motes), fields({ personal: whole(0, MOST.motes), peripheral: whole(0, MOST.motes) })]),
  motesSpent: whole(0, MOST.motes),
  limit: dots,
  hearthstone: yesOrNo,
  charms: charmsSchema,
  combos: z.array(z.array(name)),
  stunts: fields({ 1: chance, 2: chance, 3: chance, ordinary: chance, exceptional: chance }),
  qualities: named(quality),
  specialMoves: named(move),
  spiritForm: move,
  creation: creationSchema,
  durable: yesOrNo,
  oxBody: z.union([whole(0), z.array(z.array(woundLevel))]),
  weapon: weaponSchema,
  armor: armorSchema,
  wounds: fields({ lethal: whole(0, MOST.boxes), bashing: whole(0, MOST.boxes) }),
  tactics: fields({
    target: oneOf(TARGETINGS),
    flurry: z.union([whole(1), oneOf(['best'])]),
    spread: yesOrNo,
    charms: oneOf(['sensible', 'always', 'never']),
    reserve: z.union([whole(0, MOST.motes), oneOf(['auto'])]),
    aid: oneOf(['after', 'during', 'never', 'helps']),
    if: condition,
    willpower: condition,
    aim: condition,
    coordinate: condition,
    rise: condition,
    finish: condition,
    yield: condition,
    flee: condition,
    flipOut: condition,
    cagey: condition,
    reward: oneOf(REWARDS),
    absorb: z.union([oneOf(['spare-first', 'evenly']), z.array(name)]),
    armorLikeAt: z.union([whole(1), oneOf(['mod', 'never'])]),
  }),
});
export type CombatantEntry = z.output<typeof combatantSchema>;
