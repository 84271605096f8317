import { expect, test, vi } from 'vitest';
import { recent } from '../../src/game/recent.js';
import { Grid } from '../../src/study/grid.js';
import { freeForAll, scenarioOf } from '../support/scenarios.js';

test('only so many results are remembered, and the least lately used goes first', () => {
  const worked = [];
  const remembering = recent(2, (...given) => worked.push(given.join('')));
  for (const given of ['a', 'b', 'a', 'c', 'a', 'b', 'bb']) remembering(...given);
  expect(worked).toEqual(['a', 'b', 'c', 'b', 'bb']);
});

test('each point of a grid is what a fresh scenario with its edits would be, whatever it shares with its neighbours', () => {
  const document = {
    weapons: { pike: { damage: 4 } },
    armor: { coat: { lethal: 2 } },
    charms: { Jab: { trigger: 'attack', cost: 2, effect: { dice: 'self.essence' } } },
    combatants: {
      elder: { type: 'solar', weapon: 'pike', armor: 'coat', charms: ['Jab'] },
      heir: { extends: 'elder' },
    },
    sides: { red: ['heir'], blue: ['elder'] },
  };
  const vary = [
    'combatants.elder.essence=2,3',
    'weapons.pike.damage=4,5',
    'armor.coat.lethal=2,3',
    'charms.Jab.cost=2,3',
    'rules.health.multiplier=1,2',
  ];
  for (const { params, variants } of new Grid(scenarioOf(document), vary).points) {
    const set = Object.entries(params).map(([path, value]) => `${path}=${value}`);
    expect(variants).toEqual(scenarioOf(document, { set }).variants);
  }
});

test("a variant's fights don't depend on which others this thread has forecast for", async () => {
  const edits = [
    'combatants.ann.weapon.damage=12',
    'combatants.ann.weapon.damage=2',
    'combatants.bea.armor.lethal=9',
    'rules.dice.damageTargetNumber=4',
    'rules.dice.attackTargetNumber=4',
  ];
  const fencer = {
    type: 'solar',
    traits: { dexterity: 4, melee: 4 },
    weapon: 'knife',
    charms: [{ name: 'Ward', trigger: 'defense', cost: 1, effect: { dv: 2 }, if: 'attack.expectedDamage > 2' }],
  };
  const document = freeForAll({ ann: fencer, bea: fencer }, 'rocket-tag');
  const talliesOf = async (some) => {
    vi.resetModules();
    const { playBatch } = await import('../../src/run/batch.js');
    const play = (edit) => playBatch({ ...scenarioOf(document, { set: [edit] }), seed: 1, first: 1, fights: 50 });
    return some.map(play);
  };
  const forwards = await talliesOf(edits);
  expect((await talliesOf(edits.toReversed())).toReversed()).toEqual(forwards);
});
