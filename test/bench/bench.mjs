// npm run bench [-- --seconds 4 --tries 3 --only race,attacks,start,memory,studies,interrupt,playground]
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadScenario, run } from '../../dist/index.js';
import { interrupt } from './interrupt.mjs';
import { CLI, median, scratch, show, simulated, timed, times, unbowed } from './measure.mjs';
import { playground } from './playground.mjs';
import { studies } from './studies.mjs';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    seconds: text('4'),
    tries: text('3'),
    only: text('race,attacks,start,memory,studies,interrupt,playground'),
  },
});
const [seconds, tries] = [Number(values.seconds), Number(values.tries)];
const DUEL = 'test/cases/duel.yaml';

function race() {
  const baseline = join(scratch, 'baseline');
  timed('cc', ['-O3', '-march=native', 'test/bench/baseline.c', '-o', baseline]);
  show('Speed against C, as whole processes', '1 worker', '2 workers');
  for (const file of readdirSync('test/bench').filter((name) => name.endsWith('.txt'))) {
    const [name, rules] = file.split('.');
    const native = (fights) => timed(baseline, [fights], { input: readFileSync(join('test/bench', file)) });
    const fights = Math.ceil((50_000 * seconds) / native(50_000).seconds);
    const ratio = (workers) => {
      const [theirs, ours] = [native(fights), simulated(`test/cases/${name}.yaml`, rules, fights, workers)];
      const expected = JSON.parse(theirs.stdout);
      if (['attacks', 'duration'].some((figure) => Math.abs(ours[figure] / expected[figure] - 1) > 0.02))
        throw new Error(`${file}: the two disagree`);
      return theirs.seconds / ours.seconds;
    };
    show(`${name}, ${rules}`, ...[1, 2].map((workers) => times(median(tries, () => ratio(workers)))));
  }
}

/** Two armies that are made up afresh, so that nothing is tuned to them. */
function battle(size) {
  const dots = () => 2 + Math.floor(Math.random() * 3);
  const soldier = (type) => ({
    type,
    traits: { strength: dots(), dexterity: dots(), stamina: dots(), melee: dots(), dodge: dots(), resistance: dots() },
    weapon: ['axe', 'mace', 'spear', 'slashing-sword', 'great-sword'][dots()],
    armor: 'buff-jacket',
  });
  const combatants = { a: soldier('mortal'), b: soldier('mortal'), c: soldier('extra'), d: soldier('extra') };
  const path = join(scratch, `battle-${size}.json`);
  writeFileSync(
    path,
    JSON.stringify({ combatants, sides: { red: { a: size / 4, c: size / 4 }, blue: { b: size / 4, d: size / 4 } } }),
  );
  return path;
}

async function attacks() {
  show('Nanoseconds for each attack, on 1 worker', 'command', 'library');
  const fights = [
    ['duel, rocket-tag', DUEL, 'rocket-tag'],
    ['skirmish, rocket-tag', 'scenarios/skirmish.yaml', 'rocket-tag'],
    ['a duel with Charms, rocket-tag', 'scenarios/paranoia.yaml', 'rocket-tag'],
    ["veterans' Charm duel, rocket-tag", 'scenarios/charms.yaml', 'rocket-tag'],
    ['a party with medics, rocket-tag', 'scenarios/medics.yaml', 'rocket-tag'],
    ['Qualities, pdq-exalted', 'scenarios/qualities.yaml', 'pdq-exalted'],
    ['Qualities, pdq-rocket-tag', 'scenarios/qualities.yaml', 'pdq-rocket-tag'],
    ['a PDQ duel with Charms, pdq-exalted', 'test/bench/pdq-charms.yaml', 'pdq-exalted'],
    ['one with stunts and Special Moves too', 'scenarios/excellencies.yaml', 'pdq-exalted'],
    ['a run of scenes, pdq-exalted', 'scenarios/tomb.yaml', 'pdq-exalted'],
    ['a run of scenes, rocket-tag', 'scenarios/gauntlet.yaml', 'rocket-tag'],
    ...[20, 200, 1000].map((size) => [`a fresh battle of ${size}, rocket-tag`, battle(size), 'rocket-tag']),
  ];
  for (const [label, path, rules] of fights) {
    const trial = Math.ceil(2e6 / simulated(path, rules, 50).attacks);
    const count = Math.ceil((1.5 * seconds * trial) / simulated(path, rules, trial).seconds);
    const command = simulated(path, rules, count);
    const start = performance.now();
    await run(loadScenario(path, { rules: [rules] }), { fights: count, workers: 1 });
    const library = (performance.now() - start) / 1000;
    show(label, ...[command.seconds, library].map((time) => ((time * 1e9) / (count * command.attacks)).toFixed(0)));
  }
}

function start() {
  show('Time against an empty Node start', '');
  const commands = [
    ['--help'],
    ['check', DUEL],
    ['replay', DUEL],
    ['run', DUEL, '--fights', '10000', '--no-report'],
    ['run', DUEL, '--fights', '10000', '--out', join(scratch, 'report')],
  ];
  for (const args of commands) {
    const label = args
      .join(' ')
      .replace(DUEL, 'duel')
      .replace(/--out.*/, 'with its report');
    show(
      label,
      times(median(5 * tries, () => unbowed(...args).seconds / timed(process.execPath, ['-e', '0']).seconds)),
    );
  }
}

function memory() {
  show('Peak memory, on 2 workers', '');
  const probe = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  for (const fights of ['1m', '20m']) {
    const { stderr } = timed(process.execPath, [
      '--import',
      probe,
      CLI,
      'run',
      DUEL,
      '--fights',
      fights,
      '--workers',
      2,
      '--no-report',
    ]);
    show(`${fights} duels under two rule sets`, `${(Number(stderr.trim().split('\n').at(-1)) / 1024).toFixed(0)} MB`);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of values.only.split(',')) {
  console.log();
  await {
    race,
    attacks,
    start,
    memory,
    studies: () => studies(seconds),
    interrupt,
    playground: () => playground({ tries }),
  }[name]();
}
