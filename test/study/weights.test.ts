import { expect, test } from 'vitest';
import { planWeights } from '../../src/study/weights.js';
import { combatantsOf, scenarioOf, simulate } from '../support/scenarios.js';
import { FIGHTER, mirror, played } from '../support/studies.js';

async function weigh(document, options = {}) {
  const { weights } = await played(planWeights(scenarioOf(document), { fights: 100, ...options }));
  return (trait, step, metric = 'win') =>
    weights.find((weight) => weight.trait === trait && weight.step === step && weight.metric === metric);
}

test('a weight is the paired difference of a run, and an unread trait weighs exactly 0', async () => {
  const weight = await weigh(mirror(), { of: 'Bea', fights: 400 });
  const sharper = { name: 'sharper', set: { 'combatants.bea.weapon.damage': '+=1' } };
  const { difference } = simulate(mirror(['core', sharper]), 400);
  for (const [metric, name] of [
    ['win', 'blue.win'],
    ['death', 'bea.death'],
  ]) {
    const { value, low, high } = difference(name);
    expect(weight('weapon.damage', 1, metric)).toMatchObject({ value, low, high, variant: 'core', read: true });
  }
  expect(weight('weapon.damage', 1).value).toBeGreaterThan(0);
  for (const trait of ['traits.appearance', 'qualities.Sword', 'weapon.rate', 'willpower'])
    expect(weight(trait, 1)).toMatchObject({ value: 0, low: 0, high: 0, read: false });
  expect([weight('traits.lore', -1), weight('oxBody', -1), weight('armor.mobility', -1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('under PDQ, ranks are weighed and priced', async () => {
  const ann = { ...FIGHTER, qualities: { ...FIGHTER.qualities, Peerless: 'epic' }, creation: { favored: ['Poet'] } };
  const document = mirror('pdq-exalted', { combatants: { ann, bea: FIGHTER } });
  const { prices } = scenarioOf(document).variants[0].rules.pdq.creation;
  const weight = await weigh(document, { fights: 300 });
  const worse = weight('qualities.Sword', -1);
  expect(worse.high).toBeLessThan(0);
  expect(worse).toMatchObject({ xp: prices.rank.full, perXp: { value: worse.value / prices.rank.full } });
  expect(weight('qualities.Poet', 1).xp).toBe(prices.rank.favored);
  expect(weight('qualities.Poet', -1).xp).toBe(prices.newQuality.favored);
  expect([weight('qualities.Vain', -1), weight('qualities.Peerless', 1)]).toEqual([undefined, undefined]);
  expect(weight('oxBody', 1)).toMatchObject({ value: 0, low: 0, high: 0 });
  expect(weight('qualities.Sword', 1, 'death')).toBeUndefined();
});

test('only she changes, on one side', () => {
  const combatants = { ann: FIGHTER, heir: { extends: 'ann' } };
  const scenario = scenarioOf({ rules: 'core', combatants, sides: { red: ['ann'], blue: ['ann', 'heir'] } });
  const [{ sides }] = scenario.variants;
  for (const [baseline, ...changed] of planWeights(scenario, { of: 'ann', side: 'blue' }).lineups) {
    expect(baseline.sides).toEqual(sides);
    for (const {
      sides: [red, blue],
    } of changed) {
      expect([red, blue.groups[1]]).toEqual([sides[0], sides[1].groups[1]]);
      expect(blue.groups[0]).not.toEqual(sides[1].groups[0]);
    }
  }
  expect(() => planWeights(scenario, { of: 'anne' })).toThrow('Did you mean "ann"?');
  expect(() => planWeights(scenario, { of: 'heir', side: 'red' })).toThrow('is on no side called "red"');
});

test('each Charm is left out in turn, and Ox-Body and a mobility penalty step both ways', () => {
  const ann = { extends: 'veteran-solar', oxBody: [[-1, -1]], armor: { mobility: -1 } };
  const scenario = scenarioOf(mirror('core', { combatants: { ann, bea: FIGHTER } }));
  const { charms } = combatantsOf(scenario.variants[0]).ann;
  const hers = planWeights(scenario)
    .lineups.flat()
    .map((variant) => combatantsOf(variant).ann);
  const without = hers.flatMap((her) => charms.filter(({ name }) => !her.charms.some((charm) => charm.name === name)));
  expect(without.map(({ name }) => name).sort()).toEqual(charms.map(({ name }) => name).sort());
  expect(new Set(hers.map(({ oxBody }) => oxBody.join(' ')))).toEqual(new Set(['', '1,1', '1,1 1,1']));
  expect(new Set(hers.map(({ armor }) => armor.mobility))).toEqual(new Set([0, 1, 2]));
});
