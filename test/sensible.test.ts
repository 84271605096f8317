import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../dist/index.js';
import { simulate } from './support/scenarios.js';
import { solar, spar } from './support/sparring.js';

const sensibly = (more) => solar({ tactics: { charms: 'sensible' }, ...more });
const names = (fight, who) => fight.of('charm', who).map(({ name }) => name);

describe('sensible play', () => {
  test("a perfect defence goes on an attack that threatens her, and not on an extra's jab", () => {
    const against = (foe) =>
      simulate({ rules: 'core', sides: { a: 'starting-abyssal', b: foe }, limits: { ticks: 7 } }, 300).row(
        'starting-abyssal.perfectRate',
      ).value;
    expect(against({ 'regular-extra': 3 })).toBe(0);
    expect(against('starting-lunar')).toBeGreaterThan(0.9);
  });

  test('she keeps motes back for it', () => {
    const a = sensibly({ motes: 11, charms: ['first-excellency', 'seven-shadow-evasion'] });
    expect(
      spar({ a, b: solar() })
        .of('charm')
        .map(({ motes }) => motes),
    ).toEqual([3, 8]);
  });

  test('she puts nothing into an attack that will meet a perfect defence anyway', () => {
    const a = sensibly({ charms: ['first-excellency'] });
    const first = (motes) => spar({ a, b: sensibly({ motes, charms: ['seven-shadow-evasion'] }) }).of('charm')[0];
    expect(first(8)).toMatchObject({ who: 'b', name: 'seven-shadow-evasion' });
    expect(first(7)).toMatchObject({ who: 'a', name: 'first-excellency' });
  });

  test("she holds back just the same when her foe's perfect defence has a condition", () => {
    const b = sensibly({ charms: { 'seven-shadow-evasion': { if: 'self.motes > 0' } } });
    expect(spar({ a: sensibly({ charms: ['first-excellency'] }), b }).of('charm')[0].who).toBe('b');
  });

  test('she counterattacks only with motes that the rest of the flurry leaves her', () => {
    const counters = (motes) => {
      const a = solar({ weapon: { rate: 3, accuracy: 9 }, tactics: { flurry: 3 } });
      const b = sensibly({ motes, charms: ['heavenly-guardian-defense', 'solar-counterattack'] });
      return names(spar({ a, b }), 'b')[1] === 'solar-counterattack';
    };
    // Three perfect defences cost 24 motes, and a counterattack 3.
    expect([26, 27].map(counters)).toEqual([false, true]);
  });

  test('she spends nothing on extras while a rival stands', () => {
    const a = sensibly({ charms: ['hungry-tiger-technique'] });
    expect(names(spar({ a, mook: solar({ type: 'extra' }), rival: solar() }), 'a')).toEqual([]);
    expect(names(spar({ a, mook: solar({ type: 'extra' }) }), 'a')).toEqual(['hungry-tiger-technique']);
  });

  test('under 2.0 she uses no Charm that would bar her perfect defence', () => {
    const a = sensibly({ charms: ['hungry-tiger-technique', 'seven-shadow-evasion'] });
    expect(names(spar({ a, b: solar() }, [], { rules: 'pre-errata' }), 'a')).toEqual(['seven-shadow-evasion']);
  });
});

test('on the shipped scenarios it is never clearly worse than always or never, and on some it beats both', () => {
  const shipped = readdirSync('scenarios')
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => `scenarios/${file}`);
  const gains = [];
  for (const path of shipped) {
    for (const side of loadScenario(path).variants[0].sides) {
      const adepts = side.groups.filter(({ combatant }) => combatant.charms.length > 0);
      if (adepts.length === 0) continue;
      const wins = [];
      for (const habit of ['sensible', 'always', 'never']) {
        const set = adepts.map(({ combatant }) => `combatants.${combatant.name}.tactics.charms=${habit}`);
        const scenario = loadScenario(path, { set });
        const { rows } = simulate(scenario, scenario.variants[0].scenes.length > 0 ? 400 : 1500);
        wins.push(rows.filter(({ scene, subject, metric }) => !scene && subject === side.name && metric === 'win'));
      }
      const [sensible, ...others] = wins;
      sensible.forEach((own, i) => {
        for (const other of others)
          expect(own.high, `${path}, ${side.name}, ${own.variant}`).toBeGreaterThanOrEqual(other[i].low);
        gains.push(others.every((other) => own.low > other[i].high));
      });
    }
  }
  expect(gains.filter(Boolean).length).toBeGreaterThanOrEqual(3);
});
