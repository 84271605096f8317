import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../dist/index.js';
import { workspace } from '../support/cli.js';
import { scenarioOf } from '../support/scenarios.js';

test('a file, paths and options as designers type them give the result of clean ones', async () => {
  const clean = `
rules: [rocket-tag, pdq-exalted]
combatants:
  Zoë Ámbar:
    type: dragon-blooded
    traits: { strength: 3, dexterity: 4, stamina: 3, martialArts: 2, melee: 3, resistance: 2 }
    oxBody: 2
    weapon: grand-daiklave
    armor: chain-shirt
    qualities: { Blade: { rank: expert, use: attack } }
  虎:
    traits: { melee: 5 }
    weapon: { accuracy: -1, damage: 11, damageType: lethal, overwhelming: 4, defense: -2 }
    qualities: { Claws: good }
sides: { a: [Zoë Ámbar], b: { 虎: 2 } }`;
  const typed = `
Combatants:
  Zoë Ámbar:
    TYPE: Dragon Blooded
    Traits: { Str: +3, Dex: "4", Sta: 3, Martial_Arts: 2, Melee: “3”, Resistance: 2 }
    Ox Body: 1
    Weapon: Grand Daiklave
    Armour: Chain–Shirt
    Qualities:
      Blade:
        Rank: Expert [+4]
        Use: Attack
  虎:
    traits: { melee: 5 }
    weapon: { Accuracy: −1, Damage: +11L/4, Defence: –2 }
    qualities: { Claws: +2 }
Sides: { a: ${'ZOË-ÁMBAR'.normalize('NFD')}, b: [虎, 虎] }`;
  const { results } = workspace({ 'typed.yaml': Buffer.from(`\uFEFF${typed.replaceAll('\n', '\r\n')}`, 'utf16le') });
  const options = ['--rules', 'Rocket Tag, PDQ_Exalted', '--set', 'Combatants.zoë ámbar.ox-body=+2', '--fights', 100];
  const { rows } = results('typed.yaml', ...options);
  expect(rows).toEqual((await run(scenarioOf(clean), { fights: 100 })).rows);
  expect(rows.map(({ subject }) => subject)).toContain('Zoë Ámbar');
});

const headingsIn = (stderr) => stderr.match(/^\S+:\d+:\d+: .*/gm);

test("a file's mistakes come all at once, each at its line, in the file where it stands", () => {
  const mistakes = [
    ['  a: { oxBody: 1, Ox Body: 2 }', 'given twice'],
    ['  b: { essence: "2,5" }', 'without a comma'],
    ['  c: { extends: c }', 'circle'],
    ['  d: { weapon: { speed: 0 } }', 'from 1'],
    ['  e: { tactics: { flurry: 0 } }', 'from 1'],
    ['  f: { essence: .nan }', 'whole number'],
    ['  g: { willpower: .inf }', 'whole number'],
    ['  h: { stats: { attack: 1001 } }', 'to 1000'],
    ['sides: { x: { a: -1 },', 'from 0'],
    ['  y: { a: 10001 } }', 'to 10000'],
    ['limits: { ticks: 100001 }', 'to 100000'],
    ['rules: { bleeding: { intervals: { incap: 0 } } }', 'from 1'],
  ];
  const { unbowed } = workspace({
    'main.yaml': ['include: cast.yaml', 'combatants:', ...mistakes.map(([line]) => line)].join('\n'),
    'cast.yaml': 'weapons:\n  pike: { sped: 6 }',
  });
  const { status, stderr } = unbowed('run', 'main.yaml');
  expect([status, ...headingsIn(stderr)]).toEqual([
    2,
    ...mistakes.map(([, cause], i) => expect.stringMatching(`^main.yaml:${i + 3}:.*${cause}`)),
    expect.stringMatching(/^cast.yaml:2:.*"speed"/),
  ]);
});

test("each variant's mistakes come at once too", () => {
  const text = `
rules:
  - { name: a, health: { levels: [-0, -1] } }
  - { name: b, set: { sides.x.sailor: 0 } }
  - { name: c, extends: pdq-exalted }
  - { name: d, set: { combatants.guard.tactics.flee: ${'tick + '.repeat(80)}1 } }
combatants:
  sailor: { qualities: { Sail: good } }
  guard: { traits: { melee: 2 } }
sides: { x: sailor, y: guard }`;
  const { stderr } = workspace({ 'main.yaml': text }).unbowed('check', 'main.yaml');
  for (const cause of [
    'an incap box',
    'nobody on it',
    'traits but no Qualities',
    'Qualities but no traits',
    'at most 500',
  ])
    expect(headingsIn(stderr)).toContainEqual(expect.stringContaining(cause));
});

test("what can't be read at all is refused at its place, in each included file", () => {
  const aliases = Array.from({ length: 9 }, (_, i) => `k${i + 1}: &k${i + 1} [${new Array(9).fill(`*k${i}`)}]`);
  const files = {
    'tabs.yaml': ['combatants:\n\thero: {}', 'Indent with spaces'],
    'latin.yaml': [Buffer.from('name: Zoë', 'latin1'), "isn't valid text"],
    'round.yaml': ['include: main.yaml', 'circle'],
    'deep.yaml': [`goals: ${'['.repeat(40)}${']'.repeat(40)}`, 'nested more than 32'],
    'aliases.yaml': [['k0: &k0 x', ...aliases].join('\n'), 'more than 200000 values'],
    'large.yaml': ['#'.repeat(1_000_001), 'larger than'],
  };
  const { unbowed } = workspace({
    'main.yaml': `include: [${Object.keys(files)}]`,
    ...Object.fromEntries(Object.entries(files).map(([name, [text]]) => [name, text])),
  });
  const { status, stderr } = unbowed('check', 'main.yaml');
  expect(status).toBe(2);
  for (const [name, [, cause]] of Object.entries(files))
    expect(headingsIn(stderr)).toContainEqual(expect.stringMatching(`${name}.*${cause}`));
});

test('200 dice, 1,000 combatants and 500 boxes are played in full, and an unread setting is told', () => {
  const text = `
rules: { name: mine, bleeding: { enabled: no }, pdq: { dice: 4 } }
combatants:
  giant: { type: spirit, stats: { attack: 200, damage: 200L, speed: 10 } }
  wall: { type: spirit, stats: { attack: 0, dodgeDV: 0, parryDV: 0, soak: 0L }, health: [${'-0, '.repeat(499)}incap] }
sides: { a: giant, b: wall }
limits: { ticks: 10 }`;
  const { unbowed, results } = workspace({ 'big.yaml': text });
  const { stdout, stderr } = unbowed('run', 'big.yaml', '--fights', 1000, '--format', 'json', '--no-report');
  expect(stderr).toMatch(/^Warning: big.yaml:2:\d+: No variant reads rules.pdq.dice/);
  expect(unbowed('check', 'big.yaml').stderr).toBe(stderr);
  const of = (rows, name) => rows.find(({ subject, metric }) => `${subject}.${metric}` === name);
  // One blow: 100 successes on 200 dice add to the 200 of damage, and 4 in 10 of those dice deal a level.
  const { value, low, high } = of(JSON.parse(stdout).rows, 'wall.damageTaken.mean');
  expect(Math.abs(value - 120)).toBeLessThan(high - low);

  // Archers can't be crowded out, and at Speed 10 each of them shoots once.
  const archers = [
    'combatants.wall.weapon={ tags: ranged, speed: 10 }',
    'sides={ a: { wall: 500 }, b: { wall: 500 } }',
  ];
  const { rows } = results('big.yaml', '--fights', 2, ...archers.flatMap((edit) => ['--set', edit]));
  expect(rows.find(({ metric }) => metric === 'attacks.mean').value).toBe(1000);
});

test("names steer no file, no other command replaces a run's report, and no stale chart stays", () => {
  const { unbowed, folder, write } = workspace({
    'in/a.yaml': 'name: ../../x\nrules: { name: ../y }\ncombatants: { ../z: {} }\nsides: { ../a: ../z, /b: ../z }',
  });
  expect(unbowed('run', 'in/a.yaml', '--fights', 10, '--out', 'one/two').status).toBe(0);
  const files = () => readdirSync(folder, { recursive: true }).sort();
  const written = files();
  expect(written.filter((path) => !path.startsWith(join('one', 'two')))).toEqual(['in', join('in', 'a.yaml'), 'one']);
  expect(unbowed('odds', 'pool', 1, '--out', 'one/two')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"unbowed run"'),
  });
  expect(files()).toEqual(written);

  // With one side there is no fight to chart.
  write('alone.yaml', 'combatants: { a: {} }\nsides: { a: a }');
  unbowed('run', 'alone.yaml', '--fights', 10, '--out', 'one/two');
  const chart = join('one', 'two', 'outcomes.svg');
  expect([written.includes(chart), files().includes(chart)]).toEqual([true, false]);
});

test('a sweep of too many points is refused', () => {
  expect(workspace().unbowed('sweep', 'duel', '--vary', 'limits.ticks=1..2501')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('2,500'),
  });
});
