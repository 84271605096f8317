import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../../src/report/csv.js';
import { whole } from '../../src/report/numbers.js';
import { table } from '../../src/report/table.js';

const SEEDED = { seed: 1, numRuns: 300 };

test('CSV that is quoted a cell at a time is what the library writes whole', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1,"\n\r\t=-+@ é'), maxLength: 4 });
  const cell = fc.oneof(
    text,
    fc.double(),
    fc.integer(),
    fc.constantFrom(true, false, null, undefined, '-1', -1, [1, 2]),
  );
  const lines = fc.array(fc.array(cell, { minLength: 2 }));
  fc.assert(
    fc.property(lines, (all) => {
      expect(csvOf(all)).toBe(stringify(all, { escape_formulas: true, cast: { boolean: String } }));
    }),
    SEEDED,
  );
});

test('a count has the commas that Intl gives it', () => {
  fc.assert(
    fc.property(fc.oneof(fc.maxSafeInteger(), fc.nat(2000), fc.double({ min: 0.1, max: 1e22 })), (count) => {
      expect(whole(count)).toBe(count.toLocaleString('en'));
    }),
    SEEDED,
  );
});

test('a wide letter takes two columns of a table', () => {
  expect(
    table([
      ['剣士', '1'],
      ['dawn', '2'],
    ]),
  ).toBe('剣士   1\ndawn   2');
});
