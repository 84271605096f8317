/** Whatever is fed in gives sound figures or a located error. */
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { InputError } from '../../src/game/problem.js';
import { summary } from '../../src/report/summary.js';
import { scheduleAt, THIS_THREAD } from '../../src/run/schedule.js';
import { rowsOf } from '../../src/stats/rows.js';
import { merge } from '../../src/stats/tally.js';
import { planRun } from '../../src/study/results.js';
import { sheetsOf } from '../../src/study/sheets.js';
import * as any from '../support/arbitrary.js';
import { scenarioOf, tallyOf } from '../support/scenarios.js';

/** FUZZ=50 tries fifty times as many, on other seeds. */
const MORE = Number(process.env.FUZZ ?? 1);

function faultsIn(rows) {
  const figureOf = (like, metric) =>
    rows.find(
      (row) => row.metric === metric && ['variant', 'scene', 'side', 'subject'].every((key) => row[key] === like[key]),
    ).value;
  const outcomes = ({ variant, scene }) =>
    rows
      .filter(
        (row) => row.variant === variant && row.scene === scene && ['win', 'draw', 'stalemate'].includes(row.metric),
      )
      .reduce((sum, { value }) => sum + value, 0);
  // A whole run of scenes may have no winner, or two who never met.
  const isAFight = (row) =>
    row.scene !== undefined || !rows.some(({ scene, variant }) => scene && variant === row.variant);
  return rows.filter(
    (row) =>
      !(row.low <= row.value && row.value <= row.high && Number.isFinite(row.value)) ||
      (row.metric === 'bledOut' && row.value > figureOf(row, 'death')) ||
      (row.metric === 'draw' && isAFight(row) && Math.abs(outcomes(row) - 1) > 1e-9),
  );
}

/** Whether it was played. */
async function isSound(document) {
  try {
    const scenario = scenarioOf(document);
    scenario.unread();
    sheetsOf(scenario);
    const results = await planRun(scenario, { fights: 3 }).play(scheduleAt(THIS_THREAD));
    expect(faultsIn(results.rows)).toEqual([]);
    expect(results.differences.filter(({ low, value, high }) => !(low <= value && value <= high))).toEqual([]);
    expect(summary(scenario, results)).not.toMatch(/NaN|undefined/);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.problems.filter(({ place }) => !place)).toEqual([]);
    return false;
  }
}

/** The share that was played, and not refused. */
async function sharePlayed(documents, runs) {
  let played = 0;
  const property = fc.asyncProperty(documents, async (document) => {
    played += Number(await isSound(document));
  });
  await fc.assert(property, { seed: MORE, numRuns: runs * MORE, endOnFailure: true });
  return played / (runs * MORE);
}

const generated = fc.oneof(any.scenario, any.charmedScenario, any.convertedScenario, any.runOfScenes);
const texts = ['starter', 'charms', 'excellencies', 'qualities', 'medics', 'tomb', 'gauntlet'].map((name) =>
  readFileSync(`scenarios/${name}.yaml`, 'utf8').replace(/#.*/g, ''),
);

test('any generated scenario', async () => {
  expect(await sharePlayed(generated, 8)).toBeGreaterThan(0.9);
});

const holdersIn = (value) =>
  Object.entries(value).flatMap(([key, held]) => [
    [value, key],
    ...(held && typeof held === 'object' ? holdersIn(held) : []),
  ]);

test('any value in place of another', async () => {
  const odd = fc.constantFrom(
    undefined,
    null,
    0,
    1,
    2,
    9,
    -1,
    0.5,
    200,
    1e21,
    '',
    'never',
    '__proto__',
    'self.motes',
    true,
    [],
    [[]],
    {},
  );
  const valid = fc.oneof(generated, fc.constantFrom(...texts.map((text) => parse(text))));
  const changed = fc
    .tuple(
      valid,
      fc.nat(),
      fc.oneof(
        odd.map((value) => () => value),
        fc.nat().map((from) => (all) => Reflect.get(...all[from % all.length])),
      ),
    )
    .map(([original, at, valueFrom]) => {
      const document = structuredClone(original);
      const holders = holdersIn(document);
      const [holder, key] = holders[at % holders.length];
      holder[key] = structuredClone(valueFrom(holders));
      return document;
    });
  expect(await sharePlayed(changed, 50)).toBeGreaterThan(0.1);
});

test('any slip of the keyboard', async () => {
  const typed = fc.constantFrom('', ...' \n\t:-[}*09,"~&x|', '? ');
  const slipped = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(6), typed).map(([text, where, length, slip]) => {
    const at = where % text.length;
    return text.slice(0, at) + slip + text.slice(at + length);
  });
  expect(await sharePlayed(slipped, 50)).toBeGreaterThan(0.03);
});

test('any condition or formula', async () => {
  const term = fc.constantFrom(
    'self.motes',
    'foe.levelsLeft',
    'patient.bleeding',
    'attack.margin',
    'attack.downChance',
    'self.essence',
    'tick',
    'allies.down',
    '0',
    '-3',
    '50%',
    '1e308',
  );
  const sign = fc.constantFrom(...'+ - * / / < >= = and or'.split(' '), 'and not', '(', '?', ',', '.', '**', '"');
  const text = fc.tuple(term, fc.array(fc.tuple(sign, term), { maxLength: 2 })).map((parts) => parts.flat(2).join(' '));
  const trigger = fc.constantFrom('attack', 'hit', 'defense', 'turn');
  const charm = fc.oneof(
    fc.record({ trigger, if: text, effect: fc.constant({ heal: 1 }) }),
    fc.record({
      trigger: fc.constant('attack'),
      effect: fc.record({ damage: text }),
      upTo: fc.oneof(fc.constant(2), text),
    }),
  );
  const one = fc.oneof(
    fc.record({ charms: fc.record({ Trick: charm }) }),
    fc.record({ tactics: fc.record({ flee: text }) }),
  );
  const documents = one.map((more) => ({
    rules: ['rocket-tag', 'pdq-exalted'],
    combatants: {
      a: { type: 'solar', traits: { melee: 3 }, qualities: { Blade: { rank: 'good', use: 'attack' } }, ...more },
    },
    sides: { x: ['a'], y: ['a'] },
    limits: { ticks: 30 },
  }));
  expect(await sharePlayed(documents, 50)).toBeGreaterThan(0.1);
});

test('10 billion fights fit in a tally', () => {
  const { variants } = scenarioOf(texts[0]);
  const few = tallyOf(variants, 1000);
  let [many, doublings] = [few, 0];
  for (; many.fights < 1e10; doublings++) many = merge(many, many);
  const [before, after] = [few, many].map((tally) => rowsOf(variants, tally).rows);
  expect(faultsIn(after)).toEqual([]);
  for (const [i, { value, metric }] of after.entries()) expect(value, metric).toBeCloseTo(before[i].value, 9);
  // An interval narrows with the root of the fights.
  const [wide, narrow] = [before, after]
    .map((rows) => rows.find(({ metric }) => metric === 'duration.mean'))
    .map(({ low, high }) => high - low);
  expect(wide / narrow / 2 ** (doublings / 2)).toBeCloseTo(1, 1);
});
