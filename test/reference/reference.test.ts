import { expect, test } from 'vitest';
import { disagreements } from './compare.js';
import { CORNERS } from './corners.js';
import { randomScenario } from './scenarios.js';

// After a change to the engine, search wider: REFERENCE_SCENARIOS=500 REFERENCE_FIGHTS=1000 npx vitest run reference
const SCENARIOS = Number(process.env.REFERENCE_SCENARIOS ?? 50);
const FIGHTS = Number(process.env.REFERENCE_FIGHTS ?? 150);

const seeds = Array.from({ length: SCENARIOS }, (_, index) => index + 1);

test.each(seeds)('random scenario %i gives the figures of the naive simulator', async (seed) => {
  const scenario = randomScenario(seed);
  expect(await disagreements(scenario, FIGHTS, seed), JSON.stringify(scenario)).toEqual([]);
});

test.each(Object.keys(CORNERS))('%s gives the figures of the naive simulator', async (name) => {
  expect(await disagreements(CORNERS[name], 5 * FIGHTS, 1)).toEqual([]);
});
