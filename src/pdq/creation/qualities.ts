/** Steps 2 and 5: the Caste Quality that she is given, and those that she buys with points. */
import { sum } from '../essence.js';
import { hasUse } from '../qualities.js';
import { type Build, type BuiltQuality, declared, type Findings, isOutside, item, ranksAbove } from './build.js';
import { allowance, namely, some, titled } from './words.js';

const BY_XP = 'List what XP paid for under "bought.ranks"';

export function caste({ character: { creation }, qualities, start, isExalt }: Build): Findings {
  const own = qualities.filter((quality) => hasUse(quality, 'caste'));
  const items = [...declared('Caste', creation.caste), ...own.map(({ name, first }) => item(name, titled(first)))];
  const given = start.caste;
  if (given === 'none')
    return { items, broken: [items.length > 0 && `has a Caste${namely(own)}, which her type does not get`] };
  return {
    items,
    broken: [
      isExalt && creation.caste === null && 'names no "caste", which every Exalt needs',
      own.length !== 1 &&
        `has ${some(own.length, 'Quality', 'Qualities')} with "use: caste"${namely(own)}, but is given one, at ${titled(given)}`,
      ...own.flatMap(({ name, first }) => [
        first !== given &&
          `starts with ${name} at ${titled(first)}, but is given it at ${titled(given)}, and only XP can raise it${ranksAbove(first, given) > 0 ? `. ${BY_XP}` : ''}`,
        creation.favored.includes(name) && `lists ${name} as favoured, which a Caste Quality never is`,
      ]),
    ],
  };
}

/** The fewest and the most Quality points that she starts with. */
export function pointsAllowed({ settings: { points }, start: { extraPoints } }: Build): {
  least: number;
  most: number;
} {
  return { least: points + Math.min(extraPoints.least, extraPoints.most), most: points + extraPoints.most };
}

/** Power attacks and armor-like Qualities come of artifacts, Charms or a beast's body, as a rule. */
function isUnexplained(quality: BuiltQuality, { character: { charms, specialMoves } }: Build): boolean {
  const sources = [...charms, ...specialMoves.filter(({ spiritForm }) => spiritForm)];
  return (
    hasUse(quality, 'power-attack', 'armor-like') &&
    quality.artifact === 'no' &&
    !sources.some((source) => source.quality === quality.name)
  );
}

export function qualities(build: Build): Findings {
  const { settings } = build;
  const borrowed = build.qualities.filter(({ artifact }) => artifact === 'borrowed');
  // One that XP raised from Average is a new Quality, which she didn't have at this step.
  const chosen = build.qualities.filter(
    (quality) =>
      !borrowed.includes(quality) && !hasUse(quality, 'caste') && (quality.first !== 'average' || quality.bought === 0),
  );
  const items = chosen.map(({ name, first, favored }) =>
    item(name, first === 'poor' ? 'Poor, a Weakness' : titled(first), {
      favored,
      points: settings.pointsPerRank * Math.max(0, ranksAbove(first, 'average')),
    }),
  );
  const spent = sum(items.map(({ points }) => points));
  const onFavored = sum(items.map(({ points, favored }) => (favored ? points : 0)));
  const [weak, average] = ['poor', 'average'].map((rank) => chosen.filter(({ first }) => first === rank));
  const allowed = pointsAllowed(build);
  return {
    items: [...items, ...borrowed.map(({ name, rank }) => item(name, `${titled(rank)}, borrowed`))],
    broken: [
      isOutside(spent, allowed, build) && `spends ${some(spent, 'Quality point')}, but gets ${allowance(allowed)}`,
      onFavored < settings.favoredPoints &&
        `puts ${some(onFavored, 'point')} in favoured Qualities, but must put at least ${settings.favoredPoints}`,
      ...chosen.map(
        ({ name, first }) =>
          ranksAbove(first, settings.topRank) > 0 &&
          `starts with ${name} at ${titled(first)}, but points buy nothing above ${titled(settings.topRank)}. ${BY_XP}`,
      ),
      weak.length !== settings.weaknesses &&
        `starts with ${some(weak.length, 'Poor Weakness', 'Poor Weaknesses')}${namely(weak)}, but must have ${settings.weaknesses}`,
      average.length > settings.averageQualities &&
        `has ${some(average.length, 'Average Quality', 'Average Qualities')}${namely(average)}, but gets ${allowance({ least: 0, most: settings.averageQualities })}`,
    ],
    unusual: build.qualities.map(
      (quality) =>
        isUnexplained(quality, build) &&
        `has ${quality.name} as ${hasUse(quality, 'power-attack') ? 'a power attack' : 'armor-like'}, with no artifact or Charm behind it`,
    ),
  };
}
