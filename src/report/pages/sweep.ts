import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import { amountOf, isScale } from '../../study/axis.js';
import { keyOf } from '../../study/grid.js';
import { type At, isOf, type SweepResults } from '../../study/sweep.js';
import { Evidence, stated } from '../evidence.js';
import { counted } from '../numbers.js';
import {
  type Block,
  capitalised,
  code,
  type Finding,
  figure,
  listed,
  named,
  note,
  say,
  type Text,
  variant,
} from '../page/page.js';
import { shortPath, showParams } from '../studies/grid.js';
import { fightsOf, withUnit } from '../studies/shared.js';
import { labelOf } from '../studies/sweep.js';
import { ONLY_IF_SURE, type Story, toldOf } from './study.js';

const MOST_LINES = 100;
const EVEN = { value: 0.5, low: 0.5, high: 0.5 };

const valued = (row: Row): Text => say`${stated(row)}${row.unit === 'fraction' ? '' : ` ${row.unit}`}`;

/** Along one path of amounts: the way that it goes, any peak or trough, and where a win rate passes even. */
function trend(rows: At<Row>[], path: string, evidence: Evidence): Text {
  const line = rows.toSorted((a, b) => amountOf(a.params[path]) - amountOf(b.params[path]));
  const at = (row: At<Row>): Text => say`${valued(row)} at ${`${row.params[path]}`}`;
  const [first, last] = [line[0], line[line.length - 1]];
  const [least, most] = extremesOf(rows);
  const way = evidence.exceeds(last, first) ? 'rises' : evidence.exceeds(first, last) ? 'falls' : 'goes';
  const peaks = evidence.exceeds(most, first) && evidence.exceeds(most, last);
  const dips = evidence.exceeds(first, least) && evidence.exceeds(last, least);
  const sides = line.map((row) => Number(evidence.exceeds(row, EVEN)) - Number(evidence.exceeds(EVEN, row)));
  const sure = line.flatMap((row, i) => (sides[i] === 0 ? [] : { at: `${row.params[path]}`, side: sides[i] }));
  const crossings = sure
    .slice(1)
    .flatMap((next, i) => (next.side === sure[i].side ? [] : `${sure[i].at} and ${next.at}`));
  return say`as ${named(shortPath(path))} goes from ${`${first.params[path]} to ${last.params[path]}`}, it ${way} from ${stated(first)} to ${valued(last)}.${peaks ? say` Its highest is ${at(most)}.` : ''}${dips ? say` Its lowest is ${at(least)}.` : ''}${
    first.metric === 'win' && crossings.length === 1 ? ` It passes 50% between ${crossings[0]}.` : ''
  }`;
}

function extremesOf(rows: At<Row>[]): At<Row>[] {
  const sorted = rows.toSorted((a, b) => a.value - b.value);
  return [sorted[0], sorted[sorted.length - 1]];
}

function movement(rows: At<Row>[], { axes }: SweepResults, evidence: Evidence): Text {
  const [least, most] = extremesOf(rows);
  if (rows.length === 1) return say`it is ${valued(most)}.`;
  if (!evidence.exceeds(most, least))
    return say`no change can be told from chance at this number of fights. Its highest is ${valued(most)}.`;
  if (axes.length === 1 && isScale(axes[0])) return trend(rows, axes[0].path, evidence);
  const at = (row: At<Row>): Text => say`${valued(row)} (${named(showParams(row.params))})`;
  return say`it runs from ${at(least)} to ${at(most)}.`;
}

function goalsOf({ goals }: SweepResults): Finding {
  const sentences = [...Map.groupBy(goals, ({ goal }) => goal)].map(([goal, all]) => {
    const counts = [...Map.groupBy(all, (verdict) => verdict.variant)].map(([name, own]) => {
      const points = [...Map.groupBy(own, ({ params }) => keyOf(params)).values()];
      const met = points.filter((verdicts) => verdicts.every(({ verdict }) => verdict === 'met'));
      return say`${figure(`${met.length} of ${points.length}`)} points under ${variant(name)}`;
    });
    return say`${code(goal)} is surely met at ${listed(counts)}.`;
  });
  return { topic: 'Goals', sentences };
}

function tableOf(results: SweepResults, rows: At<Row>[]): Block {
  const points = [...Map.groupBy(rows, ({ params }) => keyOf(params)).values()];
  return {
    kind: 'table',
    head: [...results.axes.map(({ path }) => shortPath(path)), ...results.shown.map((one) => labelOf(one, results))],
    rows: points.map((at) => [
      ...Object.values(at[0].params).map(String),
      ...results.shown.map((one) => at.filter((row) => isOf(one, row)).map(withUnit)[0] ?? '–'),
    ]),
  };
}

export function sweepStory(scenario: Scenario, results: SweepResults): Story {
  const { axes, shown } = results;
  const names = toldOf(scenario);
  const rows = results.rows.filter((row) => shown.some((one) => isOf(one, row)) && names.includes(row.variant));
  const evidence = new Evidence(rows.length);
  const size = axes.reduce((points, { values }) => points * values.length, 1);
  const byVariant = (some: At<Row>[]) => [...Map.groupBy(some, (row) => row.variant)];
  const findings = shown.map((one): Finding => {
    const label = labelOf(one, results);
    return {
      topic: label.startsWith(one.scene ?? `${one.subject}:`) ? label : capitalised(label),
      sentences: byVariant(rows.filter((row) => isOf(one, row))).map(
        ([name, own]) => say`Under ${variant(name)}, ${movement(own, results, evidence)}`,
      ),
    };
  });
  return {
    lead: say`A sweep of ${listed(axes.map(({ path }) => code(path)))}: ${fightsOf(results).toLowerCase()} at each of ${counted(size, 'point')}`,
    findings: [...findings, goalsOf(results)],
    caveat: `${ONLY_IF_SURE} The combatants and settings below are as the scenario has them, before the sweep.`,
    figures:
      size > MOST_LINES
        ? [note('There are too many points to list. sweep.csv has every figure of each.') as Block]
        : byVariant(rows).flatMap(([name, own]): Block[] => [
            { kind: 'text', text: say`Under ${variant(name)}:` },
            tableOf(results, own),
          ]),
  };
}
