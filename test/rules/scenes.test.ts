import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/report/replay/narrate.js';
import { replayFight } from '../../src/run/replay.js';
import { goalsOf, judge } from '../../src/study/goals.js';
import { errorsFrom, problemsIn, scenarioOf, simulate, variantOf } from '../support/scenarios.js';

const quality = (rank, ...use) => ({ rank, use });
/** She has 30 ranks to lose, and gives up these first. */
const SPARE = Object.fromEntries(['Cook', 'Baker', 'Poet', 'Sailor', 'Smith'].map((name) => [name, 'epic']));
const pdq = ({ qualities, ...more } = {}) => ({ qualities: { ...SPARE, ...qualities }, ...more });
const solar = (more) => pdq({ type: 'solar', motes: 500, motesSpent: 500, ...more });
const under = (settings, base = 'pdq-exalted') => ({ extends: base, pdq: settings });

const runOf = (hero, scenes, rules = 'pdq-exalted', { allies = {}, foes = {}, ...more } = {}) => ({
  rules,
  combatants: { hero, ...allies, ...foes },
  sides: {
    us: ['hero', ...Object.keys(allies)],
    ...Object.fromEntries(Object.keys(foes).map((name) => [name, [name]])),
  },
  scenes,
  ...more,
});
/** The row of a figure, as a goal would name it. */
function figures(document, runs = 1) {
  const { rows, differences } = simulate(document, runs);
  const find = (among) => (name) =>
    among.find(({ scene, subject, metric }) => [scene, subject, metric].filter(Boolean).join('.') === name);
  return Object.assign(find(rows), { difference: find(differences) });
}
const near = (row, expected) => expect(errorsFrom(row, expected)).toBeLessThan(4);
/** The ways in which 3d6 make each total from 3. */
const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const meanOver3d6 = (value) => WAYS.reduce((sum, ways, i) => sum + ways * value(i + 3), 0) / 216;

describe('recovery on ranks', () => {
  const wounds = { lethal: 20, bashing: 5 };
  const after = (hero, scene, rules, allies) =>
    figures(runOf({ wounds, ...hero }, [{ rest: 8, ...scene }], rules, { allies }), 1500);
  const healer = (rank, more) => pdq({ qualities: { Herbs: quality(rank, 'healing') }, ...more });
  const dawn = solar({ qualities: { Dawn: quality('good', 'caste') } });

  test('is all Failure Ranks, and 1d6 Damage Ranks', () => {
    const row = after(pdq());
    expect(row('hero.failureRanks.mean').value).toBe(0);
    near(row('hero.damageRanks.mean'), 20 - 3.5);
  });

  test.each([
    ['the best healer adds her MOD', pdq(), {}, { a: healer('good'), b: healer('master') }, 6],
    ['a healer who is down adds nothing', pdq(), {}, { a: healer('master', { wounds: { lethal: 99 } }) }, 0],
    ['an Exalt adds her Caste', dawn, {}, { a: healer('good') }, 4],
    ['a God-Blooded does not', { ...dawn, type: 'god-blooded' }, {}, {}, 0],
    ['both are settings', dawn, { recovery: { healers: 'own', caste: false } }, { a: healer('good') }, 0],
    ['a drained Quality counts as it is', healer('master', { tactics: { absorb: ['Herbs'] } }), {}, {}, 0],
    ['or undamaged', healer('master', { tactics: { absorb: ['Herbs'] } }), { sceneMods: 'undamaged' }, {}, 6],
  ])('%s', (_, hero, settings, allies, bonus) => {
    near(after(hero, {}, under(settings), allies)('hero.damageRanks.mean'), 20 - 3.5 - bonus);
  });

  test('is everything when the danger is over, and nothing while the cause lasts or on the move', () => {
    const left = (scene) =>
      ['damageRanks', 'failureRanks'].map((kind) => after(pdq(), scene)(`hero.${kind}.mean`).value);
    expect([{ recovery: 'full' }, { recovery: 'none' }, { activity: 'active' }].map(left)).toEqual([
      [0, 0],
      [20, 5],
      [20, 5],
    ]);
  });

  test('comes at the end of a fight too, and gets the fallen of the winning side up', () => {
    const allies = {
      friend: pdq({ qualities: { Sword: quality('epic', 'attack', 'initiative'), Axe: quality('epic', 'attack') } }),
    };
    const row = figures(
      runOf(pdq({ wounds: { lethal: 31 } }), [{ fight: ['us', 'foe'] }], 'pdq-exalted', {
        allies,
        foes: { foe: pdq({ type: 'extra' }) },
      }),
      1500,
    );
    expect(['fight 1.hero.down', 'fight 1.hero.standing', 'foe.standing'].map((name) => row(name).value)).toEqual([
      1, 1, 0,
    ]);
    near(row('hero.damageRanks.mean'), 30 - 3.5);
  });

  test('gives back the most useful ranks first', () => {
    const hero = { qualities: { Sword: quality('good', 'attack'), Cook: 'epic' }, wounds: { lethal: 6, bashing: 2 } };
    const rules = under({ recovery: { dice: 0 } });
    const { events } = replayFight(variantOf(runOf(hero, [{ rest: 1 }, { task: 30, with: 'Sword' }], rules)), 1, 1);
    expect(events.find(({ kind }) => kind === 'trial').roll[1]).toEqual(['Qualities', 2]);
  });
});

describe('motes in an hour', () => {
  const manse = { qualities: { Tower: quality('master', 'manse') } };
  test.each([
    [{}, { activity: 'active' }, 0],
    [{}, {}, 2],
    [{}, { activity: 'relaxed' }, 3],
    [manse, { activity: 'relaxed', inManse: true }, 18],
    [manse, { inManse: true }, 12],
    [manse, { activity: 'active', inManse: true }, 6],
    [manse, { activity: 'relaxed' }, 9],
    [manse, { activity: 'active' }, 3],
    [{ ...manse, hearthstone: false }, {}, 2],
  ])('%j in %j regains %i', (more, scene, motes) => {
    expect(figures(runOf(solar(more), [{ rest: '10 hours', ...scene }]))('hero.motesLeft.mean').value).toBe(10 * motes);
  });

  test('a Manse and its hearthstone stack only by a setting, and no rest overfills a pool', () => {
    const after = (rest) =>
      figures(runOf(solar(manse), [{ rest, inManse: true }], under({ manse: { stacks: true } })))('hero.motesLeft.mean')
        .value;
    expect(['30 minutes', '1 week'].map(after)).toEqual([9, 500]);
  });

  test('are 4 under Exalted, or 8 when she relaxes', () => {
    const hero = { type: 'solar', motes: 99, motesSpent: 99 };
    expect(
      figures(runOf(hero, [{ rest: 2 }, { rest: 3, activity: 'relaxed' }], 'core'))('hero.motesLeft.mean').value,
    ).toBe(32);
  });

  test('a borrowed artifact costs its motes again in each fight', () => {
    const hero = solar({
      motesSpent: 0,
      qualities: {
        Blade: { ...quality('epic', 'attack', 'initiative'), artifact: 'borrowed' },
        Axe: quality('epic', 'attack'),
      },
    });
    const foes = { a: pdq({ type: 'extra' }), b: pdq({ type: 'extra' }) };
    expect(
      figures(runOf(hero, [{ fight: ['us', 'a'] }, { fight: ['us', 'b'] }], 'pdq-exalted', { foes }))(
        'hero.motesLeft.mean',
      ).value,
    ).toBe(480);
  });
});

describe('healing on a track', () => {
  const NO_BLEEDING = { bleeding: { enabled: false } };
  const left = (hero, rests, base = 'core', more = {}) => {
    const row = figures(
      runOf(
        hero,
        rests.map((rest) => ({ rest })),
        { extends: base, ...NO_BLEEDING, ...more },
      ),
    );
    return ['lethal', 'bashing'].map((kind) => row(`hero.${kind}.mean`).value);
  };

  test.each([
    ['solar', [3, 168, 96, 96, 48, 48, 6]],
    ['mortal', [12, 720, 336, 336, 168, 168, 24]],
  ])('a %s heals the worst level first, in its own time', (type, times) => {
    const hero = { type, wounds: { lethal: 6, bashing: 1 } };
    let hours = 0;
    times.forEach((time, healed) => {
      hours += time;
      expect(left(hero, [hours - 1])).toEqual(healed === 0 ? [6, 1] : [7 - healed, 0]);
      expect(left(hero, [hours])).toEqual([6 - healed, 0]);
    });
  });

  test('short rests add up, and a tripled track takes three times as long', () => {
    const hero = (lethal) => ({ type: 'solar', wounds: { lethal } });
    expect(left(hero(2), [24, 24])).toEqual([1, 0]);
    expect([left(hero(3), [102]), left(hero(9), [305], 'rocket-tag'), left(hero(9), [306], 'rocket-tag')]).toEqual([
      [0, 0],
      [1, 0],
      [0, 0],
    ]);
  });

  test('PDQ on a track goes by these times, unless a setting says ranks', () => {
    const hero = pdq({ wounds: { lethal: 2, bashing: 3 } });
    expect(left(hero, [12], 'pdq-core-track')).toEqual([2, 2]);
    expect(left(hero, [12], 'pdq-core-track', { pdq: { recovery: { onTrack: 'ranks', dice: 2 } } })).toEqual([0, 0]);
  });

  test('bleeding goes on through a rest, and from one scene into the next', () => {
    // A mortal of Stamina 2 loses a level every 120 ticks, from the tick before the first scene.
    const bleeder = { wounds: { lethal: 1 } };
    const row = figures(runOf(bleeder, [{ rest: '1.5 min' }, { rest: '0.5 min' }, { rest: 8 }], 'core'));
    expect(
      ['rest 1.hero.lethal.mean', 'rest 2.hero.lethal.mean', 'hero.bledOut'].map((name) => row(name).value),
    ).toEqual([1, 2, 1]);
    const allies = { medic: { extends: 'medic' } };
    expect(figures(runOf(bleeder, [{ rest: 8 }], 'core', { allies }), 200)('hero.death').value).toBe(0);
  });

  test('a side that bleeds to death in a rest is beaten', () => {
    const row = figures(runOf({ wounds: { lethal: 2 } }, [{ rest: 8 }, { rest: 8 }], 'core'));
    expect(['us.win', 'hero.death', 'rest 2.reached'].map((name) => row(name).value)).toEqual([0, 1, 0]);
  });

  test('a Charm that clots is outside the limit of a round, whatever its other triggers', () => {
    const hero = pdq({
      type: 'solar',
      wounds: { lethal: 5 },
      charms: [{ name: 'Close', trigger: ['clot', 'turn'], cost: 1, effect: 'stopBleeding' }],
    });
    expect(figures(runOf(hero, [{ rest: 1 }], 'pdq-core-track'))('hero.motesSpent.mean').value).toBe(1);
  });

  test('a night gives back Willpower', () => {
    const hero = { type: 'solar', willpower: 3, tactics: { willpower: 'always' } };
    const foes = { a: { type: 'extra', armor: { hardness: 99 } }, b: { type: 'extra', armor: { hardness: 99 } } };
    const spent = (rest) =>
      figures(
        runOf(
          hero,
          [{ fight: ['us', 'a'] }, { rest }, { fight: ['us', 'b'] }],
          { rest: { willpower: 1 } },
          { foes, limits: { ticks: 30 } },
        ),
      )('fight 3.hero.willpowerSpent.mean').value;
    expect([7, 8, 32].map(spent)).toEqual([0, 1, 2]);
  });
});

describe('a hazard', () => {
  const tough = { qualities: { Tough: quality('expert', 'toughness'), Dawn: quality('good', 'caste') } };
  test.each([
    [{}, {}, 0],
    [tough, {}, 0],
    [tough, { harm: 'failure' }, 4],
    [{ ...tough, durable: true }, { poison: true }, 4],
    [{ ...tough, type: 'lunar' }, {}, 4],
    [{ ...tough, type: 'lunar' }, { poison: true }, 6],
    [tough, { with: 'Cook' }, 10],
    [{ qualities: { Mail: quality('good', 'toughness', 'armor') } }, { with: 'Mail' }, 2],
  ])('%j against %j rolls at +%i, and the shortfall is the harm', (more, scene, mod) => {
    const row = figures(runOf(pdq(more), [{ hazard: 'master', recovery: 'none', ...scene }]), 3000);
    near(
      row(`hero.${scene.harm ?? 'damage'}Ranks.mean`),
      meanOver3d6((dice) => Math.max(0, 17 - mod - dice)),
    );
    near(
      row('hazard 1.hero.success'),
      meanOver3d6((dice) => dice + mod >= 17),
    );
  });

  test('for one gives the others no recovery', () => {
    const allies = { friend: pdq({ wounds: { lethal: 10 } }) };
    expect(
      figures(runOf(pdq(), [{ hazard: 11, who: 'hero' }], undefined, { allies }))('friend.damageRanks.mean').value,
    ).toBe(10);
  });

  test('that fells a whole side puts it out of the run', () => {
    const row = figures(runOf(pdq(), [{ hazard: 99 }, { rest: 8 }]));
    expect(['us.win', 'rest 2.reached', 'hero.standing'].map((name) => row(name).value)).toEqual([0, 0, 0]);
  });
});

describe('a task', () => {
  const chance = (hero, scene, rules, allies) => figures(runOf(hero, [scene], rules, { allies }), 3000);
  const scholar = (rank, more) => pdq({ qualities: { Lore: rank, Books: 'good' }, ...more });

  test.each([
    [9, 160],
    [11, 108],
    [13, 56],
    [15, 20],
    [17, 4],
    ['expert', 20],
    ['shifted-tell', 20],
  ])('at %s is reached in %i of 216', (task, ways) => {
    near(chance(pdq(), { task })('task 1.hero.success'), ways / 216);
  });

  test('adds up the Qualities that it names, and one of a higher rank needs no roll', () => {
    near(chance(scholar('expert'), { task: 'expert', with: ['Lore', 'Books'] })('task 1.hero.success'), 160 / 216);
    near(chance(scholar('poor'), { task: 'average', with: 'Lore' })('task 1.hero.success'), 56 / 216);
    expect(chance(scholar('master'), { task: 'expert', with: 'Lore' })('task 1.hero.success').value).toBe(1);
    near(chance(scholar('master'), { task: 'tell', with: 'Lore' })('task 1.hero.success'), 56 / 216);
  });

  test('is done if anyone does it', () => {
    near(chance(pdq(), { task: 11 }, undefined, { ally: pdq() })('task 1.us.anySuccess'), 3 / 4);
  });

  test('takes an Excellency, as far as she needs it', () => {
    // 3d6 give 8 or more in 181 of 216, which is the least above five in six. From 13 that takes two upshifts.
    const row = chance(scholar('master', { type: 'solar', charms: ['solar-excellency'] }), { task: 18, with: 'Lore' });
    expect(row('hero.motesSpent.mean').value).toBe(6);
    near(row('task 1.hero.success'), 181 / 216);
  });
});

describe('the Great Curse', () => {
  test('is a roll at -2, and a failure is 1 Limit', () => {
    near(figures(runOf(solar(), [{ curse: 11, times: 4 }]), 3000)('hero.limit.mean'), 4 * (160 / 216));
  });

  test('breaks at 10 and returns to 0, over any number of scenes', () => {
    const row = figures(
      runOf(solar({ limit: 7 }), [
        { curse: 99, times: 2 },
        { curse: 99, times: 3 },
      ]),
    );
    expect(
      ['curse 1.hero.limitBreak', 'curse 2.hero.limitBreak', 'hero.limitBreak', 'hero.limit.mean'].map(
        (name) => row(name).value,
      ),
    ).toEqual([0, 1, 1, 2]);
  });

  test('spares mortals, and those whom the scene is not about', () => {
    const document = runOf(solar(), [{ curse: 99, who: ['mortal', 'other'] }], undefined, {
      allies: { mortal: pdq(), other: solar() },
    });
    expect(replayFight(variantOf(document), 1, 1).events.filter(({ kind }) => kind === 'limit')).toMatchObject([
      { who: 2 },
    ]);
  });
});

test.each([
  ['motes', 'motesLeft', 6],
  ['damage', 'damageRanks', 12 - 3.5],
  ['failure', 'failureRanks', 12 - 7],
])('a Motivation gives 1 XP, and %s', (reward, figure, expected) => {
  const row = figures(
    runOf(solar({ essence: 3, wounds: { lethal: 12, bashing: 12 }, tactics: { reward } }), [{ motivation: 'hero' }]),
    2000,
  );
  expect(row('hero.xp.mean').value).toBe(1);
  near(row(`hero.${figure}.mean`), expected);
});

describe('the results of a run', () => {
  // She has one rank, and a hazard fells her when it does 2 or more: on 3d6 of 10 or less.
  const frail = { qualities: { Cook: 'average' } };
  const scenes = [
    { name: 'Pit', hazard: 12, recovery: 'full' },
    { name: 'Riddle', task: 13 },
    { name: 'Pit again', hazard: 12 },
  ];
  const document = runOf(frail, scenes, [
    'pdq-exalted',
    { name: 'easier', extends: 'pdq-exalted', set: { 'scenes.Riddle.task': '-=2', 'scenes.Pit.hazard': 10 } },
  ]);

  test('are of the runs that reach a scene, and of all runs for the whole', () => {
    const row = figures(document, 4000);
    near(row('Riddle.reached'), 1 / 2);
    near(row('Riddle.hero.success'), 56 / 216);
    near(row('Pit again.hero.down'), 1 / 2);
    near(row('us.win'), 1 / 4);
    near(row.difference('Riddle.hero.success'), 52 / 216);
    near(row.difference('Pit again.hero.down'), 0);
    expect(row('Riddle.hero.success').fights).toBe(Math.round(4000 * row('Riddle.reached').value));
  });

  test('a side still wins if a foe whom it has beaten is listed again', () => {
    const hero = pdq({ qualities: { Sword: quality('epic', 'attack', 'initiative'), Axe: quality('epic', 'attack') } });
    const row = figures(
      runOf(hero, [{ fight: ['us', 'foe'] }, { fight: ['us', 'foe'] }], undefined, {
        foes: { foe: pdq({ type: 'extra' }) },
      }),
    );
    expect(['us.win', 'fight 2.reached'].map((name) => row(name).value)).toEqual([1, 0]);
  });

  test('have honest intervals where few runs reach a scene', () => {
    // 3d6 reach 15 in 20 of 216, so about 5 of 50 runs go on, to a hazard that always does 21 less the dice.
    const scenes = [
      { hazard: 16, who: 'scout' },
      { hazard: 21, who: ['scout', 'hero'] },
    ];
    const scenario = scenarioOf({
      rules: 'pdq-exalted',
      combatants: { hero: pdq(), scout: frail },
      sides: { us: ['hero'], them: ['scout'] },
      scenes,
    });
    const rows = Array.from({ length: 300 }, (_, seed) =>
      simulate(scenario, 50, { seed }).rows.find(
        (row) => row.scene === 'hazard 2' && row.subject === 'hero' && row.metric === 'damageTaken.mean',
      ),
    ).filter(Boolean);
    expect(rows.filter(({ low, high }) => low <= 10.5 && high >= 10.5).length / rows.length).toBeGreaterThan(0.92);
  });

  test("a goal can name a scene's figure, or the whole run's", () => {
    const scenario = scenarioOf({
      ...document,
      rules: 'pdq-exalted',
      goals: ['pit again.hero.down < 60%', 'hero.down < 60%'],
    });
    expect(judge(goalsOf(scenario), simulate(scenario, 1000).rows).map(({ verdict }) => verdict)).toEqual([
      'met',
      'missed',
    ]);
  });

  test('a replay says which scenes are never reached', () => {
    const text = narrate(
      replayFight(variantOf(runOf(frail, [{ hazard: 99 }, { name: 'Camp', rest: '2 days' }])), 1, 1),
    );
    expect(text).toMatch(
      /Scene 1: a hazard at TN 99\n {2}hero resists[\s\S]*Scene 2, Camp: 2 days of rest\n {2}It is never reached/,
    );
  });
});

test.each([
  [[{ name: 'Empty' }], 'needs one of'],
  [[{ rest: 8, task: 9 }], "can't be both"],
  [[{ rest: 8, poison: true }], 'A rest has no "poison"'],
  [[{ rest: '3 fortnights' }], 'a time such as'],
  [[{ fight: ['us', 'fo'] }], 'Did you mean "foe"?'],
  [[{ fight: 'us' }], 'two sides'],
  [[{ task: 9, with: 'Cooke', who: ['us', 'foe'] }], 'Did you mean "Cook"?'],
  [[{ rest: 8, inManse: true }], 'use: manse'],
  [[{ hazard: 'epic' }], 'no rank above master', 'pdq-classic'],
  [[{ rest: 8 }], 'The side "foe" is in no scene'],
  [[{ task: 9 }], 'Only the PDQ rules', 'core'],
])('%j is refused at its place', (scenes, cause, rules) => {
  const both = pdq({ traits: { melee: 1 } });
  const [problem] = problemsIn(runOf(both, scenes, rules, { foes: { foe: both } }));
  expect(problem).toContain(cause);
  expect(problem).toMatch(/^test\.yaml:1:\d+: /);
});
