import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { settled } from '../../src/queue/forms.js';
import { catalogue } from '../../src/scenario/library.js';
import { rulesSchema } from '../../src/scenario/schema/rules.js';
import { alone, combatantsOf, freeForAll, scenarioOf, variantOf } from '../support/scenarios.js';

const weaponOf = (weapon) => alone({ weapon }).combatant.weapon;

describe('presets', () => {
  test('core gives every setting', () => {
    const unset = (schema, value, path) =>
      schema instanceof z.ZodMiniObject
        ? Object.entries(schema.shape).flatMap(([key, inner]) => unset(inner, value[key], `${path}.${key}`))
        : value === undefined
          ? [path]
          : [];
    expect(unset(rulesSchema, alone({}).rules, 'rules')).toEqual([]);
  });

  test.each(Object.keys(catalogue().rules))('%s has only values that reading a file could give', (name) => {
    expect(settled(rulesSchema).safeParse(catalogue().rules[name].rules).error).toBeUndefined();
  });

  test('with none listed, core is compared with Rocket Tag', () => {
    expect(scenarioOf({ combatants: { a: {} }, sides: { a: 'a' } }).variants.map(({ name }) => name)).toEqual([
      'core',
      'rocket-tag',
    ]);
  });

  test('a variant keeps the settings and edits of the one that it extends', () => {
    const rules = [
      { name: 'child', extends: 'parent', health: { dying: 1 } },
      {
        name: 'parent',
        extends: 'rocket-tag',
        dice: { targetNumber: 6 },
        set: { 'rules.health.dying': 9, 'combatants.a.essence': '+=2' },
      },
    ];
    const child = variantOf(freeForAll({ a: {} }, rules));
    expect(child.rules).toMatchObject({ dice: { targetNumber: 6 }, health: { multiplier: 3, dying: 1 } });
    expect(combatantsOf(child).a.essence).toBe(3);
  });

  test("a scenario's own core leaves the other presets alone", () => {
    const { variants } = scenarioOf(freeForAll({ a: {} }, [{ name: 'core', dice: { targetNumber: 5 } }, 'rocket-tag']));
    expect(variants.map(({ rules }) => rules.dice.targetNumber)).toEqual([5, 7]);
  });

  test('the rules option picks among variants and presets', () => {
    const { variants } = scenarioOf(freeForAll({ a: {} }, ['core', { name: 'My Rule' }]), {
      rules: ['pre errata', 'my-rule'],
    });
    expect(variants.map(({ name }) => name)).toEqual(['pre-errata', 'My Rule']);
  });
});

describe('gear', () => {
  test('a weapon by its figures has defaults, and no weapon is a punch', () => {
    expect(weaponOf({})).toMatchObject({
      speed: 5,
      accuracy: 0,
      damage: 0,
      damageType: 'lethal',
      rate: 1,
      overwhelming: 1,
      ability: 'melee',
    });
    expect(weaponOf(undefined)).toMatchObject({
      accuracy: 1,
      damageType: 'bashing',
      defense: 2,
      ability: 'martialArts',
      tags: ['natural'],
    });
  });

  test.each([
    ['orichalcum', { speed: 5, accuracy: 3, damage: 11, defense: 1, rate: 2 }],
    ['moonsilver', { accuracy: 3, defense: 2 }],
    ['jade', { speed: 4, damage: 12 }],
    ['starmetal', { accuracy: 2, damage: 14 }],
    ['soulsteel', { accuracy: 3, overwhelming: 4 }],
  ])('a grand daiklave of %s', (material, figures) => {
    expect(weaponOf({ extends: 'grand-daiklave', material })).toMatchObject(figures);
  });

  test('target arrows deal 2 less, and pierce', () => {
    expect(weaponOf({ extends: 'long-powerbow', arrows: 'target' })).toMatchObject({
      damage: 3,
      tags: ['ranged', 'piercing'],
    });
  });

  test('damage as the books print it', () => {
    expect(weaponOf({ damage: '+16B/3' })).toMatchObject({ damage: 16, damageType: 'bashing', overwhelming: 3 });
  });

  test('artifact armour', () => {
    expect(alone({ armor: 'artifact-lamellar' }).combatant.armor).toEqual({
      lethal: 8,
      bashing: 9,
      hardness: 5,
      mobility: 1,
      attune: 3,
    });
  });
});

describe('extends and include', () => {
  const soldier = { traits: { strength: 3, melee: 2 }, weapon: { extends: 'daiklave', material: 'jade' } };

  test('maps are merged, but naming a weapon replaces it whole', () => {
    const cast = combatantsOf(
      variantOf(
        freeForAll({
          soldier,
          veteran: { extends: 'soldier', traits: { melee: 4 }, weapon: { damage: 1 } },
          axeman: { extends: 'veteran', weapon: 'axe' },
        }),
      ),
    );
    expect(cast.veteran).toMatchObject({ traits: { strength: 3, melee: 4 }, weapon: { speed: 4, damage: 2 } });
    expect(cast.axeman.weapon).toMatchObject({ speed: 5, damage: 5, defense: -2 });
  });

  test('an included file shares its combatants, gear and rule sets, even by two ways', () => {
    const files = {
      base: 'weapons: { pike: { damage: 9 } }\nrules: [{ name: gritty, health: { dying: 0 } }]',
      left: 'include: base\ncombatants: { pikeman: { weapon: pike } }',
      right: 'include: base',
    };
    const variant = variantOf({ include: ['left', 'right'], rules: 'gritty', sides: { a: 'pikeman' } }, { files });
    expect([variant.rules.health.dying, combatantsOf(variant).pikeman.weapon.damage]).toEqual([0, 9]);
  });

  test('a definition may build on the one that it hides', () => {
    const variant = variantOf(
      freeForAll({ soldier }, 'core', { weapons: { daiklave: { extends: 'daiklave', rate: 9 } } }),
    );
    expect(combatantsOf(variant).soldier.weapon).toMatchObject({ rate: 9, accuracy: 2 });
  });

  test('anchors and merge keys', () => {
    const text = 'combatants:\n  a: &a { essence: 4, type: solar }\n  b: { <<: *a, essence: 5 }\nsides: { x: [a, b] }';
    expect(combatantsOf(variantOf(text)).b).toMatchObject({ type: 'solar', essence: 5 });
  });

  test('a side lists names, counts or both, in its own order', () => {
    const { sides } = variantOf(
      'combatants: { a: , 007: , __proto__: }\nsides: { 2: [a, A, { 007: 3 }], 1: { __proto__: 2, a: 0 } }',
    );
    const counts = sides.map(({ name, groups }) => [
      name,
      ...groups.map(({ combatant, count }) => `${count} ${combatant.name}`),
    ]);
    expect(counts).toEqual([
      ['2', '2 a', '3 007'],
      ['1', '2 __proto__'],
    ]);
  });
});

describe('as people type it', () => {
  test('case, spacing, spelling, signs and dashes make no difference', () => {
    const clean = `
      combatants:
        Zoë: { type: dragon-blooded, oxBody: [[-1, -2]], traits: { strength: 3, martialArts: 2 }, armor: buff-jacket,
               weapon: { extends: grand-daiklave, defense: -1 }, qualities: { Sail: expert } }
      sides: { a: [Zoë] }
      rules: [rocket-tag]`;
    const typed = `
      Combatants:
        Zoë: { Type: Dragon Blooded, Ox-Body: [[\u22121, \u20132]], Traits: { Str: +3, Martial Arts:\u00A0“2” }, Armour: Buff_Jacket,
               Weapon: { Extends: Grand Daiklave, Defence: \u20131 }, Qualities: { Sail: "Expert [+4]" } }
      SIDES: { a: [zoe\u0308] }
      Rules: Rocket Tag`;
    for (const end of ['\r\n', '\r']) {
      const pasted = ['```yaml', '// from the wiki', typed, '```'].join('\n').replaceAll('\n', end);
      expect(variantOf(pasted)).toEqual(variantOf(clean));
    }
  });
});

test('every entry of the catalogue conforms, though a scenario reads only those that it uses', () => {
  const { rules: _, ...shelves } = catalogue();
  for (const [name, entry] of Object.values(shelves).flatMap(Object.entries))
    expect(() => Object.keys(entry), name).not.toThrow();
});
