import type { Scenario } from '../../scenario/scenario.js';
import type { Weight, WeightsResults } from '../../study/weights.js';
import { Evidence, stated } from '../evidence.js';
import { signed } from '../numbers.js';
import { type Block, type Finding, figure, listed, named, present, say, type Text, variant } from '../page/page.js';
import { playOf } from '../shown.js';
import { fightsOf } from '../studies/shared.js';
import { gridOf, habitsOf, traitLabel, UNDETECTED } from '../studies/weights.js';
import { ONLY_IF_SURE, type Story, toldOf } from './study.js';

const MOST_NAMED = 3;

const isOwned = ({ trait }: Weight): boolean => /^(charms|specialMoves)\./.test(trait);
const inPoints = (share: number): Text => figure(signed(Number((100 * share).toPrecision(2))));

function findingOf(name: string, { of, rows, weights }: WeightsResults, evidence: Evidence, play: string): Finding {
  const own = rows.filter((row) => row.variant === name);
  const [win, death, down] = ['win', 'death', 'down'].map((metric) => own.find((row) => row.metric === metric));
  const harm = death ?? down;
  const real = weights.filter((weight) => weight.variant === name && weight.read && evidence.isReal(weight));
  /** The largest of some weights that go one way. */
  const top = (
    words: Text,
    metric: string | undefined,
    way: 1 | -1,
    among: (weight: Weight) => unknown,
    size = (weight: Weight) => weight.value,
  ): Text | false => {
    const some = real.filter((weight) => weight.metric === metric && way * weight.value > 0 && among(weight));
    const told = some.toSorted((a, b) => way * (size(b) - size(a))).slice(0, MOST_NAMED);
    return (
      told.length > 0 &&
      say`${words} ${listed(told.map((weight) => say`${named(traitLabel(weight.trait))} (${inPoints(size(weight))})`))}.`
    );
  };
  const told = present([
    top('A step up adds the most wins in', 'win', 1, ({ step }) => step > 0),
    top(
      'For each XP, the best buys are',
      'win',
      1,
      ({ step, perXp }) => step > 0 && perXp,
      ({ perXp }) => perXp?.value ?? 0,
    ),
    top('A step down costs the most in', 'win', -1, (weight) => weight.step < 0 && !isOwned(weight)),
    top('Most missed, if taken away:', 'win', -1, isOwned),
    top('Better left out, as it is played here:', 'win', 1, isOwned),
    top(
      `Against ${death ? 'death' : 'going down'}, a step up does the most in`,
      harm?.metric,
      -1,
      ({ step }) => step > 0,
    ),
  ]);
  const fate = harm ? say`, and ${named(of)} ${death ? 'dies' : 'goes down'} in ${stated(harm)}` : '';
  return {
    topic: say`Under ${variant(name)}`,
    sentences: present([
      win && say`With no change, the side wins ${stated(win)} of ${play}s${fate}.`,
      ...(told.length > 0 ? told : ['No single step has an effect that can be told from chance.']),
    ]),
  };
}

function tableOf(name: string, results: WeightsResults): Block[] {
  const own = results.weights.filter((weight) => weight.variant === name);
  const { head, lines, unread } = gridOf(results, name, own);
  return [
    { kind: 'text', text: say`Under ${variant(name)}, in percentage points. ${[UNDETECTED, ...unread].join(' ')}` },
    { kind: 'table', head, rows: lines },
  ];
}

export function weightsStory(scenario: Scenario, results: WeightsResults): Story {
  const evidence = new Evidence(results.weights.filter(({ read }) => read).length);
  return {
    lead: say`What each trait of ${named(results.of)} is worth: ${fightsOf(results).toLowerCase()} for each step up or down`,
    findings: toldOf(scenario).map((name) => findingOf(name, results, evidence, playOf(scenario.variants))),
    caveat: [
      'Changes are in percentage points, and the order of close ones may be luck.',
      ONLY_IF_SURE,
      ...habitsOf(scenario, results.of),
    ].join(' '),
    figures: toldOf(scenario).flatMap((name) => tableOf(name, results)),
  };
}
