/** The fights that pairing and `tune` save. */
import { loadScenario, run, sweep, tune, weights } from '../../dist/index.js';
import { DUEL, share, show, times } from './measure.mjs';
import { seconds } from './settings.mjs';

/** At 4 seconds, the default of `tune` and `weights`. */
const fights = Math.ceil(25_000 * seconds);

/** Fights go with the square of an interval's width. Two separate runs add their variances. */
export async function pairing() {
  show("Fewer fights by pairing, for +1 on dawn's damage", '');
  for (const rules of ['core', 'rocket-tag']) {
    const scenario = (...set) => loadScenario(DUEL, { rules: [rules], set });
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
      apart.reduce((sum, { rows }) => sum + square(rows, () => true), 0) /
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

export async function tuning() {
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
  const start = performance.now();
  const results = await study();
  return { ...results, seconds: (performance.now() - start) / 1000 };
}
