import { expect, test } from 'vitest';
import { combatantsOf, problemsIn, scenarioOf } from '../support/scenarios.js';

const document = {
  rules: [
    'core',
    { name: 'doubled', extends: 'rocket-tag', health: { multiplier: 2 } },
    { name: 'blunter', set: { 'combatants.*.weapon.damage': '-=2' } },
  ],
  combatants: {
    soldier: { traits: { melee: 3 }, weapon: { extends: 'daiklave', material: 'jade' } },
    veteran: { extends: 'soldier' },
    'Dr. Li': { traits: { wits: 3 }, qualities: { Sword: { rank: 'good', use: 'attack' } } },
    reserve: {},
  },
  sides: { legion: { soldier: 2, veteran: 1 }, other: ['Dr. Li'] },
};

function edited(...set) {
  const { variants } = scenarioOf(document, { set });
  return { variants, cast: combatantsOf(variants[0]), blunter: combatantsOf(variants[2]) };
}

test('an edit reaches whoever extends the thing changed', () => {
  expect(edited('combatants.soldier.traits.melee=5').cast.veteran.traits.melee).toBe(5);
  expect(edited('weapons.daiklave.rate=+=1').cast.veteran.weapon.rate).toBe(4);
});

test('a relative edit with * is made once to each, and leaves a punch a punch', () => {
  const { cast, blunter } = edited();
  expect([cast.veteran, blunter.soldier, blunter.veteran].map(({ weapon }) => weapon.damage)).toEqual([6, 4, 4]);
  expect(blunter['Dr. Li'].weapon).toMatchObject({ damage: -2, damageType: 'bashing', tags: ['natural'] });
});

test("a variant's own edits start from the user's", () => {
  expect(edited('combatants.soldier.weapon.damage=10').blunter.veteran.weapon.damage).toBe(10 + 1 - 2);
});

test('a weapon can be swapped by name, or only what it is based on', () => {
  expect(edited('combatants.soldier.weapon=Great Axe').cast.soldier.weapon).toMatchObject({ speed: 6, damage: 7 });
  expect(edited('combatants.soldier.weapon.extends=goremaul').cast.soldier.weapon).toMatchObject({
    speed: 4,
    damage: 11,
  });
  expect(edited('combatants.veteran.weapon.damage=3B/3').cast.veteran.weapon).toMatchObject({
    damageType: 'bashing',
    overwhelming: 3,
    rate: 3,
  });
});

test('relative values start from defaults, and a product rounds half up where it must be whole', () => {
  const { cast, variants } = edited(
    'combatants.dr. li.traits.Str+=1',
    'combatants.soldier.traits.melee=*=1.5',
    'limits.ticks*=2',
  );
  expect([cast['Dr. Li'].traits.strength, cast.soldier.traits.melee, variants[0].limits.ticks]).toEqual([3, 5, 1200]);
});

test('a rank changes by name or by steps, and keeps its uses', () => {
  for (const edit of ['Sword=master', 'Sword=+=2', 'sword.rank=+=2']) {
    expect(edited(`combatants.*.qualities.${edit}`).cast['Dr. Li'].qualities).toEqual([
      { name: 'Sword', rank: 'master', use: ['attack'], artifact: 'no', attune: null },
    ]);
  }
});

test('rules.… is in every variant, and variants.NAME.… in one', () => {
  const multipliers = (...set) => edited(...set).variants.map(({ rules }) => rules.health.multiplier);
  expect(multipliers('rules.health.multiplier=4')).toEqual([4, 4, 4]);
  expect(multipliers('rules.health.multiplier=*=1.5')).toEqual([1.5, 3, 1.5]);
  expect(multipliers('variants.Doubled.health.multiplier=5')).toEqual([1, 5, 1]);
});

test('a side can be counted, added to or listed afresh', () => {
  const legion = (edit) =>
    edited(edit).variants[0].sides[0].groups.map(({ combatant, count }) => `${count} ${combatant.name}`);
  expect(legion('sides.legion.*=+=1')).toEqual(['3 soldier', '2 veteran']);
  expect(legion('sides.legion.reserve=4')).toEqual(['2 soldier', '1 veteran', '4 reserve']);
  expect(legion('sides.legion=[reserve]')).toEqual(['1 reserve']);
});

test.each([
  ['combatants.soldeir.essence=3', 'Did you mean "soldier"?'],
  ['combatants.soldier.weapon.damge=3', 'Did you mean "damage"?'],
  ['health.multiplier=2', 'Did you mean "rules.health.multiplier"?'],
  ['variants.dubled.dice.targetNumber=6', 'Did you mean "doubled"?'],
  ['sides.legion.vetran=3', 'Did you mean "veteran"?'],
  ['combatants.*.qualities.Axe=good', 'There is no "Axe"'],
  ['combatants.soldier.essence.more=1', 'is a single value'],
  ['combatants.soldier.weapon.speed=-=5', 'from 1 to'],
  ['combatants.soldier.type=+=1', "can't apply"],
  ['rules.health.multiplier=1,5', 'without a comma'],
  ['rules.health.multiplier', 'Write PATH=VALUE'],
])('%s is refused', (edit, cause) => {
  expect(problemsIn(document, { set: [edit] })).toEqual([expect.stringMatching(/^--set: /)]);
  expect(problemsIn(document, { set: [edit] })[0]).toContain(cause);
});
