import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/game/problem.js';
import { changed } from '../../src/playground/text/changes.js';
import { choicesAt } from '../../src/playground/text/completion.js';
import { panelOf } from '../../src/playground/text/panel.js';
import { parseScenario } from '../../src/scenario/scenario.js';

const read = (text, set = []) => parseScenario({ name: 'test.yaml', text }, { set });
const after = (text, ...changes) => changes.reduce((now, change) => changed(now, read(now), change), text);
const set = (path, value) => ({ kind: 'set', path: path.split('.'), value: String(value) });
const commentsOf = (text) => (text.match(/(?<=^|\s)#.*/gm) ?? []).sort();
const controlsOf = ({ rules, sides, traits }) => [...rules, ...sides, ...traits].flatMap(({ controls }) => controls);
const charmsOf = (text) => read(text).variants[0].sides[0].groups[0].combatant.charms.map(({ name }) => name);

const SHIPPED = readdirSync('scenarios')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => readFileSync(`scenarios/${name}`, 'utf8'));
const DUEL = readFileSync('scenarios/duel.yaml', 'utf8');

/** What a slider would trip over. */
const AWKWARD = `
Rules:
    - Core # the baseline
    - { name: mine, extends: rocket-tag, set: { rules.health.multiplier: 2 } }
Combatants:
    Old Master: &master
        Type: Solar
        Traits: &traits { Str: 4, Dex: "5", Martial Arts: 5 } # as printed
        Ox Body: 1
        Armour: Buff Jacket
    twin:
        <<: *master
        weapon: { damage: +11L/4 }
    pupil: { traits: *traits, stats: { damage: 5B, soak: 6L/8B } }
sides:
    school:
        - old master # first
        - twin # second
        - twin
    rivals: { pupil: 2, demon: 1 }
`;

function outcome(step) {
  try {
    return step().variants;
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
}

describe('a control', () => {
  test('does to the text what --set does to the scenario, and keeps every comment', () => {
    const texts = fc.oneof(fc.constant(AWKWARD), fc.constantFrom(...SHIPPED));
    const property = fc.property(texts, fc.nat(), fc.nat(), fc.nat(), (text, who, which, how) => {
      const scenario = read(text);
      const cast = scenario.variants[0].sides.flatMap(({ groups }) => groups.map(({ combatant }) => combatant.name));
      const controls = controlsOf(panelOf(scenario, { combatant: cast[who % cast.length] }));
      const { path, value, range, words, isSwitch } = controls[which % controls.length];
      const values = isSwitch ? ['true', 'false'] : [...words, ...(range ? [`${(Number(value) || 0) + 1}`] : [])];
      const next = values[how % values.length];
      // Purchases that are listed stay as they are, and what others share by an anchor changes for them too.
      fc.pre(!(path.includes('priest') && path.includes('oxBody')) && !path.join().includes('combatants,Old Master'));

      const edited = changed(text, scenario, { kind: 'set', path, value: next });
      expect(outcome(() => read(edited))).toEqual(outcome(() => read(text, [`${path.join('.')}=${next}`])));
      expect(commentsOf(edited)).toEqual(commentsOf(text));
    });
    fc.assert(property, { seed: 9, numRuns: 30 });
  });

  test('changes nothing else in the text', () => {
    expect(after(DUEL, set('combatants.dawn.traits.melee', 3))).toBe(
      DUEL.replace('melee: 5, specialty', 'melee: 3, specialty'),
    );
    const edited = after(
      AWKWARD,
      set('combatants.Old Master.traits.strength', 2),
      set('combatants.twin.weapon.damage', 9),
    );
    expect(edited).toBe(AWKWARD.trimStart().replace('Str: 4', 'Str: 2').replace('+11L/4', '9L/4'));
  });

  test('keeps the Ox-Body purchases that were chosen', () => {
    const text = DUEL.replace('oxBody: 1', 'oxBody: [[-0], [-1, -1]]');
    expect(after(text, set('combatants.dawn.oxBody', 3))).toContain('oxBody: [[-0], [-1, -1], [-1, -1]] # -1');
  });

  test('has a description', () => {
    const controls = SHIPPED.flatMap((text) => controlsOf(panelOf(read(text), {})));
    expect(controls.filter(({ description }) => !description)).toEqual([]);
  });

  test('is offered only for what the rules read', () => {
    const paths = (text) => controlsOf(panelOf(read(text), {})).map(({ path }) => path.slice(2).join('.'));
    const exalted = [
      'dice.targetNumber',
      'health.multiplier',
      'health.oxBodyMultiplier',
      'damage.minimum',
      'traits.melee',
    ];
    expect(paths(DUEL)).toEqual(
      expect.arrayContaining([...exalted, 'bleeding.from', 'weapon', 'armor', 'oxBody', 'dawn']),
    );
    expect(paths(DUEL).filter((path) => /pdq|sail/.test(path))).toEqual([]);
    expect(paths(readFileSync('scenarios/qualities.yaml', 'utf8'))).toContain('qualities.Sword Saint.rank');
  });
});

test('Charms are learnt and forgotten, whether they are her own or inherited', () => {
  const text = readFileSync('scenarios/paranoia.yaml', 'utf8');
  const [first, ...rest] = charmsOf(text);
  const combatant = 'paranoia-build';
  const forgotten = after(text, { kind: 'forget', combatant, charm: first });
  expect(charmsOf(forgotten)).toEqual(rest);
  expect(charmsOf(after(forgotten, { kind: 'forget', combatant, charm: rest[0] }))).toEqual(rest.slice(1));
  expect(charmsOf(after(forgotten, { kind: 'learn', combatant, charm: first }))).toEqual([...rest, first]);
  expect(charmsOf(after(text, { kind: 'learn', combatant, charm: 'third-excellency' }))).toEqual([
    first,
    ...rest,
    'third-excellency',
  ]);
});

test('rule sets are added, copied, promoted, reset and dropped, even where the file lists none', () => {
  const text = after(
    DUEL.replace(/^rules:.*\n/m, ''),
    { kind: 'add', variant: 'pre-errata' },
    { kind: 'copy', variant: 'rocket-tag' },
    set('variants.house-rule.health.multiplier', 2),
    set('variants.core.health.multiplier', 4),
    { kind: 'promote', variant: 'house-rule' },
    { kind: 'drop', variant: 'rocket-tag' },
  );
  const multipliers = (now) => read(now).variants.map(({ name, rules }) => `${name} ${rules.health.multiplier}`);
  expect(multipliers(text)).toEqual(['house-rule 2', 'core 4', 'pre-errata 1']);
  expect(panelOf(read(text), {}).variants.map(({ isAltered }) => isAltered)).toEqual([false, true, false]);
  expect(multipliers(after(text, { kind: 'reset', variant: 'core' }))).toContain('core 1');
});

test('a second click, on what the first has removed, changes nothing', () => {
  const text = `rules: [core, rocket-tag, pre-errata]
combatants:
  sun: { extends: starting-solar, charms: [first-excellency, solar-counterattack] }
sides: { a: [sun], b: [demon] }
`;
  const forget = { kind: 'forget', combatant: 'sun', charm: 'first-excellency' };
  expect(charmsOf(after(text, forget, forget))).toEqual(['solar-counterattack']);

  const drop = { kind: 'drop', variant: 'rocket-tag' };
  const late = [drop, { ...drop, kind: 'promote' }, set('variants.rocket-tag.health.multiplier', 2)];
  for (const change of late) expect(after(text, drop, change)).toBe(text.replace('rocket-tag, ', ''));
});

test.each([
  ['comb|', 'combatants: '],
  ['rules: [core, ro|]', 'rocket-tag'],
  ['rules:\n  - { extends: core, health: { mu| } }', 'multiplier: '],
  ['combatants:\n  a:\n    type: so|', 'solar'],
  ['combatants:\n  a:\n    ox|\n    type: solar', 'oxBody: '],
  ['Combatants:\n  a:\n    Armour: |\n', 'buff-jacket'],
  ['combatants:\n  a: { weapon: { extends: da| } }', 'daiklave'],
  ['combatants:\n  a: { charms: [fi|] }', 'first-excellency'],
  ['combatants: { hero: {} }\nsides:\n  good: [h|]', 'hero'],
  ['rules: [{ bleeding: { enabled: | } }]', 'false'],
])('completion in %j offers %j', (marked, expected) => {
  const [from, to] = [marked.search(/[\w-]*\|/), marked.indexOf('|')];
  expect(choicesAt(marked.replace('|', ''), from, to).map(({ apply }) => apply)).toContain(expected);
});
