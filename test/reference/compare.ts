import { parseScenario, run } from '../../dist/index.js';
import { Dice } from './dice.js';
import { fight, keyOf } from './engine.js';

const STANDARD_ERRORS = 5;
/** A rare event is far from normal, so this many of its occurrences are forgiven. */
const STRAY_EVENTS = 3;
/** The real engine is so much faster that its own error can be made small. */
const ENGINE_FIGHTS_EACH = 10;

function estimate(pairs) {
  const outOf = pairs.reduce((sum, [, count]) => sum + count, 0);
  const value = pairs.reduce((sum, [amount]) => sum + amount, 0) / outOf;
  const squares = pairs.reduce((sum, [amount, count]) => sum + (amount - value * count) ** 2, 0);
  const largest = pairs.reduce((most, [amount, count]) => Math.max(most, amount, count), 0);
  return { value, error: Math.sqrt(squares) / outOf, oneEvent: largest / outOf };
}

function meanAgrees(row, pairs) {
  const { value, error, oneEvent } = estimate(pairs);
  // With no attack in the smaller sample, there is no hit rate to compare.
  if (Number.isNaN(value)) return true;
  // The smaller sample may have missed a rare event, whose spread then shows only in the engine's interval.
  const errorByEngine = ((row.high - row.low) / (2 * 1.96)) * Math.sqrt(ENGINE_FIGHTS_EACH);
  const errorOfGap = Math.max(error, errorByEngine) * Math.sqrt(1 + 1 / ENGINE_FIGHTS_EACH);
  return Math.abs(row.value - value) <= STANDARD_ERRORS * errorOfGap + STRAY_EVENTS * oneEvent;
}

function percentileAgrees(row, share, durations) {
  const slack = STANDARD_ERRORS * Math.sqrt(durations.length * share * (1 - share)) + STRAY_EVENTS;
  const below = durations.filter((duration) => duration < row.value).length;
  const upTo = durations.filter((duration) => duration <= row.value).length;
  return below - slack <= share * durations.length && share * durations.length <= upTo + slack;
}

/** Runs a scenario through both simulators, and describes each figure on which they differ. */
export async function disagreements(document, fights, seed) {
  const scenario = parseScenario({ name: 'reference.yaml', text: JSON.stringify(document) });
  const { rows } = await run(scenario, { fights: fights * ENGINE_FIGHTS_EACH, seed, workers: 1 });
  const dice = new Dice(~seed);
  const played = Array.from({ length: fights }, () => fight(scenario.variants[0], dice));
  const pairsOf = (key) => played.map((figures) => figures.get(key));
  const durations = pairsOf('fight duration.mean').map(([duration]) => duration);

  const found = [];
  for (const row of rows) {
    const key = keyOf(row);
    const percent = /^duration\.p(\d+)$/.exec(row.metric)?.[1];
    if (percent) {
      if (!percentileAgrees(row, percent / 100, durations)) found.push(`${key}: engine ${row.value}`);
    } else if (!played[0].has(key)) found.push(`${key}: unknown to the reference`);
    else if (!meanAgrees(row, pairsOf(key)))
      found.push(`${key}: engine ${row.value}, reference ${estimate(pairsOf(key)).value}`);
  }
  const reported = new Set(rows.map(keyOf));
  for (const key of played[0].keys()) {
    const meaningful = pairsOf(key).filter(([, outOf]) => outOf > 0);
    if (!reported.has(key) && meaningful.length > STRAY_EVENTS) found.push(`${key}: no row`);
  }
  return found;
}
