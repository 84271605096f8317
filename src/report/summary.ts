/** A run's results for the terminal, variants side by side. */
import type { Scene } from '../game/scene.js';
import { groupsOf, timeUnit, type Variant } from '../game/variant.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Subject } from '../stats/measures.js';
import { METRICS } from '../stats/metrics.js';
import type { Heading } from '../study/plan.js';
import type { Results } from '../study/results.js';
import { aftermathNote, castOf, finder, sideNames, THE_FIGHT } from './cast.js';
import { counted, showDifference, showRow } from './numbers.js';
import { describeScene } from './scenes.js';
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
const OF_WOUNDS = ['damageRanks.mean', 'lethal.mean'];
const OF_A_RUN = [...OF_WOUNDS, 'motesLeft.mean', 'limitBreak'];
const OF_CHARMS = ['motesSpent.mean', 'outOfMotes', 'perfectRate'];
const OF_LENGTH = ['duration.p50', 'duration.p90', 'duration.mean', 'attacks.mean'];

function linesFor(subject: Subject, metrics: string[]): Line[] {
  return metrics.map((metric) => ({
    subject,
    metric,
    label: METRICS.find(({ name }) => name === metric)?.label ?? metric,
  }));
}

/** The figures of one scene that its kind is about, for each of those in it. */
const OF_A_SCENE: Record<Scene['kind'], string[]> = {
  fight: ['down', 'death', 'stillBleeding', ...OF_WOUNDS, 'motesLeft.mean'],
  rest: ['standing', 'death', 'stillBleeding', ...OF_WOUNDS, 'motesLeft.mean'],
  hazard: ['success', 'down', ...OF_WOUNDS],
  task: ['success'],
  curse: ['limit.mean', 'limitBreak'],
  motivation: [...OF_WOUNDS, 'motesLeft.mean'],
};

/** Of those who are met once and never again, the whole run says all that there is. */
function sceneSections(variants: Variant[]): Section[] {
  const scenes = new Map(
    variants.flatMap(({ scenes }) => scenes.map((scene, index) => [scene.name, { scene, index }])),
  );
  const isRecurring = (side = ''): boolean =>
    scenes.size === 1 || [...scenes.values()].filter(({ scene }) => scene.sides.includes(side)).length > 1;
  const cast = castOf(variants).cast.filter(({ side }) => isRecurring(side));
  return [...scenes.values()].map(({ scene, index }) => {
    const of = (subject: Subject, metrics: string[], label: (metric: string) => string): Line[] =>
      linesFor({ ...subject, scene: scene.name }, metrics).map((line) => ({ ...line, label: label(line.label) }));
    return {
      heading: describeScene(scene, index),
      lines: [
        ...of(THE_FIGHT, ['reached'], String),
        ...scene.sides.flatMap((subject) => [
          ...of({ scope: 'side', subject }, ['win'], () => `won by ${subject}`),
          ...of({ scope: 'side', subject }, ['anySuccess'], () => `anyone of ${subject} succeeds`),
        ]),
        ...of(THE_FIGHT, ['duration.p50'], String),
        ...cast.flatMap((member) => of(member, OF_A_SCENE[scene.kind], (label) => `${member.subject}: ${label}`)),
      ],
    };
  });
}

function sectionsOf({ variants }: Scenario): Section[] {
  const hasScenes = variants.some(({ scenes }) => scenes.length > 0);
  const units = [...new Set(variants.map((variant) => timeUnit(variant).name))];
  const withCharms = new Set(
    variants.flatMap(groupsOf).flatMap(({ combatant }) => (combatant.charms.length > 0 ? combatant.name : [])),
  );
  const wins = sideNames(variants).map(
    (subject): Line => ({ label: `won by ${subject}`, subject: { scope: 'side', subject }, metric: 'win' }),
  );
  return [
    ...sceneSections(variants),
    {
      heading: hasScenes ? 'The whole run' : 'Outcome',
      lines: [...wins, ...linesFor(THE_FIGHT, ['draw', 'stalemate'])],
    },
    { heading: `Length, in ${units.join(' or ')}`, lines: linesFor(THE_FIGHT, OF_LENGTH) },
    ...castOf(variants).cast.map((member) => ({
      heading: member.label,
      lines: linesFor(member, [...OF_A_COMBATANT, ...(withCharms.has(member.subject) ? OF_CHARMS : []), ...OF_A_RUN]),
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

export function titleOf({ name }: Scenario, { partial }: Heading): string {
  return partial ? `${name} (partial: interrupted)` : name;
}

const COLUMNS_ABREAST = 4;

export function summary(scenario: Scenario, results: Results): string {
  const { variants } = scenario;
  const [rowAt, differenceAt] = [finder(results.rows), finder(results.differences)];
  const hasScenes = variants.some(({ scenes }) => scenes.length > 0);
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
    `${titleOf(scenario, results)}\n${counted(results.fights, hasScenes ? 'run' : 'fight')} under each rule set, seed ${results.seed}. ± bounds the 95% interval.`,
    ...(variants.length > 2
      ? [...tables(values), `Change from ${variants[0].name}`, ...tables(changes)]
      : tables([...values, ...changes])),
    hasScenes &&
      "A scene's figures are of the runs that reach it. A side wins the whole run by winning every fight that it is in, and never being beaten.",
    aftermathNote(variants),
    castOf(variants).note,
    results.goals.length > 0 && goalsTable(results),
  ]
    .filter(Boolean)
    .join('\n\n');
}
