/** The conversion's rules for a fight, on scripted rolls. */
import { describe, expect, test } from 'vitest';
import { DRAWS, Luck } from '../../src/dice/luck.js';
import { flourishAt, flourishesOf } from '../../src/pdq/flourishes.js';
import { Rerolls } from '../../src/pdq/rerolls.js';
import { alone, errorsFrom, freeForAll, problemsIn, simulate } from '../support/scenarios.js';
import { BEST, played, sixes, WORST } from '../support/script.js';

const quality = (rank, ...use) => ({ rank, use });
const QUICK = { Quick: quality('good', 'initiative') };
/** She goes first, attacks at +6, and has 28 motes. */
const hero = ({ qualities, tactics, ...more } = {}) => ({
  type: 'solar',
  qualities: { Sword: quality('master', 'attack'), ...QUICK, Poet: 'epic', ...qualities },
  tactics: { charms: 'always', ...tactics },
  ...more,
});
/** She adds nothing to any roll, and has 12 ranks to lose. */
const dummy = ({ qualities, tactics, ...more } = {}) => ({
  qualities: { Cook: 'epic', Baker: 'epic', ...qualities },
  tactics: { charms: 'always', ...tactics },
  ...more,
});
const roll = (attack, defense) => [sixes(attack), sixes(defense), WORST];
const MISS = roll(3, 18);
const under = (pdq, base = 'pdq-exalted') => ({ extends: base, pdq });

function fight(combatants, draws = [], { rules = 'pdq-exalted', rounds = 1, skill, sides } = {}) {
  const document = freeForAll(combatants, rules, { limits: { ticks: 5 * rounds }, ...(sides && { sides }) });
  return played(document, [draws, new Array(40).fill(MISS)], { skill });
}
/** What was added to the dice. */
const bonus = ({ result, attack }) => result - attack[0][1];
const defenseBonus = ({ result, margin, defense }) => result - margin - defense[0][1];
const uses = (log, who) => log.of('charm', who).map(({ name, motes }) => `${name} ${motes}`);

describe('stances', () => {
  test.each([
    ['flipOut', {}, 8, -2],
    ['cagey', {}, 4, 2],
    ['flipOut', { shifts: { stance: 2, size: 3 } }, 12, -6],
  ])('%s under %j attacks at %i and defends at %i', (stance, pdq, attack, defense) => {
    const log = fight({ a: hero({ tactics: { [stance]: 'always' } }), b: dummy() }, [], { rules: under(pdq) });
    expect([bonus(log.of('attack', 'a')[0]), defenseBonus(log.of('attack', 'b')[0])]).toEqual([attack, defense]);
  });

  test('one lasts from her turn until her next', () => {
    const log = fight({ a: hero(), b: dummy({ tactics: { cagey: 'round = 1' } }) }, [], { rounds: 3 });
    expect(log.of('attack', 'a').map(defenseBonus)).toEqual([0, 2, 0]);
  });
});

describe('stunts', () => {
  const after = (more, rules) =>
    fight(
      {
        a: hero({ motesSpent: 10, ...more, tactics: { absorb: ['Poet'], ...more.tactics } }),
        b: dummy({ tactics: { flee: 'always' } }),
      },
      [],
      {
        rules,
        skill: [WORST, sixes(4, 1)],
      },
    );
  const exceptional = { stunts: { exceptional: 1 } };

  test('an ordinary one is an upshift and a mote, though the roll fails', () => {
    const log = after({ stunts: { ordinary: 1 } });
    expect([bonus(log.of('attack')[0]), log.of('regain')[0].motes]).toEqual([8, 1]);
  });

  test('an exceptional one is two upshifts, and 3 motes, a Damage Rank or 1d6 Failure Ranks', () => {
    const wounds = { lethal: 1, bashing: 5 };
    const taking = (reward) => after({ ...exceptional, wounds, tactics: { reward } });
    expect(bonus(taking('motes').of('attack')[0])).toBe(10);
    expect(taking('motes').of('regain')).toMatchObject([{ motes: 3 }]);
    expect(taking('damage').after('a')).toMatchObject({ lost: 5, failure: 5 });
    expect(taking('failure').after('a')).toMatchObject({ lost: 2, failure: 1 });
  });

  test('left to herself, she takes what gives back the most', () => {
    expect(after(exceptional).of('regain')).toHaveLength(1);
    expect(after({ ...exceptional, wounds: { lethal: 3 } }).of('cure')).toMatchObject([{ lethal: 1, bashing: 0 }]);
    expect(after({ ...exceptional, wounds: { lethal: 3, bashing: 2 } }).of('cure')).toMatchObject([
      { lethal: 0, bashing: 2 },
    ]);
  });

  test('on a track the ranks are levels', () => {
    const log = after({ ...exceptional, wounds: { lethal: 1, bashing: 5 } }, 'pdq-rocket-tag');
    expect(log.after('a')).toMatchObject({ lethal: 1, bashing: 1 });
  });

  test('a defence can be a stunt too, but no roll of an extra', () => {
    const defends = (type) => defenseBonus(fight({ a: hero(), b: dummy({ type, stunts: { 1: 1 } }) }).of('attack')[0]);
    expect([defends('mortal'), defends('extra')]).toEqual([2, 0]);
  });
});

describe('Special Moves', () => {
  const attack = (more, options) => bonus(fight({ a: hero(more), b: dummy() }, [], options).of('attack')[0]);

  test('one is an upshift on a roll that its Quality enters, when it applies', () => {
    const specialMoves = { Slash: { quality: 'Sword', chance: 0.5 } };
    expect([WORST, BEST].map((draw) => attack({ specialMoves }, { skill: [draw] }))).toEqual([8, 6]);
    expect(attack({ specialMoves: { Sonnet: 'Poet' } })).toBe(6);
  });

  test("only one counts in a roll, a Lunar's spirit form among them", () => {
    const lunar = { type: 'lunar', spiritForm: 'Sword' };
    expect(attack(lunar)).toBe(8);
    expect(attack({ ...lunar, specialMoves: { Slash: 'Sword' } })).toBe(8);
    expect(
      attack({ ...lunar, specialMoves: { Slash: 'Sword' } }, { rules: under({ specialMoves: { perRoll: 2 } }) }),
    ).toBe(10);
  });
});

describe('stunts and Special Moves together', () => {
  const CHANCES = [0.5, 0.2, 0.7];
  const STUNTS = [0.65, 0.3, 0.05];
  const entry = hero({
    stunts: { ordinary: STUNTS[1], exceptional: STUNTS[2] },
    specialMoves: Object.fromEntries(CHANCES.map((chance, i) => [`Move ${i}`, { quality: 'Sword', chance }])),
  });

  test.each([0, 1, 2, 3])('come up independently, where %i moves count in a roll', (perRoll) => {
    const expected = {};
    for (let applying = 0; applying < 8; applying++) {
      const applies = CHANCES.map((_, i) => (applying >> i) & 1);
      const chance = CHANCES.reduce((all, one, i) => all * (applies[i] ? one : 1 - one), 1);
      STUNTS.forEach((share, stunt) => {
        const key = [stunt, stunt + Math.min(perRoll, applies[0] + applies[1] + applies[2])];
        expected[key] = (expected[key] ?? 0) + chance * share;
      });
    }

    const { combatant, rules } = alone(entry, under({ specialMoves: { perRoll } }));
    const flourishes = flourishesOf(combatant, combatant.specialMoves, rules.pdq);
    const STEPS = 1 << 16;
    const seen = {};
    for (let draw = 0; draw < DRAWS; draw += DRAWS / STEPS) {
      const { stunt, shifts } = flourishAt(flourishes, draw);
      seen[[stunt, shifts]] = (seen[[stunt, shifts]] ?? 0) + 1 / STEPS;
    }
    expect(Object.keys(seen).sort()).toEqual(Object.keys(expected).sort());
    for (const key in expected) expect(seen[key]).toBeCloseTo(expected[key], 3);
  });
});

describe('Excellencies', () => {
  test('+6 from a Solar costs 9 motes on each attack, and counts as one Charm', () => {
    const a = hero({ essence: 1, motes: 30, charms: ['solar-excellency'], tactics: { flurry: 2 } });
    const log = fight({ a, b: dummy() });
    expect(uses(log, 'a')).toEqual(['solar-excellency 9', 'solar-excellency 9']);
    expect(log.of('attack', 'a').map(bonus)).toEqual([8, 8]);
  });

  test.each([
    [{ charms: ['lunar-excellency'], type: 'lunar' }, {}, 12, 9],
    [{ charms: ['solar-excellency'], motes: 7 }, {}, 10, 6],
    [{ charms: ['solar-excellency'], specialMoves: { Slash: 'Sword' } }, {}, 14, 9],
    [{ charms: ['solar-excellency'], wounds: { lethal: 1 }, tactics: { absorb: ['Sword'] } }, {}, 8, 6],
    [
      { charms: ['solar-excellency'], wounds: { lethal: 1 }, tactics: { absorb: ['Sword'] } },
      { cap: { mods: 'undamaged' } },
      10,
      9,
    ],
    [
      { charms: [{ name: 'solar-excellency', quality: 'Fist' }], qualities: { Fist: quality('good', 'attack') } },
      {},
      10,
      3,
    ],
    [{ charms: [{ name: 'solar-excellency', quality: 'Poet' }] }, {}, 6, 0],
    [{ charms: ['solar-excellency'] }, { shifts: { most: 2 } }, 10, 6],
    [{ charms: ['dragon-blooded-excellency'], type: 'dragon-blooded', motes: 20 }, {}, 12, 6],
  ])('%j under %j attacks at %i for %i motes', (more, pdq, total, motes) => {
    const log = fight({ a: hero(more), b: dummy() }, [], { rules: under(pdq) });
    expect([bonus(log.of('attack')[0]), log.of('charm')[0]?.motes ?? 0]).toEqual([total, motes]);
  });

  test('one raises a defence too', () => {
    const b = dummy({
      type: 'solar',
      qualities: { Dodge: quality('expert', 'defense') },
      charms: ['solar-excellency'],
    });
    expect(defenseBonus(fight({ a: hero(), b }).of('attack')[0])).toBe(8);
  });

  describe('four Dragon-Blooded led by an Expert', () => {
    const terrestrial = (rank, more) => ({
      type: 'dragon-blooded',
      motes: 20,
      qualities: { Spear: quality(rank, 'attack'), ...QUICK },
      charms: ['dragon-blooded-excellency'],
      tactics: { charms: 'always', coordinate: 'always' },
      ...more,
    });
    const band = (leader, kin) =>
      fight({ kin: terrestrial('good', kin), leader: terrestrial('expert', leader), b: dummy() }, [], {
        sides: { us: { kin: 3, leader: 1 }, them: ['b'] },
      });
    const fromCharm = (log) => log.of('attack')[0].attack.find(([name]) => name === 'dragon-blooded-excellency')[1];

    test('reach +10 for 10 motes, beside an upshift for each helper, who gives up her turn', () => {
      const log = band();
      expect([fromCharm(log), log.of('charm')[0].motes, bonus(log.of('attack')[0])]).toEqual([10, 10, 4 + 10 + 6]);
      expect(log.of('attack').map(({ who }) => who)).toEqual(['leader', 'b']);
    });

    test('reach +12 for 12 with a Special Move', () => {
      const log = band({ specialMoves: { Lunge: 'Spear' } });
      expect([fromCharm(log), log.of('charm')[0].motes]).toEqual([12, 12]);
    });

    test('get no higher cap from helpers who are mortal', () => {
      const log = band({}, { type: 'mortal', charms: [] });
      expect([fromCharm(log), bonus(log.of('attack')[0])]).toEqual([4, 4 + 4 + 6]);
    });
  });

  test('a band is no larger than the room around a foe', () => {
    const log = fight({ mob: hero({ tactics: { coordinate: 'always' } }), b: dummy() }, [], {
      sides: { us: { mob: 10 }, them: { b: 2 } },
    });
    expect(log.of('attack', 'mob').map(bonus)).toEqual([14, 14]);
  });

  test('a helper has no turn left when her leader falls to a counterattack', () => {
    const tactics = { coordinate: 'always' };
    const b = dummy({ charms: [{ name: 'Riposte', trigger: 'defense', effect: 'counterattack' }] });
    const combatants = { leader: hero({ type: 'extra', tactics }), helper: dummy({ tactics }), b };
    const log = fight(combatants, [MISS, roll(18, 3)], { sides: { us: ['leader', 'helper'], them: ['b'] } });
    expect([log.after('leader').down, log.of('attack', 'helper')]).toEqual([true, []]);
  });

  test('a Dragon-Blooded who spends motes must be given a pool', () => {
    const a = hero({ type: 'dragon-blooded', charms: ['dragon-blooded-excellency'] });
    expect(problemsIn(freeForAll({ a }, 'pdq-exalted'))[0]).toContain('no mote pool');
  });
});

describe('the Sidereal Excellency', () => {
  const sidereal = (essence) => hero({ type: 'sidereal', essence, motes: 99, charms: ['sidereal-excellency'] });

  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [6, 2],
    [7, 3],
    [9, 3],
    [10, 4],
  ])('at Essence %i rerolls %i dice, for 6 motes and an upshift each', (essence, dice) => {
    const log = fight({ a: sidereal(essence), b: dummy() });
    expect([log.of('reroll-dice')[0].dice, log.of('charm')[0].motes, bonus(log.of('attack')[0])]).toEqual([
      dice,
      6 * dice,
      6 + 2 * dice,
    ]);
  });

  test.each([1, 2, 4])('rerolling the lowest %i and keeping the better matches a count over every throw', (rerolls) => {
    const FACES = [1, 2, 3, 4, 5, 6];
    const mean = (values) => values.reduce((a, b) => a + b) / values.length;
    const expected = (dice, done) => {
      if (done === rerolls) return dice[0] + dice[1] + dice[2];
      const sorted = done % 3 === 0 ? dice.toSorted() : dice;
      return mean(FACES.map((face) => expected(sorted.with(done % 3, Math.max(face, sorted[done % 3])), done + 1)));
    };
    const nines = FACES.flatMap((a) => FACES.flatMap((b) => (FACES.includes(9 - a - b) ? [[a, b, 9 - a - b]] : [])));
    const luck = new Luck(1, 0);
    luck.startFight(1);
    const reroller = new Rerolls(3, luck);
    const seen = mean(Array.from({ length: 40_000 }, () => reroller.improve(9, rerolls)));
    // The totals spread by less than 2.5, so this is four standard errors.
    expect(Math.abs(seen - mean(nines.map((dice) => expected(dice, 0))))).toBeLessThan(0.05);
  });

  test('she sees the roll first, unless a setting says otherwise', () => {
    const a = { ...sidereal(2), tactics: {} };
    const spends = (pdq) =>
      fight({ a, b: dummy({ tactics: { flee: 'always' } }) }, [], { rules: under(pdq) }).of('charm', 'a').length;
    expect([spends({}), spends({ charms: { reroll: 'before' } })]).toEqual([0, 1]);
  });
});

describe('the limit on Charms', () => {
  const mobbed = (more, pdq = {}) => {
    const a = hero({ motes: 99, charms: ['fists-of-iron', 'perfect-defense'], ...more });
    return uses(
      fight({ a, b: dummy() }, [], { rules: under(pdq), sides: { us: ['a'], them: { b: 3 } }, rounds: 2 }),
      'a',
    );
  };
  const rounds = (perfects) =>
    new Array(2).fill(['fists-of-iron 1', ...new Array(perfects).fill('perfect-defense 8')]).flat();

  test('is her Essence in a round, defences included', () => {
    expect([2, 3].map((essence) => mobbed({ essence }))).toEqual([rounds(1), rounds(2)]);
  });

  test.each([{ defenses: 'once' }, { defenses: 'free' }, { perRound: 4 }, { perRound: 'any' }])(
    '%j lifts it',
    (charms) => {
      expect(mobbed({}, { charms })).toEqual(rounds(3));
    },
  );

  const both = ['fists-of-iron', 'solar-excellency'];
  const strike = (more, rules) => fight({ a: hero({ charms: both, ...more }), b: dummy() }, [], { rules });

  test('is one in an action, unless they are a Combo, which costs a Failure Rank', () => {
    expect(uses(strike(), 'a')).toEqual(['fists-of-iron 1']);
    const log = strike({ combos: [both], tactics: { flurry: 2 } });
    expect(uses(log, 'a')).toEqual(new Array(2).fill(['fists-of-iron 1', 'solar-excellency 9']).flat());
    expect(log.after('a')).toMatchObject({ lost: 1, failure: 1 });
    expect(strike({ combos: [both] }, 'pdq-core-track').after('a')).toMatchObject({ bashing: 1, lethal: 0 });
  });

  test("she gets all the upshifts that she paid for, though a Combo's Failure Rank falls on their Quality", () => {
    const log = strike({ combos: [both], tactics: { absorb: ['Sword'] } });
    expect([uses(log, 'a')[1], bonus(log.of('attack')[0])]).toEqual(['solar-excellency 9', 6 + 6]);
  });

  test("a Combo doesn't lift the limit for the round, and an unlimited Charm is outside both", () => {
    expect(uses(strike({ combos: [both], essence: 1 }), 'a')).toEqual(['fists-of-iron 1']);
    expect(uses(strike({ essence: 1, charms: [{ name: both[0], unlimited: true }, both[1]] }), 'a')).toHaveLength(2);
  });
});

describe('Charms', () => {
  const tough = dummy({ qualities: { Tough: quality('expert', 'toughness') } });
  const punch = (more, b = tough, rules = 'pdq-exalted') =>
    fight({ a: hero({ weapon: 'punch', ...more }), b }, roll(10, 10), { rules });

  test("Fists of Iron adds 2 and deals Damage Ranks, which a mortal's toughness doesn't resist", () => {
    expect(punch().of('ranks-lost')).toMatchObject([{ ranks: 2, failure: true }]);
    expect(punch({ charms: ['fists-of-iron'] }).of('ranks-lost')).toMatchObject([{ ranks: 8, failure: false }]);
  });

  test('Fire and Stones Strike adds 2 a mote, up to her MOD in motes', () => {
    const log = punch({ charms: ['fire-and-stones-strike'] });
    expect([uses(log), log.of('ranks-lost')[0].ranks]).toEqual([['fire-and-stones-strike 6'], 2 + 12]);
    const [step] = punch({ charms: ['fire-and-stones-strike'] }, tough, 'pdq-core-track').of('damage');
    expect(step.raw.at(-1)).toEqual(['Charms', 12]);
  });

  test('a perfect defence costs 8 motes, and nothing is rolled', () => {
    const log = punch({}, dummy({ type: 'solar', charms: ['perfect-defense'] }));
    expect([uses(log, 'b'), log.of('attack', 'a'), log.after('b').lost]).toEqual([['perfect-defense 8'], [], 0]);
  });

  const homebrew = (trigger, effect, more) => [{ name: 'Homebrew', trigger, effect, ...more }];
  test.each([
    [homebrew('struck', { lessDamage: 4 }), 2],
    [homebrew('struck', { lessDamage: 9 }), 0],
    [homebrew('defense', { dv: 3 }), 3],
    [homebrew('defense', { shifts: 1 }, { uncapped: true }), 4],
  ])('against a margin of 6, %j leaves %i ranks', (charms, lost) => {
    expect(punch({}, dummy({ charms })).after('b').lost).toBe(lost);
  });

  test("a Charm's attacks have no penalty, and a counterattack follows the attack", () => {
    const log = fight({
      a: hero({ charms: homebrew('turn', { attacks: 3 }) }),
      b: dummy({ essence: 1, charms: homebrew('defense', 'counterattack') }),
    });
    expect(log.of('attack').map((attack) => `${attack.who} ${bonus(attack)}`)).toEqual([
      'a 6',
      'b 0',
      'a 6',
      'a 6',
      'b 0',
    ]);
  });

  test('upshifts that last keep to their Quality, and to its cap', () => {
    const lasting = (name) => homebrew('turn', { shifts: 1 }, { quality: name, upTo: 5, lasts: 'scene' });
    expect(
      ['Sword', 'Poet'].map((name) => bonus(fight({ a: hero({ charms: lasting(name) }), b: dummy() }).of('attack')[0])),
    ).toEqual([12, 6]);
  });

  test('what is laid on a foe holds at once', () => {
    const log = fight(
      { a: hero({ charms: homebrew('attack', {}, { foe: { shifts: -1 }, lasts: 5, if: 'round = 1' }) }), b: dummy() },
      [],
      { rounds: 2 },
    );
    expect(log.of('attack', 'b').map(bonus)).toEqual([-2, 0]);
  });

  test('one Charm can be kept for each system', () => {
    const charms = [
      { name: 'first-excellency', system: 'exalted' },
      { name: 'solar-excellency', system: 'pdq' },
    ];
    const known = (rules) =>
      alone(hero({ traits: { melee: 3 }, charms }), rules).combatant.charms.map(({ name }) => name);
    expect([known('core'), known('pdq-exalted')]).toEqual([['first-excellency'], ['solar-excellency']]);
  });

  test('one with only a Quality is for the story, unless its name looks like a slip', () => {
    const problems = (name) =>
      problemsIn(freeForAll({ a: hero({ charms: [{ name, quality: 'Sword' }] }) }, 'pdq-exalted'));
    expect(problems('Graceful Crane Stance')).toEqual([]);
    expect(problems('Solar Excelency')[0]).toContain('Did you mean "solar-excellency"?');
  });

  test('a free upshift plays exactly as +2 in Qualities does', () => {
    const b = dummy({ qualities: { Club: quality('expert', 'attack') } });
    const hitRate = (a) => simulate(freeForAll({ a, b }, 'pdq-core-track'), 2000).row('a.hitRate').value;
    expect(hitRate(hero({ charms: homebrew('attack', { shifts: 1 }) }))).toBe(
      hitRate(hero({ qualities: { Keen: quality('good', 'attack') } })),
    );
  });
});

describe('several attacks', () => {
  const against = (foes, tactics, pdq = {}) =>
    fight({ a: hero({ tactics }), b: dummy() }, [], { rules: under(pdq), sides: { us: ['a'], them: { b: foes } } }).of(
      'attack',
      'a',
    );

  test('a Master who attacks two at once rolls at +2, and one three times at +2 where the source says so', () => {
    const pdq = { sameTargetPenalty: 2 };
    expect(against(2, { flurry: 2, spread: true }, pdq).map(bonus)).toEqual([2, 2]);
    expect(against(1, { flurry: 3, spread: true }, pdq).map(bonus)).toEqual([2, 2, 2]);
    expect(against(2, { flurry: 3, spread: true }, pdq).map(bonus)).toEqual([0, 0, 0]);
  });

  test('each of those that she spreads goes to another foe', () => {
    const document = freeForAll(
      { a: hero({ tactics: { flurry: 3, spread: true } }), b: dummy(), c: dummy() },
      'pdq-exalted',
      { limits: { ticks: 5 } },
    );
    expect(
      played(document, new Array(5).fill(MISS))
        .of('attack', 'a')
        .map(({ target }) => target),
    ).toEqual(['b', 'c', 'b']);
  });

  test('"best" is two attacks at +10 and one at +2', () => {
    // The mean margins of a hit, times the attacks: at +10, 10.0 against 2 × 6.1 and 3 × 2.8. At +2, 2.8 against 2 × 0.8.
    const count = (rank) =>
      fight({ a: hero({ qualities: { Sword: quality(rank, 'attack') }, tactics: { flurry: 'best' } }), b: dummy() }).of(
        'attack',
        'a',
      ).length;
    expect([count('epic'), count('good')]).toEqual([2, 1]);
  });
});

describe('a fixed defence', () => {
  const rules = under({ defense: 'target-number' });

  test('is reached, and the harm is the excess + 1', () => {
    const b = dummy({ qualities: { Dodge: quality('expert', 'defense') } });
    expect([8, 9, 12].map((dice) => fight({ a: hero(), b }, roll(dice, 18), { rules }).after('b').lost)).toEqual([
      0, 1, 4,
    ]);
  });

  test.each([
    ['poor', 160],
    ['average', 108],
    ['good', 56],
    ['expert', 20],
    ['master', 4],
  ])('that is %s is reached in %i of 216', (rank, count) => {
    const b = dummy({ qualities: { Dodge: quality(rank, 'defense') } });
    const { row } = simulate(
      freeForAll({ a: dummy({ qualities: QUICK }), b }, rules, { limits: { ticks: 5 } }),
      20_000,
    );
    expect(errorsFrom(row('a.hitRate'), count / 216)).toBeLessThan(4);
  });
});

describe('artifacts', () => {
  const blade = (artifact, more) =>
    fight({
      a: hero({
        qualities: { Blade: { ...quality('expert', 'power-attack'), artifact } },
        charms: ['fists-of-iron'],
        ...more,
      }),
      b: dummy(),
    });

  test('one commits half its MOD, and twice that if it is borrowed', () => {
    expect(['attuned', 'borrowed'].map((how) => blade(how).of('charm')[0].motesLeft)).toEqual([28 - 2 - 1, 28 - 4 - 1]);
  });

  test('a borrowed one gives her no ranks to lose, and does nothing if she lacks the motes', () => {
    expect(blade('attuned').after('a').of - blade('borrowed').after('a').of).toBe(3);
    expect([4, 3].map((motes) => bonus(blade('borrowed', { motes }).of('attack')[0]))).toEqual([10, 6]);
  });

  test("one that she couldn't attune gives no Special Move, and no room for an Excellency", () => {
    const qualities = { Relic: { rank: 'epic', use: 'attack', artifact: 'borrowed' } };
    const attack = (more, pdq = {}) =>
      bonus(fight({ a: hero({ qualities, ...more }), b: dummy() }, [], { rules: under(pdq) }).of('attack')[0]);
    expect([10, 9].map((motes) => attack({ motes, specialMoves: { Flash: 'Relic' } }))).toEqual([6 + 10 + 2, 6]);
    // 9 motes would buy 4 upshifts, and her Sword has room for 3.
    expect(attack({ motes: 9, charms: ['dragon-blooded-excellency'] }, { cap: { mods: 'undamaged' } })).toBe(6 + 6);
  });
});

test('the ranks of an extra, and those that an armor-like Quality drops, are settings', () => {
  const hit = (b, pdq) => fight({ a: hero(), b }, roll(10, 12), { rules: under(pdq) }).after('b');
  expect([4, 5].map((extraRanks) => hit(dummy({ type: 'extra' }), { extraRanks }).down)).toEqual([true, false]);
  const plated = dummy({ qualities: { Plate: quality('good', 'armor-like') } });
  expect([0, 1, 2].map((armorLikeDrop) => hit(plated, { armorLikeDrop }).lost)).toEqual([0, 1, 2]);
});

test('on a track a Master healer gives first aid with Attributes of 5 and Medicine 4', () => {
  const combatants = {
    healer: dummy({ qualities: { Herbs: quality('master', 'healing') } }),
    hurt: dummy({ wounds: { lethal: 19 } }),
  };
  const log = played({ rules: 'pdq-rocket-tag', combatants, sides: { us: ['healer', 'hurt'] } }, []);
  expect(log.of('aid', 'healer')[0]).toMatchObject({ step: 'staunch', dice: 9 });
  expect(alone(combatants.healer, 'pdq-rocket-tag').combatant.traits).toMatchObject({
    strength: 2,
    wits: 5,
    dexterity: 5,
    perception: 5,
  });
});
