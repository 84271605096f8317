/** Step 10: what she has bought with XP, at the start or since. */
import { RANKS } from '../../game/combatant.js';
import { suggest } from '../../game/names.js';
import { sum } from '../essence.js';
import { hasUse } from '../qualities.js';
import { type Build, type BuiltQuality, type Findings, type Item, item, type Remark, ranksAbove } from './build.js';
import { describeCharm } from './powers.js';
import { charmPrice, comboPrice, essencePrice, isFavored, rankPrice, specialMovePrice } from './prices.js';
import { some, titled } from './words.js';

function essenceItems({ character, start, rules }: Build): Item[] {
  const dots = Array.from({ length: Math.max(0, character.essence - start.essence) }, (_, i) => start.essence + i);
  return dots.map((dot) => item('Essence', `${dot} to ${dot + 1}`, { xp: essencePrice(dot, rules) }));
}

function rankItems(quality: BuiltQuality, { rules }: Build): Item[] {
  const { name, first, rank, favored } = quality;
  const holds = first !== 'average' || hasUse(quality, 'caste');
  return RANKS.slice(RANKS.indexOf(first), RANKS.indexOf(rank)).map((from) => {
    const to = titled(RANKS[RANKS.indexOf(from) + 1]);
    const detail = from === 'average' && !holds ? `new, at ${to}` : `${titled(from)} to ${to}`;
    return item(name, detail, { favored, xp: rankPrice(from, favored, rules, holds) ?? 0 });
  });
}

function rankFaults({ name, rank, bought, artifact }: BuiltQuality, { character, settings }: Build): Remark[] {
  const isBorrowed = artifact === 'borrowed';
  return [
    bought > ranksAbove(rank, 'poor') && `buys ${some(bought, 'rank')} of ${name}, which is only ${titled(rank)}`,
    bought > 0 && isBorrowed && `buys ranks of ${name}, which is only borrowed`,
    !isBorrowed &&
      ranksAbove(rank, 'master') > 0 &&
      character.essence < settings.essenceAboveMaster &&
      `has ${name} at ${titled(rank)}, which needs Essence ${settings.essenceAboveMaster}`,
  ];
}

function powerItems({ character, rules }: Build): Item[] {
  const { charms, specialMoves, combos, creation } = character;
  const priced = (what: string, detail: string, quality: string | null, price: typeof charmPrice): Item => {
    const favored = isFavored(character, quality);
    return item(what, detail, { favored, xp: price(favored, rules) });
  };
  return [
    ...charms
      .filter(({ name }) => creation.bought.charms.includes(name))
      .map((charm) => priced(charm.name, describeCharm(charm), charm.quality, charmPrice)),
    ...specialMoves
      .filter(({ name, spiritForm }) => !spiritForm && creation.bought.specialMoves.includes(name))
      .map(({ name, quality }) => priced(name, `Special Move on ${quality}`, quality, specialMovePrice)),
    ...creation.bought.changedMoves.map((quality) =>
      priced('Special Move', `changed to one on ${quality}`, quality, specialMovePrice),
    ),
    ...combos
      .map((combo) => [...new Set(combo)])
      .map((names) => item('Combo', names.join(', '), { xp: comboPrice(names.length, rules) })),
  ];
}

export function xpAllowed({ character, settings }: Build): number {
  return settings.xp + character.creation.earned;
}

export function experience(build: Build): Findings {
  const { character, qualities, start } = build;
  const items = [
    ...essenceItems(build),
    ...qualities.flatMap((quality) => rankItems(quality, build)),
    ...powerItems(build),
  ];
  const spent = sum(items.map(({ xp }) => xp));
  const known = character.charms.map(({ name }) => name);
  const mostEssence = Math.max(start.essence, start.mostEssence);
  return {
    items,
    broken: [
      spent > xpAllowed(build) && `spends ${spent} XP, but has ${xpAllowed(build)}`,
      character.essence > mostEssence && `has Essence ${character.essence}, but can reach only ${mostEssence}`,
      ...qualities.flatMap((quality) => rankFaults(quality, build)),
      ...character.creation.bought.charms.map((name) => {
        const guess = suggest(name, known);
        return !known.includes(name) && `buys ${name}, but has no such Charm${guess.endsWith('?') ? `. ${guess}` : ''}`;
      }),
      ...character.combos.map((combo) => new Set(combo).size < 2 && 'has a Combo of fewer than two Charms'),
    ],
  };
}
