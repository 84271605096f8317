import type { Scenario } from '../../scenario/scenario.js';
import type { Trial } from '../../study/trials.js';
import type { TuneResults } from '../../study/tune.js';
import { counted } from '../numbers.js';
import { type Block, code, type Finding, figure, listed, named, say, type Text, variant } from '../page/page.js';
import { showParams } from '../studies/grid.js';
import { withUnit } from '../studies/shared.js';
import { missedAt, showGoal, showRange } from '../studies/tune.js';
import type { Story } from './study.js';

const MOST_LINES = 8;

function atMost(lines: Text[]): Text[] {
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES), `And ${lines.length - MOST_LINES} more, which tune.csv has.`]
    : lines;
}

function answer({ points, ranges, picks, conflict }: TuneResults): Finding {
  const working = points.filter(({ outcome }) => outcome === 'works').length;
  const best = picks.slice(0, 1).map(({ params }) => named(showParams(params)));
  if (working > 0)
    return {
      topic: 'What works',
      sentences: [
        say`Every goal is met at ${figure(`${working} of ${points.length}`)} points:`,
        ...atMost(ranges.map((range) => figure(showRange(range)))),
        ...(working > 1 ? best.map((at) => say`The most room is at ${at}.`) : []),
      ],
    };
  const goals = listed(conflict.map((goal) => code(showGoal(goal))));
  const why = [
    'No point is sure to meet every goal. More fights may settle the close ones.',
    say`No point meets ${goals}.`,
    say`These goals conflict, and no point meets them together: ${goals}.`,
  ][Math.min(2, conflict.length)];
  return {
    topic: conflict.length > 0 ? 'Nothing works' : 'Nothing is sure to work',
    sentences: [why, ...best.map((at) => say`The nearest is ${at}.`)],
  };
}

function figuresAt({ params, verdicts }: Trial): Block[] {
  return [
    { kind: 'text', text: say`At ${named(showParams(params))}:` },
    {
      kind: 'table',
      wordy: true,
      head: ['goal', 'under', 'figure', 'verdict'],
      rows: verdicts.map((row) => [
        code(row.goal),
        say`${variant(row.variant)}${row.side ? say`, for ${named(row.side)}` : ''}`,
        withUnit(row),
        figure(row.verdict),
      ]),
    },
  ];
}

export function tuneStory(_: Scenario, results: TuneResults): Story {
  const { axes, goals, points, picks, played, freshSeed } = results;
  const close = points.filter(({ outcome }) => outcome === 'too close to call');
  const ruledOut = goals.map((goal) => {
    const count = points.filter((trial) => missedAt(trial, [goal]).length > 0).length;
    return say`${code(showGoal(goal))} rules out ${figure(counted(count, 'point'))}.`;
  });
  return {
    lead: say`A search of ${listed(axes.map(({ path }) => code(path)))}: ${counted(points.length, 'point')} on ${counted(played, 'fight')} in all`,
    findings: [
      answer(results),
      { topic: 'The goals', sentences: ruledOut },
      { topic: 'Too close to call', sentences: atMost(close.map(({ params }) => named(showParams(params)))) },
    ],
    caveat: `Whatever works is confirmed on fresh fights, with seed ${freshSeed}. A point is dropped at its first sure miss, so it may miss other goals too. ± is so wide that all the verdicts together are 95% sure.`,
    figures: picks.flatMap(figuresAt),
  };
}
