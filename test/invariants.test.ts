import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { motePoolsOf } from '../src/exalted/essence.js';
import { narrate } from '../src/report/replay/narrate.js';
import { replayFight } from '../src/run/replay.js';
import { durationsOf, woundsOf } from '../src/stats/distributions.js';
import { merge } from '../src/stats/tally.js';
import * as any from './support/arbitrary.js';
import { combatantsOf, errorsFrom, freeForAll, scenarioOf, simulate, tallyOf } from './support/scenarios.js';

const always = (arbitraries, check, numRuns = 40) =>
  fc.assert(fc.property(...arbitraries, check), { seed: 1, numRuns });
const either = fc.oneof(any.scenario, any.charmedScenario, any.convertedScenario);
const total = (items, amountOf) => items.reduce((sum, item) => sum + Number(amountOf(item)), 0);

test('4 fights equal 2 + 2, whatever was played in between', () => {
  always(
    [fc.oneof(either, any.runOfScenes), fc.maxSafeNat(), fc.constantFrom(1, 2 ** 32 - 2)],
    (document, seed, first) => {
      const { variants } = scenarioOf(document);
      const later = tallyOf(variants, 2, { seed, first: first + 2 });
      expect(merge(later, tallyOf(variants, 2, { seed, first }))).toEqual(tallyOf(variants, 4, { seed, first }));
    },
  );
});

test('a variant gets the same results alone as beside others', () => {
  always([any.scenario], (document) => {
    const last = document.rules.at(-1);
    expect(simulate(document, 70).rows.filter(({ variant }) => variant === last)).toEqual(
      simulate(document, 70, { rules: [last] }).rows,
    );
  });
});

test("replayed fights add up to the run's tallies", () => {
  const FIGHTS = 5;
  always([either], (document) => {
    const scenario = scenarioOf(document);
    const { rows } = simulate(scenario, FIGHTS);
    for (const variant of scenario.variants) {
      const replays = Array.from({ length: FIGHTS }, (_, i) => replayFight(variant, 1, i + 1));
      const [{ fighters }] = replays;
      const events = replays.flatMap((replay) => replay.events);
      for (const replay of replays) expect(narrate(replay)).not.toMatch(/undefined|NaN|null/);

      for (const { variant: name, subject, side, metric, value } of rows) {
        const isMember = (index) => fighters[index]?.combatant === subject && fighters[index].side === side;
        const members = Math.max(1, total([...fighters.keys()], isMember));
        const count = {
          'duration.mean': (event) => event.kind === 'end' && event.duration,
          'attacks.mean': (event) => event.kind === 'attack' || (event.kind === 'perfect' && !event.afterHit),
          'motesSpent.mean': (event) => event.kind === 'charm' && isMember(event.who) && event.motes,
          fled: (event) => event.kind === 'flee' && isMember(event.who),
          draw: (event) => event.outcome === 'draw',
          win: (event) => event.kind === 'end' && variant.sides[event.winner]?.name === subject,
          death: (event) => event.kind === 'aftermath' && isMember(event.who) && event.condition.dead,
          stillBleeding: (event) =>
            event.kind === 'aftermath' && isMember(event.who) && event.condition.bleeding !== 'no',
          'hitsTaken.mean': (event) => event.kind === 'attack' && isMember(event.target) && event.margin > 0,
          'damageTaken.mean': (event) =>
            isMember(event.who) &&
            ((event.kind === 'wound' && event.levels) || (event.kind === 'ranks-lost' && event.ranks)),
        }[metric];
        if (name === variant.name && count)
          expect(total(events, count) / FIGHTS / members, metric).toBeCloseTo(value, 9);
      }
    }
  });
});

test('outcomes and distributions sum to 1, deaths nest, and every value is inside its interval', () => {
  always([either, fc.constantFrom(1, 2, 3, 61)], (document, fights) => {
    const scenario = scenarioOf(document);
    const { rows, differences } = simulate(scenario, fights);
    for (const { low, value, high } of [...rows, ...differences])
      expect(low <= value && value <= high && Number.isFinite(high - low)).toBe(true);

    const tally = tallyOf(scenario.variants, fights);
    for (const { name } of scenario.variants) {
      const own = (all) => all.filter(({ variant }) => variant === name);
      const outcomes = own(rows).filter(({ metric }) => ['win', 'draw', 'stalemate'].includes(metric));
      expect(total(outcomes, ({ value }) => value)).toBeCloseTo(1, 9);
      expect(total(own(durationsOf(scenario.variants, tally)), ({ count }) => count)).toBe(fights);

      for (const { subject, side } of own(rows).filter(({ metric }) => metric === 'down')) {
        const hers = (all) => own(all).filter((row) => row.subject === subject && row.side === side);
        const {
          down,
          oneHitDown,
          killed = 0,
          death = 0,
          bledOut = 0,
        } = Object.fromEntries(hers(rows).map(({ metric, value }) => [metric, value]));
        const ends = hers(rows).filter(({ metric }) => metric.startsWith('ends.'));
        if (ends.length > 0) expect(total(ends, ({ value }) => value)).toBeCloseTo(1, 9);
        expect(bledOut <= death && killed <= death && killed <= down && oneHitDown <= down).toBe(true);
        expect(total(hers(woundsOf(scenario.variants, tally)), ({ share }) => share)).toBeCloseTo(1, 9);
      }
    }
  });
});

test('a mirror match is even', () => {
  always(
    [any.combatant, any.presets, fc.integer({ min: 1, max: 6 })],
    (twin, [rules], count) => {
      const { row } = simulate(
        {
          rules,
          combatants: { twin },
          sides: { left: { twin: count }, right: { twin: count } },
          limits: { ticks: 100 },
        },
        4000,
      );
      const [left, right] = [row('left.win').value, row('right.win').value];
      expect(Math.abs(left - right)).toBeLessThanOrEqual(4 * Math.sqrt((left + right) / 4000));
    },
    25,
  );
});

test('a run of one scene is the plain fight', () => {
  always(
    [either],
    (document) => {
      const { combatants } = document;
      // A run of scenes would keep a healer's ranks for later.
      for (const one of Object.values(combatants)) one.tactics = { ...one.tactics, absorb: 'evenly' };
      const plain = simulate(document, 30).rows;
      const { rows } = simulate({ ...document, scenes: [{ fight: Object.keys(document.sides) }] }, 30);
      const key = ({ variant, side, subject, metric, value }) =>
        JSON.stringify([variant, side, subject, metric, value]);
      const inScene = new Set(rows.filter(({ scene }) => scene).map(key));
      expect(plain.map(key).filter((row) => !inScene.has(row))).toEqual([]);
    },
    30,
  );
});

test('in a run of scenes, each starts as the last left off, and the whole is the sum of its parts', () => {
  always([any.runOfScenes], (document) => {
    const scenario = scenarioOf(document);
    const [variant] = scenario.variants;
    const replay = replayFight(variant, 1, 1);
    expect(narrate(replay)).not.toMatch(/undefined|NaN|null/);
    const latest = new Map();
    for (const { kind, who, condition, motesLeft = 0 } of replay.events) {
      if (kind === 'enter' && latest.has(who)) expect(condition).toEqual({ ...latest.get(who), down: condition.down });
      if (kind === 'aftermath') latest.set(who, condition);
      expect(motesLeft).toBeGreaterThanOrEqual(0);
    }

    const { rows } = simulate(scenario, 20);
    for (const { low, value, high } of rows) expect(low <= value && value <= high).toBe(true);
    for (const whole of rows.filter(
      ({ scene, metric }) => !scene && /^(duration|attacks|motesSpent|damageTaken)\.mean$/.test(metric),
    )) {
      const parts = rows.filter(
        (row) => row.scene && ['metric', 'subject', 'side'].every((key) => row[key] === whole[key]),
      );
      expect(total(parts, ({ value, fights }) => value * fights) / 20).toBeCloseTo(whole.value, 9);
    }
  });
});

test('a variant that changes nothing differs by exactly 0', () => {
  always([any.scenario], (document) => {
    const [base] = document.rules;
    const rules = [
      base,
      { name: 'copy', extends: base },
      { name: 'unread', extends: base, set: { 'combatants.*.traits.sail': 5 } },
    ];
    const { differences } = simulate({ ...document, rules }, 40);
    expect(differences.length).toBeGreaterThan(20);
    for (const { variant, value, low, high } of differences)
      expect(variant === 'copy' ? [value, low, high] : [value, 0, 0]).toEqual([0, 0, 0]);
  });
});

test.each([
  ['core', 600],
  ['pdq-core-track', 120],
])('under %s a fight that nobody can win is a stalemate at %i', (rules, limit) => {
  const wall = { armor: { hardness: 100 } };
  const { row } = simulate(freeForAll({ a: wall, b: wall }, rules), 20);
  expect([row('stalemate').value, row('duration.mean').value, row('duration.p10').value]).toEqual([1, limit, limit]);
});

test('targets are picked evenly, beyond the 32nd too', () => {
  const post = { traits: { dexterity: 0 }, weapon: { accuracy: -9 }, armor: { hardness: 100 } };
  const sniper = {
    traits: { archery: 60 },
    weapon: { speed: 7, ability: 'archery', tags: 'ranged' },
    armor: { hardness: 100 },
  };
  const sides = { a: ['sniper'], b: { near: 60 }, c: ['far'] };
  const { row } = simulate(
    { rules: 'core', combatants: { sniper, near: post, far: post }, sides, limits: { ticks: 7 } },
    20_000,
  );
  expect(errorsFrom(row('far.hitsTaken.mean'), 1 / 61)).toBeLessThan(4);
});

test('a mirror match stays even with Charms on both sides', () => {
  always(
    [fc.oneof(any.charmedScenario, any.convertedScenario), fc.integer({ min: 1, max: 3 })],
    ({ combatants: { a: twin }, rules }, count) => {
      const { row } = simulate(
        {
          rules,
          combatants: { twin },
          sides: { left: { twin: count }, right: { twin: count } },
          limits: { ticks: 60 },
        },
        1500,
      );
      const [left, right] = [row('left.win').value, row('right.win').value];
      expect(Math.abs(left - right)).toBeLessThanOrEqual(4 * Math.sqrt((left + right) / 1500));
    },
    15,
  );
});

test('motes never go below 0 or above the pool', () => {
  always([any.charmedScenario], (document) => {
    const [variant] = scenarioOf(document).variants;
    const { events, fighters } = replayFight(variant, 1, 1);
    for (const { who, motesLeft } of events.filter((event) => 'motesLeft' in event)) {
      expect(motesLeft).toBeGreaterThanOrEqual(0);
      expect(motesLeft).toBeLessThanOrEqual(motePoolsOf(combatantsOf(variant)[fighters[who].combatant]).free);
    }
  });
});

/** The rows of a fight in which `a` is changed so, leaving out those that only Charms have. */
function rowsWith(a, b, rules, change) {
  const { rows } = simulate(freeForAll({ a: { ...a, ...change }, b }, rules, { limits: { ticks: 100 } }), 100);
  return rows.filter(({ metric }) => !['willpowerSpent.mean', 'outOfMotes', 'perfectRate'].includes(metric));
}

test('a free Charm of +2 dice is +2 accuracy, and one that she cannot afford is nothing', () => {
  always(
    [any.combatant, any.combatant, fc.constantFrom('core', 'rocket-tag')],
    (some, b, rules) => {
      const a = { ...some, traits: { ...some.traits, dexterity: 2, melee: 2 }, weapon: { rate: 3 } };
      const charm = { name: 'Sharp', trigger: 'attack', effect: { dice: 2 } };
      expect(rowsWith(a, b, rules, { charms: [charm] })).toEqual(
        rowsWith(a, b, rules, { weapon: { rate: 3, accuracy: 2 } }),
      );
      expect(rowsWith(a, b, rules, { charms: [{ ...charm, cost: 999 }] })).toEqual(rowsWith(a, b, rules, {}));
    },
    30,
  );
});
