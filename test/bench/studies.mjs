import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { league, loadScenario, run, sweep, tune, weights } from '../../dist/index.js';
import { scratch, show, times, unbowed } from './measure.mjs';

const DUEL = 'test/cases/duel.yaml';
const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
const share = (ratio) => `${(100 * ratio).toFixed(0)}%`;
const varying = (vary) => vary.flatMap((axis) => ['--vary', axis]);

/** Fights go with the square of an interval's width. Two separate runs add their variances. */
async function pairing() {
  show("Fewer fights by pairing, for +1 on dawn's damage", '');
  for (const rules of ['core', 'rocket-tag']) {
    const scenario = (...set) => loadScenario(DUEL, { rules: [rules], set });
    const fights = 200_000;
    const square = (rows, test) => {
      const { low, high } = rows.find((row) => row.subject === 'solars' && row.metric === 'win' && test(row));
      return (high - low) ** 2;
    };
    const apart = [
      await run(scenario(), { fights }),
      await run(scenario('combatants.dawn.weapon.damage+=1'), { fights, seed: 2 }),
    ];
    const paired = (await weights(scenario(), { of: 'dawn', fights })).weights;
    const ratio =
      total(apart, ({ rows }) => square(rows, () => true)) /
      square(paired, ({ trait, step }) => trait === 'weapon.damage' && step === 1);
    show(rules, times(ratio));
  }
}

const SEARCHES = [
  {
    label: 'two multipliers, two goals',
    rules: 'rocket-tag',
    vary: ['rules.health.multiplier=1..5.5:0.5', 'rules.health.oxBodyMultiplier=1..5.5:0.5'],
    goals: ['dusk.oneHitDown < 1%', 'duration.p50 <= 40'],
  },
  {
    // A fight is short when either of them is much the better.
    label: 'two regions that work',
    rules: 'core',
    vary: ['combatants.dawn.traits.melee=0..19', 'combatants.dusk.traits.melee=8..12'],
    goals: ['duration.mean < 12'],
    regions: 2,
  },
];

async function tuning(fights) {
  show('tune against a sweep, on 100 points', 'its fights', 'borderline', 'time');
  for (const { label, rules, vary, goals, regions } of SEARCHES) {
    const scenario = { ...loadScenario(DUEL, { rules: [rules] }), goals: goals.map((text) => ({ text })) };
    const [tuned, swept] = [
      await clocked(() => tune(scenario, { vary, fights })),
      await clocked(() => sweep(scenario, { vary, fights })),
    ];
    let borderline = 0;
    for (const { params, outcome } of tuned.points) {
      const verdicts = swept.goals.filter((goal) => JSON.stringify(goal.params) === JSON.stringify(params));
      const has = (verdict) => verdicts.some((goal) => goal.verdict === verdict);
      if (outcome === 'too close to call' || (has('too close to call') && !has('missed'))) borderline++;
      else if (has('missed') !== (outcome === 'fails'))
        throw new Error(`${label}: they disagree at ${JSON.stringify(params)}`);
    }
    if (regions && tuned.ranges.length < regions * tuned.axes[1].values.length)
      throw new Error(`${label}: a region is missing`);
    show(label, share(tuned.played / tuned.ofSweep), `${borderline}`, share(tuned.seconds / swept.seconds));
  }
}

async function clocked(study) {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const results = await study();
  return { ...results, seconds: (performance.now() - start) / 1000, cpu: process.cpuUsage(usage).user };
}

/** Builds like those of the duel, made up afresh. */
function builds(count) {
  const dots = (least) => least + Math.floor(Math.random() * 3);
  const build = (i) => ({
    extends: ['dawn', 'dusk'][i % 2],
    traits: { strength: dots(3), dodge: dots(2) },
    oxBody: dots(0),
  });
  const path = join(scratch, 'builds.json');
  const combatants = Object.fromEntries(Array.from({ length: count }, (_, i) => [`build ${i}`, build(i)]));
  writeFileSync(path, JSON.stringify({ include: [resolve(DUEL)], combatants }));
  return path;
}

const attacksIn = (rows) =>
  total(
    rows.filter(({ metric }) => metric === 'attacks.mean'),
    ({ value, fights }) => value * fights,
  );

/** Each study is held against a run of the duel that makes as many attacks. Neither writes a report. */
async function throughput(fights) {
  show("Attacks a second, as a share of run's", 'command', 'library', 'by CPU time');
  const plain = await run(loadScenario(DUEL), { fights: 50_000 });
  const perFight = attacksIn(plain.rows) / 100_000;
  // These grids leave a fight about as long as it is in the run.
  const vary = ['combatants.dawn.weapon.damage=7..16', 'limits.aftermath=41..80'];
  const goal = 'solars.win > 50%';
  const cases = [
    ['sweep of 400 points', DUEL, sweep, { vary, fights: fights / 5 }, varying(vary), ({ rows }) => attacksIn(rows)],
    [
      'tune of 400 points',
      DUEL,
      tune,
      { vary, goals: [goal], fights },
      [...varying(vary), '--goal', goal],
      ({ played }) => played * perFight,
    ],
    // Steps up and down leave the mean length of a fight about the same.
    [
      'weights',
      DUEL,
      weights,
      { fights },
      [],
      (found) => total(found.weights, ({ read, metric }) => read && metric === 'win') * fights * perFight,
    ],
    // Each bout has a row for both of its fighters.
    ['league of 20', builds(18), league, { fights: fights / 5 }, [], ({ rows }) => attacksIn(rows) / 2],
  ];
  for (const [label, path, study, options, args, attacksOf] of cases) {
    const command = (name, ...more) => unbowed(name, ...more, '--no-report').seconds;
    const found = await clocked(() => study(loadScenario(path, { sidesOptional: true }), options));
    const asMany = Math.ceil(attacksOf(found) / perFight / 2);
    const ran = await clocked(() => run(loadScenario(DUEL), { fights: asMany }));
    const ratio =
      command('run', DUEL, '--fights', asMany) / command(study.name, path, ...args, '--fights', options.fights);
    show(label, share(ratio), share(ran.seconds / found.seconds), share(ran.cpu / found.cpu));
  }
}

/** @param seconds At 4, each study plays its default fights, but for the long sweep, which plays 20,000 a point. */
export async function studies(seconds = 4) {
  const fights = 10 * Math.ceil(2500 * seconds);
  await pairing();
  console.log();
  await tuning(fights);
  console.log();
  await throughput(fights);
}
