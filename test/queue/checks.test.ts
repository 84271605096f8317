/** What each side believes of what the other sends, and of what the user types. */
import { readdirSync } from 'node:fs';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../dist/index.js';
import { addressOf } from '../../src/queue/address.js';
import { causeOf } from '../../src/queue/redis.js';
import { pack, unpack } from '../../src/queue/tallies.js';
import { variantsSchema } from '../../src/queue/variants.js';
import { batchSize, playBatch } from '../../src/run/batch.js';
import { scheduleAt } from '../../src/run/schedule.js';
import { NO_FIGHTS } from '../../src/stats/tally.js';
import { charmedScenario, convertedScenario, runOfScenes, scenario } from '../support/arbitrary.js';
import { freeForAll, problemsIn, scenarioOf, tallyOf } from '../support/scenarios.js';

const faultIn = (variants) => variantsSchema.safeParse(variants).error?.issues[0].path.join('.');
const shipped = readdirSync('scenarios')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => loadScenario(`scenarios/${name}`).variants);

function changed(whole, path, value) {
  const copy = structuredClone(whole);
  const holder = path.slice(0, -1).reduce((part, key) => part[key], copy);
  if (value === undefined) delete holder[path.at(-1)];
  else holder[path.at(-1)] = value;
  return copy;
}

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return inner.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

describe("a job's variants", () => {
  test('may be whatever a scenario leads to, and their tally is believed', () => {
    for (const variants of shipped) expect(faultIn(variants)).toBeUndefined();
    fc.assert(
      fc.property(fc.oneof(scenario, charmedScenario, convertedScenario, runOfScenes), (document) => {
        fc.pre(problemsIn(document).length === 0);
        const { variants } = scenarioOf(document);
        expect(faultIn(variants)).toBeUndefined();
        const tally = tallyOf(variants, 5);
        expect(unpack(pack(tally), { variants, seed: 1, first: 1, fights: 5 })).toEqual(tally);
      }),
      { seed: 1, numRuns: 12 },
    );
    const utmost = {
      type: 'solar',
      traits: { melee: 1000 },
      motes: { personal: 100_000, peripheral: 100_000 },
      weapon: { accuracy: 1000, rate: 1000, material: 'orichalcum' },
      charms: [{ name: 'Odd', trigger: 'attack', effect: { damage: 1 }, upTo: 'self.essence - 9' }],
      tactics: {
        aim: 'not -tick < 1 + 2 * 3 / 4 - 5 or tick <= 1 and tick > 1 or tick >= 1 or tick = 1 or tick != 1',
        flee: `${'-'.repeat(499)}1`,
      },
    };
    expect(faultIn(scenarioOf(freeForAll({ utmost, other: {} })).variants)).toBeUndefined();
  });

  const { variants } = loadScenario('gauntlet', { rules: ['rocket-tag'] });
  const her = '0.sides.0.groups.0.combatant';
  const deep = Array.from({ length: 600 }).reduce((inner) => ['not', inner], 1);
  test.for([
    ['0.limits.ticks', 100_001],
    ['0.rules.health.multiplier', '2'],
    ['0.rules.health.levels', [0, 1], '0.rules'],
    ['0.rules.bleeding.intervals.incap', 0],
    ['0.rules.dice', undefined],
    ['0.sides.0.groups.0.count', 10_000, '0.sides'],
    ['0.sides.0.groups.0.count', 6000, '0.sides'],
    ['0.scenes.0.sides', ['nobody', 'else'], '0.scenes'],
    ['0.scenes', new Array(101).fill(variants[0].scenes[0])],
    [`${her}.traits.melee`, 1001],
    [`${her}.weapon.speed`, 0],
    [`${her}.oxBody`, [new Array(10_001).fill(1)], '0.sides'],
    [`${her}.tactics.aim`, 'constructor'],
    [`${her}.tactics.aim`, ['constructor', 1, 1]],
    [`${her}.tactics.aim`, deep],
    [`${her}.charms`, new Array(200_000).fill({}), `${her}.charms.0.trigger`],
    [`${her}.include`, 'duel.yaml', her],
  ])('are refused for their %s', ([path, value, at = path]) => {
    expect(faultIn(changed(variants, path.split('.'), value))).toBe(at);
  });

  test('can be played, if they pass with any one thing changed', () => {
    const odd = [undefined, null, -1, 0, 1, 0.5, 7, 1e9, '', 'nobody', 'self.essence', true, false, [], {}];
    const places = shipped.flatMap(([one]) => pathsIn([one]).map((path) => [[one], path]));
    let played = 0;
    fc.assert(
      fc.property(fc.nat(places.length - 1), fc.constantFrom(...odd), (place, value) => {
        const variants = JSON.parse(JSON.stringify(changed(...places[place], value)));
        if (faultIn(variants) !== undefined) return;
        const batch = { variants, seed: 1, first: 1, fights: 2 };
        expect(unpack(pack(tallyOf(variants, 2)), batch)).toBeDefined();
        played++;
      }),
      { seed: 1, numRuns: 120, unbiased: true },
    );
    expect(played).toBeGreaterThan(10);
  });
});

describe('a tally', () => {
  const { variants } = loadScenario('duel');
  const batch = { variants, seed: 1, first: 101, fights: 50 };
  const tally = tallyOf(variants, 50, { first: 101 });

  test('comes back whole, even past what a double holds', () => {
    const large = changed(tally, ['totals', 0], 2n ** 70n + 1n);
    expect(unpack(pack(large), batch)).toEqual(large);
  });

  test.for([
    ['fights', 49],
    ['totals', tally.totals.slice(1)],
    ['totals.0', -1n],
    ['totals.0', 0.5],
    ['spreads', tally.spreads.slice(1)],
    ['spreads.0.durations.0', 1],
    ['spreads.1.wounds.0.0', 51],
    ['spreads.1.wounds.0.0', '1'],
    ['spreads.1.falls', []],
  ])('is refused for its %s', ([path, value]) => {
    expect(unpack(pack(changed(tally, path.split('.'), value)), batch)).toBeUndefined();
  });

  test('is refused if it is of other fights, or is cut short', () => {
    expect(unpack(pack(tally), { ...batch, first: 1 })).toBeUndefined();
    expect(unpack(pack(tally).subarray(0, -1), batch)).toBeUndefined();
    expect(unpack(gzipSync('null'), batch)).toBeUndefined();
  });
});

test('a schedule keeps as much out as its venue has become wide', async () => {
  const { variants } = loadScenario('duel');
  const [empty, out] = [playBatch({ variants, seed: 1, first: 1, fights: 1 }), []];
  let done = 0;
  const venue = {
    width: 1,
    span: 2,
    async play({ fights }) {
      out.push(out.length + 1 - done);
      return { ...empty, fights };
    },
  };
  function* job() {
    return yield { variants, seed: 1, tally: NO_FIGHTS, fights: 40 * batchSize(variants) };
  }
  await scheduleAt(venue, () => {
    if (++done === 2) venue.width = 4;
  })([job()]);
  expect([out.length, Math.max(...out.slice(0, 4)), Math.max(...out)]).toEqual([20, 3, 12]);
});

describe('an address', () => {
  test('is shown without who logs in', () => {
    expect(addressOf('rediss://me:a%2Fb@c@nowhere.invalid:7000/3')).toEqual({
      shown: 'rediss://nowhere.invalid:7000/3',
      host: 'nowhere.invalid',
      port: 7000,
      db: 3,
      username: 'me',
      password: 'a/b@c',
      tls: { servername: 'nowhere.invalid' },
    });
    expect(addressOf('redis://[::1]')).toMatchObject({ shown: 'redis://[::1]:6379', host: '::1', db: 0 });
  });

  test.for([
    '',
    'hunter2',
    'redis://',
    'redis://:hunter2',
    'redis://:hunter2@',
    'redis://:hunter2%@host',
    'redis://me:12#hunter2@host',
    'redis://host?password=hunter2',
    'http://:hunter2@host',
    'me:hunter2@host:7000',
  ])('is not quoted when it is %j', (text) => {
    expect(() => addressOf(text)).toThrow(
      expect.toSatisfy((error) => /^InputError(?!.*hunter2)/s.test(inspect(error))),
    );
  });

  test("is kept out of a server's complaint", () => {
    const address = addressOf('redis://:hunter2@host');
    expect(causeOf(new Error("ERR unknown command 'AUTH', with args beginning with: 'hunt"), address)).toBe(
      "ERR unknown command 'AUTH'",
    );
    expect(causeOf(new Error('hunter2 is \x1b[2Jwrong'), address)).toBe('… is  [2Jwrong');
  });
});
