import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.js';

const FIGHTS = 200_000;
const keyOf = ({ variant, scope, subject, metric }) => `${variant} ${scope} ${subject} ${metric}`;

// The expected values come from an independent implementation that rolls every die. `sd` is the spread per fight.
test.each(['brawl', 'duel', 'qualities', 'skirmish'])('the %s case agrees with its expected values', (name) => {
  const expected = JSON.parse(readFileSync(`test/cases/${name}.expected.json`, 'utf8'));
  const { rows } = workspace().results(resolve(`test/cases/${name}.yaml`), '--fights', FIGHTS);
  const values = new Map(rows.map((row) => [keyOf(row), row.value]));

  expect(expected.length).toBeGreaterThan(60);
  for (const row of expected) {
    // The second term allows for events so rare that the normal approximation fails.
    const slack = 4.5 * row.sd * Math.sqrt(1 / FIGHTS + 1 / row.fights) + 12 / Math.min(FIGHTS, row.fights);
    expect(Math.abs(values.get(keyOf(row)) - row.value), keyOf(row)).toBeLessThanOrEqual(slack);
  }
});
