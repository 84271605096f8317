/** The worker that makes charts, tables, logs and files, with the code that makes reports. */
import { expose } from 'comlink';
import type { Root } from 'hast';
import { h } from 'hastscript';
import type { TopLevelSpec } from 'vega-lite';
import { differing } from '../../report/appendix/resolved.js';
import { finder } from '../../report/cast.js';
import { pictureOf } from '../../report/charts/svg.js';
import { summaryCsv } from '../../report/csv.js';
import { Evidence } from '../../report/evidence.js';
import { filesOf } from '../../report/files.js';
import { Writer } from '../../report/page/html.js';
import { type Block, code, type Picture, say, variant } from '../../report/page/page.js';
import { narrate } from '../../report/replay/narrate.js';
import { figures } from '../../report/run/figures.js';
import { runReport } from '../../report/run/report.js';
import { sweepReport } from '../../report/studies/sweep.js';
import { asRead } from '../../scenario/reads.js';
import type { Scenario } from '../../scenario/scenario.js';
import { isDetectable } from '../../stats/rows.js';
import { replay } from '../../study/replay.js';
import type { Results } from '../../study/results.js';
import { changeFrom } from '../pin.js';
import type { Trial } from '../script.js';
import { scenarioOf } from './reading.js';

/** A trial, and its results as JSON. */
export interface Played {
  trial: Trial;
  results: string;
}

/** A part of the page. It is data and not markup, but for the pictures, which its `figure`s name. */
export interface Painting {
  tree: Root;
  pictures: Map<string, Picture>;
}

/** Each takes some of a report's sections, by their headings. The first takes any that no other does. */
const VIEWS = {
  charts: [],
  findings: ['Findings'],
  figures: ['The figures'],
  cast: ['The combatants', 'Where the variants differ', 'Our readings', 'To repeat this'],
  logs: ['Blow by blow'],
} satisfies Record<string, string[]>;
export type View = keyof typeof VIEWS;

function reportOf({ trial, results }: Played) {
  const read: Results = JSON.parse(results);
  const command = ['run', trial.name, '--fights', `${read.fights}`, '--seed', `${read.seed}`];
  return runReport(scenarioOf(trial), read, command);
}

async function painted(
  { variants }: Scenario,
  parts: { heading?: string; blocks: Block[] }[],
  charts: Record<string, TopLevelSpec> = {},
): Promise<Painting> {
  const pictures = new Map<string, Picture>();
  for (const block of parts.flatMap(({ blocks }) => blocks))
    if (block.kind === 'charts') for (const name of block.names) pictures.set(name, await pictureOf(charts[name]));
  const writer = new Writer(
    variants.map(({ name }) => name),
    pictures,
  );
  const nodes = parts.map(({ heading, blocks }) => [
    heading ? h('h2', heading) : undefined,
    blocks.map((block) => writer.block(block)),
  ]);
  return { tree: h(null, nodes.flat(2)), pictures };
}

/** The pin's intervals are wide already, and need no more allowance for luck. */
class PinEvidence extends Evidence {
  override isReal = isDetectable;
}

const MOST_EDITS = 30;

function sincePinned(pin: Played, played: Played): Block[] {
  const [before, now] = [pin, played].map(({ trial }) => scenarioOf(trial).variants);
  const [pinned, { rows }]: Results[] = [pin, played].map(({ results }) => JSON.parse(results));
  const rowAt = finder(pinned.rows);
  const same = now.filter((one) => before.some((old) => old.name === one.name && asRead(old) === asRead(one)));
  const changes = rows
    .filter(({ variant }) => !same.some(({ name }) => name === variant))
    .flatMap((row) => changeFrom(rowAt(row.variant, row, row.metric), row) ?? []);
  const shown = (value: unknown): string =>
    value === undefined ? '–' : typeof value === 'object' ? '…' : String(value);
  const edits = now.flatMap((one) => {
    const old = before.find(({ name }) => name === one.name);
    return old
      ? differing([old, one]).map(([path, values]) => [code(path), variant(one.name), ...values.map(shown)])
      : [];
  });
  return [
    ...(edits.length > 0
      ? [
          {
            kind: 'table' as const,
            head: ['Since the pin', 'under', 'was', 'is'],
            rows: edits.slice(0, MOST_EDITS),
            wordy: true,
          },
        ]
      : []),
    {
      kind: 'note',
      text: say`± bounds the 95% interval. With a figure is its change from the pin, where that is sure.`,
    },
    ...figures(now, rows, changes, new PinEvidence(1)),
  ];
}

async function fileOf(name: string, contents: Parameters<typeof filesOf>[0]): Promise<string> {
  return (await filesOf(contents)).get(name) as string;
}

const painter = {
  view(view: View, played: Played, pin?: Played): Promise<Painting> {
    const scenario = scenarioOf(played.trial);
    if (view === 'figures' && pin) return painted(scenario, [{ blocks: sincePinned(pin, played) }]);
    const { page, charts } = reportOf(played);
    const viewOf = (heading: string) =>
      Object.entries<string[]>(VIEWS).find(([, own]) => own.includes(heading))?.[0] ?? 'charts';
    const sections = page?.sections.filter(({ heading }) => viewOf(heading) === view) ?? [];
    return painted(scenario, sections.length > 1 ? sections : sections.map(({ blocks }) => ({ blocks })), charts);
  },

  sweep({ trial, results }: Played): Promise<Painting> {
    const scenario = scenarioOf(trial);
    const charts = sweepReport.charts(scenario, JSON.parse(results));
    return painted(scenario, [{ blocks: [{ kind: 'charts', names: Object.keys(charts) }] }], charts);
  },

  log(trial: Trial, name: string, fight: number): string {
    const scenario = scenarioOf(trial);
    const variants = scenario.variants.filter((one) => one.name === name);
    return replay({ ...scenario, variants }, { fight, seed: trial.seed })
      .map(narrate)
      .join();
  },

  csv: ({ results }: Played) =>
    fileOf('summary.csv', { tables: { summary: summaryCsv(JSON.parse(results)) }, charts: {} }),
  sweepCsv: ({ results }: Played) =>
    fileOf('sweep.csv', { tables: { sweep: sweepReport.tables.sweep(JSON.parse(results)) }, charts: {} }),
  report: (played: Played) => fileOf('report.html', reportOf(played)),
};
export type Painter = typeof painter;

expose(painter);
