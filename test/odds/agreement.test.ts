/** `odds` against `run`, on generated cases. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../dist/index.js';
import { attackOdds } from '../../src/study/odds/attack.js';
import { bleedOdds } from '../../src/study/odds/bleed.js';
import { combatant } from '../support/arbitrary.js';
import { freeForAll, scenarioOf } from '../support/scenarios.js';

const CASES = 80;
const FIGHTS = 2500;
const upTo = (most, least = 0) => fc.integer({ min: least, max: most });
const either = fc.constantFrom;

let seed = 0;

/** Each run has a seed of its own, so that the comparisons are independent. */
async function rowsOf(scenario) {
  const { rows } = await run(scenario, { fights: FIGHTS, seed: ++seed });
  return (name) => rows.find(({ subject, metric }) => `${subject}.${metric}` === name);
}

/** Holds each row against its exact value, and then judges all of them together. */
class Comparisons {
  all = [];

  /** @param values Each value that one fight can give, with its chance. */
  add(row, values) {
    const mean = values.reduce((sum, [value, chance]) => sum + value * chance, 0);
    const variance = values.reduce((sum, [value, chance]) => sum + (value - mean) ** 2 * chance, 0);
    const range = Math.max(...values.map(([value, chance]) => (chance > 0 ? Math.abs(value - mean) : 0)));
    // Bernstein's inequality: chance alone puts a row this far out once in a million, so one of our 500 or so once in 2,000.
    const surprise = Math.log(2e6) / FIGHTS;
    const reach = (surprise * range) / 3 + Math.sqrt(((surprise * range) / 3) ** 2 + 2 * surprise * variance);
    expect(Math.abs(row.value - mean), row.metric).toBeLessThanOrEqual(reach + 1e-9);
    if (variance > 0.005) this.all.push({ metric: row.metric, inside: row.low <= mean && mean <= row.high });
  }

  addRate(row, chance) {
    this.add(row, [
      [1, chance],
      [0, 1 - chance],
    ]);
  }

  /** The cases of one metric are independent, so its misses are binomial. This allows 4 standard deviations. */
  expectCovered(metric, leastInDoubt) {
    const own = this.all.filter((comparison) => comparison.metric === metric);
    expect(own.length, `cases in which ${metric} is in doubt`).toBeGreaterThanOrEqual(leastInDoubt);
    const misses = own.filter(({ inside }) => !inside).length;
    expect(misses, metric).toBeLessThanOrEqual(0.05 * own.length + 4 * Math.sqrt(0.05 * 0.95 * own.length));
  }
}

test('one attack', async () => {
  const rules = fc.record({
    name: fc.constant('house'),
    extends: either(
      'core',
      'rocket-tag',
      'pre-errata',
      'pdq-exalted',
      'pdq-classic',
      'pdq-core-track',
      'pdq-rocket-tag',
    ),
    dice: fc.record({ attackTargetNumber: upTo(8, 4), damageTargetNumber: upTo(8, 4) }),
    damage: fc.record({ extras: either('fixed', 'rolled') }),
    bleeding: fc.constant({ enabled: false }),
  });
  const wounds = fc.record({ lethal: upTo(3), bashing: upTo(2) });
  const comparisons = new Comparisons();
  const agrees = async (house, one, other, hers, his, armorLikeAt) => {
    const hurt = ({ type }, given) => (type === 'extra' ? {} : given);
    // She is sure to strike first, and the fight stops before she can strike again.
    const qualities = {
      ...one.qualities,
      Quick: { rank: 'master', use: 'initiative' },
      Quicker: { rank: 'master', use: 'initiative' },
    };
    const a = {
      ...one,
      qualities,
      wounds: hurt(one, hers),
      stats: { joinBattle: 60 },
      tactics: { absorb: Object.keys(one.qualities) },
    };
    const slow = Object.entries(other.qualities).map(([name, { rank, use = [] }]) => [
      name,
      { rank, use: use.filter((one) => one !== 'initiative') },
    ]);
    const b = {
      ...other,
      qualities: { ...Object.fromEntries(slow), Spare: 'master', Plain: 'average' },
      wounds: hurt(other, his),
      tactics: { armorLikeAt },
    };
    const scenario = scenarioOf(freeForAll({ a, b }, [house], { limits: { ticks: 1, aftermath: 0 } }));

    const {
      rows: [odds],
      harms,
    } = attackOdds(scenario);
    const row = await rowsOf(scenario);
    comparisons.addRate(row('b.hitsTaken.mean'), odds.hit);
    comparisons.addRate(row('a.ends.wound'), odds.wound);
    comparisons.addRate(row('b.down'), odds.fell);
    if (odds.kill !== null) comparisons.addRate(row('b.killed'), odds.kill);
    comparisons.add(
      row('b.damageTaken.mean'),
      harms.map(({ harm, chance }) => [harm, chance]),
    );
  };
  await fc.assert(fc.asyncProperty(rules, combatant, combatant, wounds, wounds, either('mod', 'never', 3), agrees), {
    seed: 5,
    numRuns: CASES,
    endOnFailure: true,
  });
  for (const metric of ['hitsTaken.mean', 'ends.wound', 'damageTaken.mean']) comparisons.expectCovered(metric, 40);
  comparisons.expectCovered('down', 20);
  comparisons.expectCovered('killed', 5);
});

test('bleeding out', async () => {
  const interval = fc.oneof(
    { arbitrary: upTo(4, 1), weight: 8 },
    { arbitrary: either('turn', 'action', 'stamina-minutes', 'never'), weight: 1 },
  );
  const rules = fc.record({
    name: fc.constant('house'),
    extends: either('core', 'rocket-tag', 'pdq-rocket-tag'),
    health: fc.record({ multiplier: upTo(2, 1), dying: either(1, 3, 'stamina'), dyingClock: either(1, 3, 5, 'never') }),
    bleeding: fc.record({
      intervals: fc.record({ minus1: interval, minus2: interval, minus3: interval, minus4: interval, incap: interval }),
      clot: fc.record({
        who: either('all', 'all', 'exalts'),
        difficulty: upTo(4, 2),
        targetNumber: upTo(9, 7),
        every: either('tick', 'interval'),
        woundPenalty: fc.boolean(),
        whileDown: fc.boolean(),
      }),
    }),
  });
  const patient = fc.record({
    type: either('solar', 'solar', 'mortal', 'extra'),
    traits: fc.record({ stamina: upTo(4, 1), resistance: upTo(5, 1) }),
  });
  const comparisons = new Comparisons();
  const agrees = async (house, one, lethal, aftermath) => {
    const scenarioWith = (wounds, ticks) =>
      scenarioOf(
        freeForAll({ one: { ...one, wounds, qualities: { Any: 'good' } } }, [house], { limits: { aftermath: ticks } }),
      );
    const pools = [one.traits.stamina + one.traits.resistance];
    const [odds] = bleedOdds(scenarioWith({}, aftermath), { lethal: [lethal], pools }).rows;
    // With no foe the fight is over after one tick, which is the first since the wound.
    const deaths = async (ticks) => (await rowsOf(scenarioWith({ lethal }, ticks - 1)))('one.death');
    comparisons.addRate({ ...(await deaths(aftermath)), metric: 'aftermath' }, odds.withinAftermath);
    comparisons.addRate({ ...(await deaths(6000)), metric: 'end' }, odds.inTheEnd);
  };
  await fc.assert(fc.asyncProperty(rules, patient, upTo(9, 4), upTo(40, 4), agrees), {
    seed: 5,
    numRuns: CASES,
    endOnFailure: true,
  });
  comparisons.expectCovered('aftermath', 12);
  comparisons.expectCovered('end', 18);
});
