import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../src/exalted/figures.js';
import { soakOf } from '../../src/health/damage.js';
import { Track } from '../../src/health/track.js';
import { replayFight } from '../../src/run/replay.js';
import { exactly } from '../support/exact.js';
import { alone, errorsFrom, freeForAll, simulate, variantOf } from '../support/scenarios.js';
import { BEST, damaged, dvOf, played, rolled, sum, WORST } from '../support/script.js';
import { MISS, solar, spar } from '../support/sparring.js';

const using = (tactics, more) => solar({ tactics, ...more });
const poolsOf = (fight, who) => fight.of('attack', who).map((attack) => `${attack.tick}: ${sum(attack.attack)}`);

describe('printed stat blocks', () => {
  const stats = {
    joinBattle: 9,
    attack: 13,
    damage: '12L/3',
    speed: 4,
    rate: 2,
    dodgeDV: 2,
    parryDV: 7,
    soak: '8L/12B',
    hardness: 4,
  };
  const { combatant, rules } = alone(
    { type: 'spirit', traits: { stamina: 4 }, stats, health: [0, -1, -1, -3, 'incap'] },
    'rocket-tag',
  );

  test('replace the derived figures', () => {
    expect(figuresOf(combatant)).toMatchObject({ joinBattle: 9, attack: 13, dodgeDV: 2, parryDV: 7 });
    const fight = spar(
      { a: { type: 'spirit', stats: { ...stats, joinBattle: 0 } }, b: solar() },
      [rolled(5, 13), WORST],
      { ticks: 5 },
    );
    expect([fight.of('damage')[0], poolsOf(fight, 'a'), dvOf(fight.of('attack', 'b')[0])]).toMatchObject([
      { type: 'lethal', dice: 12 },
      ['0: 13', '4: 13'],
      7,
    ]);
  });

  test('piercing takes only from what her Stamina does not explain', () => {
    expect([soakOf(combatant, 'lethal', false, rules), soakOf(combatant, 'lethal', true, rules)]).toEqual([8, 4]);
  });

  test('her own health levels are multiplied like the standard ones', () => {
    expect(new Track(combatant, rules).counts).toEqual([3, 6, 0, 3, 0, 3]);
  });
});

test('attacks and clotting can have their own target numbers', () => {
  const fight = spar({ a: solar(), b: solar() }, [1000, WORST], { rules: { dice: { attackTargetNumber: 1 } } });
  expect(fight.of('attack')[0].result).toBe(8);
  const doomed = { traits: { stamina: 3, resistance: 3 }, wounds: { lethal: 19 } };
  const { row } = simulate(
    freeForAll({ doomed }, { extends: 'rocket-tag', bleeding: { clot: { targetNumber: 6 } } }),
    20_000,
  );
  expect(errorsFrom(row('doomed.death'), 0.65 ** 4)).toBeLessThan(4);
});

describe('actions', () => {
  test('Aim takes 3 ticks and 1 DV, and adds 3 dice to the next attack only', () => {
    const fight = spar({ a: using({ aim: 'tick < 5' }), b: solar({ weapon: { speed: 1 } }) }, [], { ticks: 9 });
    expect([poolsOf(fight, 'a'), dvOf(fight.of('attack', 'b')[1])]).toEqual([['3: 11', '8: 8'], 3]);
  });

  test.each([
    ['nothing else', []],
    ['a Charm that she never uses', [{ name: 'Idle', trigger: 'attack', effect: { dice: 1 }, if: 'tick > 99' }]],
  ])('a counterattack on the tick that she takes aim neither gains by it nor spends it, with %s', (_, others) => {
    const riposte = { name: 'Riposte', trigger: 'defense', effect: { counterattack: true } };
    const a = using({ aim: 'tick < 1' }, { charms: [riposte, ...others] });
    expect(poolsOf(spar({ a, b: solar() }, [], { ticks: 4 }), 'a')).toEqual(['0: 8', '3: 11']);
  });

  test.each([
    [1, 4],
    [2, 2],
    [6, 0],
  ])('Coordinate by a group of four, with %i successes, leaves DV %i', (successes, dv) => {
    const combatants = {
      leader: using({ coordinate: 'always' }, { traits: { charisma: 3, war: 3 } }),
      soldier: solar(),
      foe: solar(),
    };
    const fight = played(
      { rules: 'core', combatants, sides: { a: { leader: 1, soldier: 3 }, b: ['foe'] }, limits: { ticks: 6 } },
      [],
      { skill: [rolled(successes, 6)] },
    );
    expect(fight.of('attack', 'soldier').map(dvOf)).toEqual([4, 4, 4, dv, dv, dv]);
  });

  test('a stun costs 2 dice until the attacker next acts', () => {
    const fighters = { a: solar({ weapon: { speed: 7 } }), b: solar({ oxBody: [[0, 0, 0, 0]], weapon: { speed: 3 } }) };
    const after = (levels, stun, resisted) =>
      poolsOf(
        spar(fighters, [rolled(6, 8), damaged(levels, 7)], {
          rules: { combat: { stun } },
          ticks: 10,
          skill: [rolled(resisted, 2)],
        }),
        'b',
      );
    expect(after(4, true, 1)).toEqual(['0: 8', '3: 6', '6: 6', '9: 8']);
    for (const unstunned of [after(4, true, 2), after(2, true, 0), after(4, false, 0)])
      expect(unstunned).toEqual(['0: 8', '3: 8', '6: 8', '9: 8']);
  });

  test('a knockdown costs a success until she spends an action on rising', () => {
    const hit = [rolled(6, 8), WORST, MISS, MISS, rolled(3, 8)];
    const knocked = (tactics, resisted) =>
      spar({ a: solar(), b: using(tactics) }, hit, {
        rules: { combat: { knockdown: true } },
        ticks: 11,
        skill: [rolled(resisted, 4)],
      });
    expect(poolsOf(knocked({}, 1), 'b')).toEqual(['0: 8', '10: 8']);
    expect(knocked({ rise: 'never' }, 1).of('attack', 'b')[1].result).toBe(2);
    expect(knocked({}, 2).of('attack', 'b')[1].result).toBe(3);
  });
});

describe('targets', () => {
  const against = (a) =>
    played(
      {
        rules: 'core',
        combatants: { a, x: solar(), y: solar({ wounds: { bashing: 1 } }), z: solar({ oxBody: 1 }) },
        sides: { a: 'a', b: ['x', 'y', 'z'] },
        limits: { ticks: 1 },
      },
      [],
    ).of('attack', 'a');

  test('the weakest has the fewest levels left, and the strongest the most', () => {
    expect(['weakest', 'strongest'].map((target) => against(using({ target }))[0].target)).toEqual(['y', 'z']);
  });

  test.each([
    ['weakest', Math.min],
    ['strongest', Math.max],
  ])('in a crowd, each new target is the %s as the fight then stands', (target, extreme) => {
    const qualities = {
      Archer: { rank: 'expert', use: 'attack' },
      Hide: { rank: 'master', use: 'armor-like' },
      Cook: 'good',
    };
    const archer = { qualities, weapon: 'long-bow', tactics: { target } };
    const variant = variantOf({
      rules: 'pdq-exalted',
      combatants: { archer },
      sides: { a: { archer: 40 }, b: { archer: 35 } },
    });
    const { fighters, events } = replayFight(variant, 1, 1);
    const [lost, down, targets] = [fighters.map(() => 0), new Set(), new Map()];
    let picks = 0;
    for (const { kind, who, target: foe, condition, drop } of events) {
      if (kind === 'armor-like') lost[who] += drop;
      if (kind === 'ranks-lost') lost[who] = condition.lost;
      if (kind === 'ranks-lost' && condition.down) down.add(who);
      if (kind !== 'attack' || targets.get(who) === foe) continue;
      targets.set(who, foe);
      const left = lost.flatMap((ranks, i) => (fighters[i].side === fighters[who].side || down.has(i) ? [] : -ranks));
      expect(-lost[foe]).toBe(extreme(...left));
      picks++;
    }
    expect(picks).toBeGreaterThan(100);
  });

  test('a spread flurry goes round her foes, with onslaught only on a second visit', () => {
    const attacks = against(using({ flurry: 4, spread: true }, { weapon: { rate: 4 } }));
    expect(attacks.map((attack) => `${attack.target} ${dvOf(attack)}`)).toEqual(['x 4', 'y 4', 'z 4', 'x 3']);
  });

  test.each([0, 4, 12])('the best flurry with accuracy %i is the one with the highest expected damage', (accuracy) => {
    // Against lethal soak 1, a hit rolls 5 + the margin in dice.
    const expected = (pool, dv) =>
      Array.from({ length: 2 * pool }, (_, i) => i + 1).reduce(
        (total, successes) => total + (successes > dv ? exactly(successes, pool) * (5 + successes - dv) : 0),
        0,
      );
    const damage = [1, 2, 3].map((n) =>
      Array.from({ length: n }, (_, i) => expected(6 + accuracy - (n > 1 ? n + i : 0), 4 - i)).reduce((a, b) => a + b),
    );
    const a = using({ flurry: 'best' }, { traits: { melee: 2 }, weapon: { rate: 3, accuracy } });
    expect(spar({ a, b: solar() }).of('attack', 'a')).toHaveLength(1 + damage.indexOf(Math.max(...damage)));
  });
});

describe('leaving and finishing', () => {
  test.each([
    ['yield', 'yielded'],
    ['flee', 'fled'],
  ])('to %s ends her fight alive, and not down', (tactic, metric) => {
    for (const [rules, more] of [
      ['core', {}],
      ['pdq-exalted', { qualities: { Cook: 'epic', Baker: 'epic', Brewer: 'epic', Smith: 'epic' } }],
    ]) {
      const safe = { armor: { hardness: 99 }, ...more };
      const { row } = simulate(freeForAll({ a: solar(safe), b: using({ [tactic]: 'tick >= 5' }, safe) }, rules), 20);
      expect(['a.win', `b.${metric}`, 'b.down', 'duration.mean'].map((name) => row(name).value)).toEqual([
        1,
        1,
        0,
        rules === 'core' ? 6 : 2,
      ]);
    }
  });

  test('she who finishes the fallen strikes at DV 0 until they are dead, in the fight and after it', () => {
    const felling = [rolled(6, 8), damaged(7, 7)];
    const won = spar({ a: using({ finish: true }), b: solar() }, [felling, MISS, MISS, BEST, BEST], { ticks: 20 });
    expect([won.of('attack', 'a').map((attack) => [attack.tick, dvOf(attack)]), won.after('b').dead]).toEqual([
      [
        [0, 4],
        [5, 0],
        [10, 0],
      ],
      true,
    ]);

    const three = spar({ a: using({ finish: true }), b: solar(), c: solar() }, [felling, MISS, MISS, BEST, BEST], {
      ticks: 11,
    });
    expect(three.of('attack', 'a').map(({ target }) => target)).toEqual(['b', 'b', 'c']);
  });
});

test('a reserve is kept from everything but a perfect defence', () => {
  const a = using({ reserve: 8 }, { motes: 10, charms: ['first-excellency', 'seven-shadow-evasion'] });
  expect(
    spar({ a, b: solar() })
      .of('charm')
      .map(({ motes }) => motes),
  ).toEqual([2, 8]);
});

test('nothing holds of a foe whom she does not have yet', () => {
  const flightFrom = (flee) =>
    spar({ a: using({ flee }), b: solar() }, [], { ticks: 6 })
      .of('flee')
      .map(({ tick }) => tick);
  expect(['foe.levelsLeft < 5', 'foe.levelsLeft != 5', 'foe.extra or tick = 0'].map(flightFrom)).toEqual([
    [],
    [5],
    [0],
  ]);
});
