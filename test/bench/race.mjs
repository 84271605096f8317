/** Against C, and two workers against one. These are always by the clock. */
import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DUEL, median, scratch, show, timed, times } from './measure.mjs';
import { fightsFor, rowOf, simulated, trialOf } from './played.mjs';
import { seconds, tries } from './settings.mjs';

function onOneAndTwo(scenario, fights) {
  const [one, two] = [1, 2].map((workers) => simulated(scenario, fights, workers));
  deepStrictEqual(two.results, one.results, `${scenario.path}: the results depend on the workers`);
  return [one, two];
}

export function race() {
  const baseline = join(scratch, 'baseline');
  timed('cc', ['-O3', '-march=native', 'test/bench/baseline.c', '-o', baseline]);
  show('Speed against C, as whole processes', '1 worker', '2 workers');
  for (const file of readdirSync('test/bench').filter((name) => name.endsWith('.txt'))) {
    const [name, rules] = file.split('.');
    const native = (fights) => timed(baseline, [fights], { input: readFileSync(join('test/bench', file)) });
    const fights = Math.ceil((50_000 * seconds) / native(50_000).seconds);
    const heats = Array.from({ length: tries }, () => {
      const theirs = native(fights);
      const ours = onOneAndTwo({ path: `test/cases/${name}.yaml`, rules: [rules] }, fights);
      for (const figure of ['attacks', 'duration']) {
        const ratio = rowOf(ours[0].results, `${figure}.mean`).value / JSON.parse(theirs.stdout)[figure];
        ok(Math.abs(ratio - 1) <= 0.02, `${file}: the two disagree`);
      }
      return ours.map((run) => theirs.seconds / run.seconds);
    });
    show(`${name}, ${rules}`, ...[0, 1].map((column) => times(median(tries, (_, heat) => heats[heat][column]))));
  }
}

export function workers() {
  show('Two workers against one', 'seconds on 1', 'speed on 2');
  const scenario = { path: DUEL, rules: ['rocket-tag'] };
  const sizer = simulated(scenario, fightsFor(seconds / 2, trialOf(scenario)));
  const [one, two] = onOneAndTwo(scenario, fightsFor(5 * seconds, sizer));
  show('duel, rocket-tag', one.seconds.toFixed(0), times(one.seconds / two.seconds));
}
