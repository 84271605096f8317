/** Studies as whole processes, through the command or the library, and the checks of what they find. */
import { ok } from 'node:assert';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CLI, timed } from './measure.mjs';
import { cpu } from './settings.mjs';

function measured(...args) {
  const { stdout, output, seconds } = timed(process.execPath, ['--require', resolve('test/bench/probe.cjs'), ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  const cost = cpu ? (userCPUTime + systemCPUTime) / 1e6 : seconds;
  return { results: JSON.parse(stdout), seconds, cost, megabytes: maxRSS / 1024 };
}

/** @param study Its `name` and `path`, and then its options as the library takes them. */
export function byCommand({ name, path, rules, goals: goal, ...options }) {
  const flags = Object.entries({ ...options, goal, rules: rules?.join() }).flatMap(([flag, values = []]) =>
    [values].flat().flatMap((value) => [`--${flag}`, value]),
  );
  return measured(CLI, name, path, ...flags, '--format', 'json', '--no-report');
}

/** Node's arguments, for one call. */
export const viaLibrary = (call) => ['test/bench/library.mjs', JSON.stringify(call)];

/** The library gives all that the command prints, and for a run the distributions too. */
export function checkSame(command, library, label) {
  for (const [key, value] of Object.entries(command))
    ok(isDeepStrictEqual(value, library[key]), `${label}: the library and the command differ in "${key}"`);
}

/** @param expected What the command found. */
export function byLibrary(study, expected) {
  const played = measured(...viaLibrary(study));
  checkSame(expected, played.results, study.path);
  return played;
}

/** The row of a figure of the whole fight, under the first variant. */
export const rowOf = ({ rows }, name) => rows.find(({ scene, metric }) => !scene && metric === name);

/** Under every variant. */
export function attacksIn({ rows }) {
  const means = rows.filter(({ scene, metric }) => !scene && metric === 'attacks.mean');
  return means.reduce((sum, { value, fights }) => sum + value * fights, 0);
}

/** A `run`, by default on one worker, whose outcomes add up. */
export function simulated(scenario, fights, workers = 1) {
  const study = { name: 'run', ...scenario, fights, workers };
  const played = byCommand(study);
  const rows = played.results.rows.filter(({ variant }, _, [first]) => variant === first.variant);
  // A whole run of scenes may end with no winner, so there it is the first fight that is checked.
  const first = rows.find(({ scene, metric }) => scene && metric === 'win')?.scene;
  const outcomes = rows.filter(({ scene, metric }) => scene === first && ['win', 'draw', 'stalemate'].includes(metric));
  const sum = outcomes.reduce((sum, { value }) => sum + value, 0);
  ok(rows[0].fights === fights && Math.abs(sum - 1) < 1e-9, `${scenario.path}: the outcomes don't add up`);
  return { ...played, study, fights, attacks: attacksIn(played.results) };
}

/** Two lengths of one run must agree, to within three times their intervals. */
export function checkAgreement(short, long) {
  for (const name of ['attacks.mean', 'duration.mean']) {
    const [a, b] = [short, long].map(({ results }) => rowOf(results, name));
    const reach = (a.high - a.low + b.high - b.low) / 2;
    ok(Math.abs(a.value - b.value) <= 3 * reach, `${short.study.path}: ${name} moves with the number of fights`);
  }
}

/** The fights that would make a run like this one last so long. Starting is counted in, so it falls a little short. */
export const fightsFor = (seconds, { fights, cost }) => Math.ceil((fights * seconds) / cost);

/** A run of a few million attacks, to size others by. */
export function trialOf(scenario) {
  const { attacks, fights } = simulated(scenario, 10);
  return simulated(scenario, Math.ceil((3e6 * fights) / attacks));
}
