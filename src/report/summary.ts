/** A run's results for the terminal, variants side by side. */
import { groupsOf, timeUnit } from '../game/variant.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Subject } from '../stats/measures.js';
import { METRICS } from '../stats/metrics.js';
import type { Results } from '../study/results.js';
import { aftermathNote, castOf, finder, sideNames, THE_FIGHT } from './cast.js';
import { counted, showDifference, showRow } from './numbers.js';
import { table } from './table.js';

interface Line {
  label: string;
  subject: Subject;
  metric: string;
}

interface Section {
  heading: string;
  lines: Line[];
}

/** One column of figures. It has nothing for a line that has no meaning in it. */
interface Column {
  heading: string;
  cell(line: Line): string | undefined;
}

// Deaths are never shown without `stillBleeding`: core bleeds too slowly to kill within the aftermath.
const OF_A_COMBATANT = [
  'down',
  'oneHitDown',
  'death',
  'bledOut',
  'stillBleeding',
  'savedByAid',
  'bloodiedWin',
  'yielded',
  'fled',
];
const OF_CHARMS = ['motesSpent.mean', 'outOfMotes', 'perfectRate'];
const OF_LENGTH = ['duration.p50', 'duration.p90', 'duration.mean', 'attacks.mean'];

function linesFor(subject: Subject, metrics: string[]): Line[] {
  return metrics.map((metric) => ({
    subject,
    metric,
    label: METRICS.find(({ name }) => name === metric)?.label ?? metric,
  }));
}

function sectionsOf({ variants }: Scenario): Section[] {
  const units = [...new Set(variants.map((variant) => timeUnit(variant).name))];
  const withCharms = new Set(
    variants.flatMap(groupsOf).flatMap(({ combatant }) => (combatant.charms.length > 0 ? combatant.name : [])),
  );
  const wins = sideNames(variants).map(
    (subject): Line => ({ label: `won by ${subject}`, subject: { scope: 'side', subject }, metric: 'win' }),
  );
  return [
    { heading: 'Outcome', lines: [...wins, ...linesFor(THE_FIGHT, ['draw', 'stalemate'])] },
    { heading: `Length, in ${units.join(' or ')}`, lines: linesFor(THE_FIGHT, OF_LENGTH) },
    ...castOf(variants).cast.map((member) => ({
      heading: member.label,
      lines: linesFor(member, [...OF_A_COMBATANT, ...(withCharms.has(member.subject) ? OF_CHARMS : [])]),
    })),
  ];
}

function tableOf(sections: Section[], columns: Column[]): string {
  const body = sections.flatMap(({ heading, lines }) => {
    const filled = lines.filter((line) => columns.some((column) => column.cell(line) !== undefined));
    const rows = filled.map((line) => [`  ${line.label}`, ...columns.map((column) => column.cell(line) ?? '–')]);
    return rows.length > 0 ? [[heading], ...rows] : [];
  });
  return table([['', ...columns.map(({ heading }) => heading)], ...body]);
}

function goalsTable({ goals }: Results): string {
  const rows = goals.map((goal) => [
    `  ${goal.verdict}`,
    goal.goal,
    goal.side ? `${goal.variant}, for ${goal.side}` : goal.variant,
    showRow(goal),
  ]);
  return table([['Goals'], ...rows]);
}

const COLUMNS_ABREAST = 4;

export function summary(scenario: Scenario, results: Results): string {
  const { variants } = scenario;
  const [rowAt, differenceAt] = [finder(results.rows), finder(results.differences)];
  const mixedUnits = new Set(variants.map((variant) => timeUnit(variant).name)).size > 1;

  const values = variants.map(
    ({ name }): Column => ({
      heading: name,
      cell: ({ subject, metric }) => {
        const row = rowAt(name, subject, metric);
        return row && `${showRow(row)}${mixedUnits && metric.startsWith('duration') ? ` ${row.unit}` : ''}`;
      },
    }),
  );
  const changes = variants.slice(1).map(
    ({ name }): Column => ({
      heading: variants.length > 2 ? name : 'change',
      cell: ({ subject, metric }) => {
        const difference = differenceAt(name, subject, metric);
        return difference && showDifference(difference);
      },
    }),
  );

  const sections = sectionsOf(scenario);
  const tables = (columns: Column[]): string[] =>
    columns.flatMap((_, i) =>
      i % COLUMNS_ABREAST === 0 ? tableOf(sections, columns.slice(i, i + COLUMNS_ABREAST)) : [],
    );

  return [
    `${scenario.name}\n${counted(results.fights, 'fight')} under each rule set, seed ${results.seed}. ± bounds the 95% interval.`,
    ...(variants.length > 2
      ? [...tables(values), `Change from ${variants[0].name}`, ...tables(changes)]
      : tables([...values, ...changes])),
    aftermathNote(variants),
    castOf(variants).note,
    results.goals.length > 0 && goalsTable(results),
  ]
    .filter(Boolean)
    .join('\n\n');
}
