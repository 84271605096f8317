/** Steps 7 to 9: motes, Charms and Special Moves. */
import type { Charm } from '../../game/charm.js';
import { RANKS, type Rank } from '../../game/combatant.js';
import { formulaPoolsOf, motePoolsOf } from '../essence.js';
import { type Build, type Findings, isOutside, item, type Remark, ranksAbove } from './build.js';
import { isFavored } from './prices.js';
import { allowance, some, titled } from './words.js';

export function motes({ character, kind, rules, start }: Build): Findings {
  const { essence, motes: given } = character;
  const { personal, peripheral, attuned, borrowed } = motePoolsOf(character, rules);
  const formula = formulaPoolsOf(character, rules);
  const due = formula ? formula.personal + formula.peripheral : kind === 'mortal' ? 0 : null;
  const pools = {
    [peripheral > 0 ? 'personal motes' : 'motes']: personal,
    'peripheral motes': peripheral,
    'less attunement': attuned + borrowed,
  };
  const isUnknown = due === null && given === null;
  return {
    items: [
      item('Essence', `${essence}`),
      ...Object.entries(pools).flatMap(([what, size]) => (size > 0 ? item(what, `${size}`) : [])),
    ],
    broken: [
      essence < start.essence && `has Essence ${essence}, but starts with ${start.essence}`,
      isUnknown && 'needs "motes", since the conversion has no formula for her type',
      due !== null &&
        given !== null &&
        given !== due &&
        `has ${some(given, 'mote')}, but ${formula ? `her formulas give ${due}` : "a mortal who isn't awakened has none"}`,
      !isUnknown &&
        attuned > personal + peripheral &&
        `must commit ${some(attuned, 'mote')} to her artifacts, but has ${personal + peripheral || 'none'}`,
    ],
  };
}

/** Charms and Special Moves rest on Qualities of her own. */
function onLoan(name: string, quality: string | null, { qualities }: Build): Remark {
  const isBorrowed = qualities.some((held) => held.name === quality && held.artifact === 'borrowed');
  return isBorrowed && `has ${name} on ${quality}, which is only borrowed`;
}

function rankFor({ essence }: Charm, { settings, rules }: Build): Rank {
  const needed = RANKS.indexOf('average') + Math.ceil(essence / settings.charmEssencePerRank);
  return RANKS[Math.min(needed, RANKS.indexOf(rules.pdq.topRank))];
}

function charmFaults(charm: Charm, build: Build): Remark[] {
  const { name, essence, knack } = charm;
  const quality = build.qualities.find((held) => held.name === charm.quality);
  const needed = rankFor(charm, build);
  return [
    knack && build.kind !== 'lunar' && `has the Knack ${name}, but only Lunars have Knacks`,
    !knack && !quality && `has ${name} attached to no "quality"`,
    essence > build.character.essence &&
      `has ${name}, which needs Essence ${essence}, but hers is ${build.character.essence}`,
    quality !== undefined &&
      ranksAbove(quality.rank, needed) < 0 &&
      `has ${name} on ${quality.name}, which is ${titled(quality.rank)}, but a Charm of Essence ${essence} needs ${titled(needed)}`,
    onLoan(name, charm.quality, build),
  ];
}

export function describeCharm({ knack, quality }: Charm): string {
  return `${knack ? 'Knack' : 'Charm'}${quality === null ? '' : ` on ${quality}`}`;
}

export function charms(build: Build): Findings {
  const { character, kind } = build;
  const allowed = build.start.charms;
  const free = character.charms.filter(({ name }) => !character.creation.bought.charms.includes(name));
  const knacks = free.filter(({ knack }) => knack).length;
  const favored = free.filter(({ knack, quality }) => !knack && isFavored(character, quality)).length;
  const items = free.map((charm) =>
    item(charm.name, describeCharm(charm), { favored: isFavored(character, charm.quality) }),
  );
  if (kind === 'mortal' && allowed.most === 0)
    return {
      items,
      broken: [character.charms.length > 0 && "has Charms, which a mortal who isn't awakened can't learn"],
    };
  const hint = free.length > allowed.most ? '. List those that XP paid for under "bought.charms"' : '';
  return {
    items,
    broken: [
      isOutside(free.length, allowed, build) &&
        `starts with ${some(free.length, 'Charm')}, but gets ${allowance(allowed)}${hint}`,
      favored < allowed.favored &&
        `starts with ${some(favored, 'Charm')} on favoured Qualities, but must have at least ${allowed.favored}`,
      knacks < allowed.knacks && `starts with ${some(knacks, 'Knack')}, but must have at least ${allowed.knacks}`,
      ...character.charms.flatMap((charm) => charmFaults(charm, build)),
    ],
  };
}

export function specialMoves(build: Build): Findings {
  const { character, kind, settings } = build;
  const { specialMoves: all, creation } = character;
  const forms = all.filter(({ spiritForm }) => spiritForm);
  const free = all.filter(({ name, spiritForm }) => !spiritForm && !creation.bought.specialMoves.includes(name));
  const held = all.length - (settings.spiritFormCounts ? 0 : forms.length);
  const allowed = { least: settings.specialMoves, most: settings.specialMoves };
  const hint = free.length > allowed.most ? '. List those that XP paid for under "bought.specialMoves"' : '';
  return {
    items: [...free, ...forms].map(({ name, quality }) =>
      item(name, `Special Move on ${quality}`, { favored: isFavored(character, quality) }),
    ),
    broken: [
      isOutside(free.length, allowed, build) &&
        `starts with ${some(free.length, 'Special Move')}, but gets ${allowance(allowed)}${hint}`,
      held > settings.mostSpecialMoves &&
        `has ${some(held, 'Special Move')}, but may have only ${settings.mostSpecialMoves} at a time`,
      kind === 'lunar' && forms.length === 0 && 'has no "spiritForm", which every Lunar needs',
      kind !== 'lunar' && forms.length > 0 && 'has a spirit form, which only a Lunar has',
      ...all.map(({ name, quality }) => onLoan(name, quality, build)),
    ],
  };
}
