/** Seeded random scenarios, weighted towards corners that a hand-written one would rarely visit. */
import { Dice } from './dice.js';

const PRESETS = [
  ...['core', 'rocket-tag', 'pre-errata', 'rocket-tag', 'core', 'rocket-tag'],
  ...['pdq-classic', 'pdq-exalted', 'pdq-core-track', 'pdq-rocket-tag'],
];
const TYPES = ['solar', 'lunar', 'lunar', 'sidereal', 'dragon-blooded', 'spirit', 'mortal', 'mortal', 'extra', 'extra'];
const TRAITS = 'strength dexterity stamina wits melee archery dodge awareness resistance specialty'.split(' ');
const RANKS = ['poor', 'average', 'good', 'expert', 'master', 'elite', 'epic'];
const USES = 'attack attack attack defense initiative toughness armor armor-like armor-like power-attack might'.split(
  ' ',
);
const LEVELS = ['-0', '-1', '-2', '-3', '-4', 'incap'];
const INTERVALS = ['minus0', 'minus1', 'minus2', 'minus3', 'minus4', 'incap'];

export function randomScenario(seed) {
  const dice = new Dice(seed);
  const between = (low, high) => dice.between(low, high);
  const pick = (...choices) => dice.pick(choices);
  /** JSON drops an undefined value, which leaves the default in force. */
  const maybe = (percent, value) => (dice.chance(percent) ? value : undefined);
  const some = (low, high, make) => Array.from({ length: between(low, high) }, (_, index) => make(index));
  const keyed = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));
  const yesOrNo = () => maybe(50, pick(true, false));
  const levels = () => [...some(0, 7, () => dice.pick(LEVELS)), 'incap'];
  const dying = () => maybe(50, pick(0, 1, 2, 6, 'stamina'));

  const preset = PRESETS[seed % PRESETS.length];
  const isPdq = preset.startsWith('pdq');

  const rules = {
    name: 'random',
    extends: preset,
    dice: { targetNumber: maybe(25, between(1, 10)), damageTargetNumber: maybe(25, between(1, 10)) },
    combat: { maxAttackers: pick(1, 1, 2, 2, 3, 4, 5) },
    damage: {
      minimum: maybe(40, pick(0, 1, 3, 'essence')),
      piercing: pick('minus-four', 'halve'),
      extras: pick('fixed', 'rolled'),
    },
    health: {
      levels: maybe(25, levels()),
      multiplier: maybe(50, pick(0.1, 0.5, 0.75, 1, 1.25, 1.5, 2.5)),
      oxBodyMultiplier: maybe(50, pick(0, 0.25, 0.5, 0.7, 1.5, 2)),
      dying: dying(),
      dyingClock: maybe(60, pick(1, 2, 3, 7, 'never')),
      downAt: pick('first-incap', 'last-incap'),
      extras: { levels: maybe(30, levels()), dying: dying() },
    },
    bleeding: {
      enabled: maybe(8, false),
      from: maybe(40, dice.pick(LEVELS)),
      intervals: maybe(
        70,
        keyed(INTERVALS, () => maybe(80, pick(1, 2, 3, 7, 'turn', 'action', 'action', 'never', 'stamina-minutes'))),
      ),
      internal: yesOrNo(),
      clot: {
        who: pick('exalts', 'all'),
        difficulty: maybe(70, between(1, 6)),
        every: pick('tick', 'interval'),
        woundPenalty: yesOrNo(),
        whileDown: yesOrNo(),
      },
    },
    pdq: maybe(isPdq ? 70 : 0, {
      dice: maybe(30, between(1, 5)),
      multiAttackPenalty: maybe(50, between(0, 3)),
      sameTargetPenalty: maybe(40, between(0, 2)),
      armorLike: maybe(50, pick(0, 1, 3, 'all')),
      roundTicks: maybe(40, between(1, 8)),
    }),
  };

  function combatant() {
    const type = dice.pick(TYPES);
    const ranks = preset === 'pdq-classic' ? RANKS.slice(0, 5) : RANKS;
    const names = isPdq ? some(1, 5, (index) => `q${index}`) : [];
    const quality = () => ({ rank: dice.pick(ranks), use: [...new Set(some(0, 3, () => dice.pick(USES)))] });
    const purchases = () => some(1, 2, () => some(1, 3, () => dice.pick(LEVELS.slice(0, 5))));
    const listed = dice.shuffled(names).slice(0, between(1, 3));
    return {
      type,
      essence: maybe(50, between(1, 5)),
      traits: keyed(TRAITS, () => maybe(85, between(0, 5))),
      qualities: keyed(names, quality),
      durable: maybe(25, true),
      oxBody: type === 'mortal' || type === 'extra' ? undefined : maybe(50, pick(1, 2, purchases())),
      weapon: maybe(92, {
        speed: pick(1, 2, 3, 4, 5, 5, 6, between(7, 40)),
        accuracy: between(-2, 6),
        damage: pick(between(-3, 3), between(0, 8), between(4, 20)),
        damageType: pick('bashing', 'bashing', 'lethal', 'lethal', 'aggravated'),
        defense: between(-3, 5),
        rate: between(1, 5),
        overwhelming: maybe(40, between(0, 5)),
        ability: pick('melee', 'archery'),
        tags: ['ranged', 'natural', 'piercing'].filter(() => dice.chance(25)),
      }),
      armor: maybe(60, {
        lethal: between(0, 10),
        bashing: between(0, 10),
        hardness: maybe(40, between(1, 8)),
        mobility: maybe(50, between(-3, 3)),
      }),
      wounds: maybe(30, { lethal: pick(0, between(1, 6), between(1, 26)), bashing: pick(0, 1, between(1, 12)) }),
      tactics: {
        target: maybe(35, 'first'),
        flurry: maybe(55, between(2, 4)),
        absorb: names.length > 0 ? pick('spare-first', 'evenly', listed) : undefined,
        armorLikeAt: maybe(30, pick(1, 3, 7, 'never')),
      },
    };
  }

  const names = some(2, 4, (index) => `c${index}`);
  const members = () => keyed(dice.shuffled(names).slice(0, pick(1, 1, 2)), () => pick(1, 1, 1, 2, 3, between(1, 6)));
  const sides = keyed(['north', 'south', 'east', 'west'].slice(0, pick(1, 2, 2, 2, 2, 2, 2, 3, 3, 4)), members);
  // The engine keeps sets of fighters in 32-bit words, so some fights must need more than one.
  const isHorde = seed % 23 === 0;
  if (isHorde) sides.north.c0 = between(30, 40);
  return {
    rules: [rules],
    combatants: keyed(names, combatant),
    sides,
    limits: {
      ticks: isHorde ? between(8, 20) : pick(between(1, 12), between(13, 60), between(13, 60), 120),
      aftermath: pick(0, between(1, 8), between(1, 8), between(9, 30), 60, between(61, 250)),
    },
  };
}
