import { describe, expect, test } from 'vitest';
import { reaches } from '../support/exact.js';
import { errorsFrom, simulate } from '../support/scenarios.js';
import { BEST, damaged, played, rolled, WORST } from '../support/script.js';

/** She can't clot from -2 on, and holds none of her own wounds. */
const patient = (wounds, more) => ({ wounds, tactics: { aid: 'never' }, ...more });
const medic = (traits, more) => ({ traits: { wits: 3, dexterity: 2, medicine: 3, ...traits }, ...more });
const porter = { traits: { strength: 6 }, tactics: { aid: 'after' } };

const ward = (combatants, rules = 'rocket-tag', aftermath = 60, counts = {}) => ({
  rules,
  combatants,
  sides: { ward: { ...Object.fromEntries(Object.keys(combatants).map((name) => [name, 1])), ...counts } },
  limits: { aftermath },
});

/** Every roll of first aid is the best that it can be, after those that are listed. */
const tended = (document, skill = []) => played(document, [], { skill: [skill, new Array(200).fill(BEST)] });
const rollsOf = (fight) =>
  fight.of('aid').map(({ tick, who, step, dice, difficulty }) => `${tick} ${who} ${step} ${dice}/${difficulty}`);

describe('against odds worked out by hand', () => {
  const rowOf = (name, ...args) => simulate(ward(...args), 30_000).row(name);

  test('treating takes a Wits roll and then a Dexterity roll, and 7 ticks', () => {
    const cast = { hurt: patient({ lethal: 10 }), medic: medic() };
    expect(
      errorsFrom(rowOf('hurt.stillBleeding', cast, 'rocket-tag', 8), 1 - reaches(2, 6) * reaches(2, 5)),
    ).toBeLessThan(4);
    expect(rowOf('hurt.stillBleeding', cast, 'rocket-tag', 7).value).toBe(1);
  });

  test('staunching at incap is against 5, and keeps her alive for 5 ticks', () => {
    const cast = { hurt: patient({ lethal: 19 }), porter };
    expect(errorsFrom(rowOf('hurt.death', cast, 'rocket-tag', 6), 1 - reaches(5, 6))).toBeLessThan(4);
    expect(errorsFrom(rowOf('hurt.savedByAid', cast, 'rocket-tag', 6), reaches(5, 6))).toBeLessThan(4);
  });

  test("core's binding is against the wound's levels, every 5 ticks", () => {
    expect(
      errorsFrom(
        rowOf('hurt.stillBleeding', { hurt: patient({ lethal: 3 }), medic: medic() }, 'core', 11),
        (1 - reaches(3, 6)) ** 2,
      ),
    ).toBeLessThan(4);
  });

  test("core's stabilising is one roll, on the last chance, against 5 + the dying levels", () => {
    expect(
      errorsFrom(
        rowOf('hurt.savedByAid', { hurt: patient({ lethal: 8 }), medic: medic({ wits: 7 }) }, 'core'),
        reaches(7, 10),
      ),
    ).toBeLessThan(4);
  });

  test('lives saved are the deaths without aid, less those with it', () => {
    const cast = { hurt: patient({ lethal: 17 }, { traits: { resistance: 3 } }), medic: medic(), porter };
    const rules = [
      { name: 'untended', extends: 'rocket-tag', set: { 'combatants.*.tactics.aid': 'never' } },
      'rocket-tag',
    ];
    const { row, difference } = simulate(ward(cast, rules), 30_000);
    expect(row('hurt.savedByAid').low).toBeGreaterThan(0.02);
    expect(errorsFrom(row('hurt.savedByAid'), -difference('hurt.death').value)).toBeLessThan(4);
  });
});

describe('treating', () => {
  test('is against the wound level, at most 4, while another holds the wound', () => {
    const fight = tended(ward({ hurt: patient({ lethal: 19 }), medic: medic(), porter }));
    expect(rollsOf(fight)).toEqual([
      '1 porter staunch 6/5',
      '2 medic plan 6/4',
      '6 porter staunch 6/5',
      '8 medic operate 5/4',
    ]);
    expect(fight.after('hurt')).toMatchObject({ lethal: 21, bleeding: 'no' });
  });

  test('a failed roll is tried again, and a success stands', () => {
    const fight = tended(ward({ hurt: patient({ lethal: 10 }), medic: medic() }), [WORST, BEST, WORST]);
    expect(rollsOf(fight).map((roll) => roll.split(' ', 3).join(' '))).toEqual([
      '2 medic plan',
      '3 medic plan',
      '9 medic operate',
      '15 medic operate',
    ]);
  });

  test("each trained helper adds a die, up to the leader's Medicine", () => {
    const cast = { hurt: patient({ lethal: 10 }), medic: medic({ medicine: 2 }), nurse: medic({ medicine: 1 }) };
    const diceWith = (nurse) =>
      tended(ward(cast, 'rocket-tag', 60, { nurse }))
        .of('aid')
        .map(({ dice }) => dice);
    expect([diceWith(1), diceWith(4)]).toEqual([
      [6, 5],
      [7, 6],
    ]);
  });

  test('takes her wound penalty, and her Charms', () => {
    const healer = medic(
      {},
      { type: 'solar', wounds: { bashing: 10 }, charms: [{ name: 'medicine-excellency', if: 'patient.bleeding' }] },
    );
    expect(
      tended(ward({ hurt: patient({ lethal: 10 }), healer }))
        .of('aid')
        .map(({ dice }) => dice),
    ).toEqual([6 - 2 + 6, 5 - 2 + 5]);
  });

  test('nobody treats herself, but she can hold her own wound', () => {
    expect(rollsOf(tended(ward({ medic: medic({}, { wounds: { lethal: 10 } }) }, 'rocket-tag', 7)))).toEqual([
      '1 medic staunch 3/2',
      '6 medic staunch 3/2',
    ]);
  });

  test('a medic alone staunches when there is no time', () => {
    expect(rollsOf(tended(ward({ hurt: patient({ lethal: 19 }), medic: medic() }, 'rocket-tag', 7)))).toEqual([
      '1 medic staunch 5/5',
      '6 medic staunch 5/5',
    ]);
  });

  test('the patient nearest to death comes first', () => {
    const fight = tended(ward({ grazed: patient({ lethal: 10 }), maimed: patient({ lethal: 14 }), medic: medic() }));
    expect(fight.of('aid').map(({ target }) => target)).toEqual(['maimed', 'maimed', 'grazed', 'grazed']);
  });

  test("internal bleeding can't be staunched, must be found, and costs one level to open", () => {
    const fight = tended(
      ward({
        hurt: patient({ bashing: 25 }),
        medic: medic({ perception: 4 }),
        porter: { ...porter, traits: { strength: 0 } },
      }),
      [BEST, BEST, BEST, BEST, WORST],
    );
    expect(rollsOf(fight).filter((roll) => roll.includes('medic'))).toEqual([
      '2 medic diagnose 7/4',
      '3 medic plan 6/4',
      '9 medic operate 5/4',
      '15 medic operate 5/4',
    ]);
    expect(fight.of('cut')).toMatchObject([{ tick: 3, levels: 1, condition: { lethal: 7, bleeding: 'external' } }]);
    expect(Math.min(...fight.of('aid', 'porter').map(({ tick }) => tick))).toBe(3);
  });
});

describe('staunching', () => {
  /** She takes so many hits of 10 levels, and then her attacker flees. */
  function wounded(hits, porters, weapon = {}) {
    const foe = {
      traits: { wits: 0, dexterity: 0 },
      weapon: { accuracy: 2, damage: 9, speed: 1, ...weapon },
      tactics: { flee: `tick >= ${hits}` },
      armor: { hardness: 99 },
    };
    const idle = { wits: 0, dexterity: 0 };
    const hurt = patient({}, { traits: idle, oxBody: [new Array(30).fill(-2)], weapon: { speed: 50 } });
    const combatants = {
      foe,
      hurt,
      porter: { ...porter, traits: { ...idle, strength: 6 }, weapon: { speed: 50, tags: 'ranged' } },
    };
    const hit = [rolled(1, 2), damaged(10, 12)];
    const draws = [
      new Array(porters + 2).fill(WORST),
      hit,
      new Array(2 * porters + 2).fill(WORST),
      new Array(hits - 1).fill(hit),
    ];
    const fight = played(
      {
        rules: 'rocket-tag',
        combatants,
        sides: { a: 'foe', b: { hurt: 1, porter: porters } },
        limits: { aftermath: 20 },
      },
      draws,
      { skill: new Array(99).fill(BEST) },
    );
    return fight.of('bleed', 'hurt').filter(({ tick }) => tick > hits + 1).length === 0;
  }

  test.each([
    [1, 1, {}, true],
    [2, 1, {}, false],
    [2, 2, {}, true],
    [1, 1, { tags: 'through' }, false],
    [1, 2, { tags: 'through' }, true],
    [6, 6, {}, true],
    [7, 7, {}, false],
  ])('%i hits, %i people and %o: all is held is %s', (hits, porters, weapon, held) => {
    expect(wounded(hits, porters, weapon)).toBe(held);
  });

  test('clot rolls go on while the wound is held', () => {
    const hurt = patient({ lethal: 19 }, { traits: { stamina: 3, resistance: 3 } });
    const { row } = simulate(ward({ hurt, porter: { ...porter, traits: { strength: 100 } } }, 'rocket-tag', 9), 20_000);
    expect(errorsFrom(row('hurt.stillBleeding'), 0.72 ** 10)).toBeLessThan(4);
  });
});

describe('who aids', () => {
  const aiders = (others) =>
    [
      ...new Set(
        tended(ward({ hurt: patient({ lethal: 19 }), ...others }))
          .of('aid')
          .map(({ who }) => who),
      ),
    ].sort();

  test('beside a medic everyone lends a hand, unless told never to', () => {
    const strong = { traits: { strength: 6 } };
    expect(aiders({ friend: strong })).toEqual([]);
    expect(aiders({ friend: strong, medic: medic() })).toEqual(['friend', 'medic']);
    expect(aiders({ friend: { ...strong, tactics: { aid: 'never' } }, medic: medic() })).toEqual(['medic']);
    expect(aiders({ friend: strong, medic: medic({}, { tactics: { aid: 'never' } }) })).toEqual([]);
  });

  test.each([
    ['rocket-tag', { aid: 'after' }, 19, false],
    ['rocket-tag', { aid: 'during' }, 19, true],
    ['rocket-tag', { aid: 'during' }, 10, false],
    ['rocket-tag', { aid: 'during', if: 'allies.bleeding > 0' }, 10, true],
    ['pdq-rocket-tag', { aid: 'during' }, 19, true],
  ])('under %s, with %o and an ally at %i, she aids in place of attacking: %s', (rules, tactics, lethal, aids) => {
    const qualities = { Cook: 'good' };
    const combatants = {
      hurt: patient({ lethal }, { qualities, traits: { wits: 0 } }),
      medic: medic({ wits: 0 }, { tactics, qualities }),
      foe: { qualities, traits: { wits: 0 } },
    };
    const fight = tended({
      rules,
      combatants,
      sides: { a: ['hurt', 'medic'], b: 'foe' },
      limits: { ticks: 1, aftermath: 0 },
    });
    expect([fight.of('attack', 'medic').length, fight.of('aid').length + fight.of('aid-begins').length]).toEqual(
      aids ? [0, 1] : [1, 0],
    );
  });
});

describe('under core', () => {
  test('she can bind her own wound', () => {
    expect(tended(ward({ medic: medic({}, { wounds: { lethal: 2 } }) }, 'core')).after('medic').bleeding).toBe('no');
  });

  test('stabilising clears the dying levels, and a failure kills', () => {
    const document = ward({ hurt: patient({ lethal: 8 }), medic: medic() }, 'core', 8);
    expect(rollsOf(tended(document))).toEqual(['8 medic stabilize 6/7']);
    expect([tended(document).after('hurt'), tended(document, [WORST]).after('hurt')]).toMatchObject([
      { lethal: 7, dead: false },
      { dead: true },
    ]);
  });

  // She is wounded on tick -1, with 2 levels to live. The clock takes one on tick 4, and another on tick 9.
  test.each([
    [3, 3],
    [5, 3],
    [8, 6],
    [20, 8],
  ])('when she also bleeds every %i ticks, her last chance is on tick %i', (incap, tick) => {
    const rules = [{ extends: 'core', bleeding: { intervals: { incap } } }];
    const fight = tended(ward({ hurt: patient({ lethal: 8 }), medic: medic() }, rules));
    expect(rollsOf(fight)[0]).toBe(`${tick} medic stabilize 6/${incap === 5 ? 6 : 7}`);
  });
});

test('of two patients who are equally near to death, neither is favoured', () => {
  const { row } = simulate(
    ward({ medic: medic(), first: patient({ lethal: 16 }), second: patient({ lethal: 16 }) }),
    5000,
  );
  expect(Math.abs(row('first.death').value - row('second.death').value)).toBeLessThan(4 * Math.sqrt(1 / 5000));
});

test('aid gets no credit for a life that her own Charms would have saved', () => {
  const hurt = patient(
    { lethal: 10 },
    { type: 'solar', charms: [{ name: 'Knit', trigger: 'clot', effect: { dice: 4 } }] },
  );
  expect(simulate(ward({ hurt, porter }), 500).row('hurt.savedByAid').value).toBe(0);
});

test('under 2.0 each roll of the aftermath comes with a refresh, so she can change Charms', () => {
  const charms = [{ name: 'Stance', trigger: 'turn', cost: 1, effect: { soak: 1 }, lasts: 3 }, 'medicine-excellency'];
  const healer = medic({ wits: 0 }, { type: 'solar', charms, tactics: { charms: 'always' } });
  const combatants = { healer, hurt: patient({ lethal: 3 }), foe: { traits: { wits: 0 }, tactics: { flee: true } } };
  const fight = tended({ rules: 'pre-errata', combatants, sides: { a: ['healer', 'hurt'], b: 'foe' } });
  expect(fight.of('charm').map(({ name }) => name)).toEqual(['Stance', 'medicine-excellency']);
});
