import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.js';

/** A skirmish has ten times the attacks of the others. */
const FIGHTS = { brawl: 200_000, duel: 200_000, qualities: 100_000, skirmish: 40_000 };
const keyOf = ({ variant, scope, subject, metric }) => `${variant} ${scope} ${subject} ${metric}`;

// The expected values come from an independent implementation that rolls every die. `sd` is the spread per fight.
test.each(Object.entries(FIGHTS))('the %s case agrees with its expected values', (name, fights) => {
  const expected = JSON.parse(readFileSync(`test/cases/${name}.expected.json`, 'utf8'));
  const { rows } = workspace().results(resolve(`test/cases/${name}.yaml`), '--fights', fights);
  const values = new Map(rows.map((row) => [keyOf(row), row.value]));

  expect(expected.length).toBeGreaterThan(60);
  for (const row of expected) {
    // The second term allows for events so rare that the normal approximation fails.
    const slack = 4.5 * row.sd * Math.sqrt(1 / fights + 1 / row.fights) + 12 / Math.min(fights, row.fights);
    expect(Math.abs(values.get(keyOf(row)) - row.value), keyOf(row)).toBeLessThanOrEqual(slack);
  }
});
