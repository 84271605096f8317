/** What every command that plays fights does: check, play, print, and then write the report. */
import { join } from 'node:path';
import type { Command } from 'commander';
import { ReportFolder, subfolderOf } from '../node/folder.js';
import { loadScenario, locate } from '../node/load.js';
import { carryOut, needsThreads } from '../node/run.js';
import { loadWriters } from '../report/files.js';
import { whole } from '../report/numbers.js';
import { warningsIn } from '../report/sheets.js';
import type { Scenario } from '../scenario/scenario.js';
import { checked, DEFAULT_FIGHTS } from '../study/options.js';
import type { Heading, Plan } from '../study/plan.js';
import { sheetsOf } from '../study/sheets.js';
import { ignoreInterrupts, interruptible } from './interrupt.js';
import { count, formatOption, percentage, type ScenarioFlags, seedOption, withScenario } from './options.js';
import { EXIT, note, print, warn, withProgress } from './output.js';
import { addressIn, noteOverBar, queueOption } from './worker.js';

type Format = 'table' | 'json' | 'csv';

export interface SharedFlags extends ScenarioFlags {
  fights?: number;
  precision?: number;
  seed: number;
  workers?: number;
  queue?: string | true;
  out?: string;
  report: boolean;
  format: Format;
}

/** What is particular to one command. */
export interface Simulation<Results, Flags> {
  plan(scenario: Scenario, flags: Flags & SharedFlags): Plan<Results>;
  sidesOptional?: boolean;
  /** Says how much work the plan is. */
  announce?(plan: Plan<Results>): string;
  formats: Record<Format, (scenario: Scenario, results: Results) => string>;
  /** Every file that its report may have. */
  fileNames: string[];
  /** @param words What follows `unbowed` in a command that repeats this one. */
  files(scenario: Scenario, results: Results, words: string[]): Promise<Map<string, string>>;
  missesGoal?(results: Results): boolean;
}

function whyItStopped({ precision, partial, fights }: Heading): string | undefined {
  if (partial) return `Interrupted after ${whole(fights)} fights, so these results are partial.`;
  if (!precision) return undefined;
  const points = (rate: number, digits: number): string => `±${Number((100 * rate).toPrecision(digits))} points`;
  const asked = points(precision.asked, 9);
  return precision.reached <= precision.asked
    ? `Stopped at ${whole(fights)} fights, with every rate within ${asked}.`
    : `Stopped at the cap of ${whole(fights)} fights, short of ${asked}: the widest interval is ${points(precision.reached, 3)}. --fights sets the cap.`;
}

/** The command line, less the options that change nothing in a report. */
export function wordsThatMatter({ partial, fights }: Partial<Heading> = {}): string[] {
  const idle = partial ? /^--(workers|out|format|fights|precision)(=|$)/ : /^--(workers|out|format)(=|$)/;
  // A queue's address may hold a password, and may be left out.
  const words = process.argv
    .slice(2)
    .filter((word, i, all) => !/^--queue(=|$)/.test(word) && (all[i - 1] !== '--queue' || word.startsWith('-')));
  const kept = words.filter((word, i) => !idle.test(word) && idle.exec(words[i - 1] ?? '')?.[2] !== '');
  return partial ? [...kept, '--fights', String(fights)] : kept;
}

/** @param command It has its name, its description and its own options. */
export function simulating<Results extends Heading, Flags>(
  command: Command,
  simulation: Simulation<Results, Flags>,
): void {
  const name = command.name() as keyof typeof DEFAULT_FIGHTS;
  withScenario(command)
    .option(
      '--fights <number>',
      `fights under each variant; 1e6, 2m and 1,000,000 all work (default: ${whole(DEFAULT_FIGHTS[name])})`,
      count,
    )
    .option('--precision <0.1%>', 'play until each rate is known to this many points; --fights is the cap', percentage)
    .addOption(seedOption())
    .option('--workers <number>', 'threads (default: one for each core)', (text) => checked('workers', count(text)))
    .addOption(queueOption('play on the workers of this Redis'))
    .option('--out <folder>', `where the report goes (default: reports/<the file's name>/${subfolderOf(name)})`)
    .option('--no-report', 'write no files')
    .addOption(formatOption(simulation.formats))
    .action(async (path: string, flags: Flags & SharedFlags) => {
      const queue = flags.queue === undefined ? undefined : addressIn(flags.queue);
      const scenario = loadScenario(path, { ...flags, sidesOptional: simulation.sidesOptional });
      for (const warning of warningsIn(sheetsOf(scenario))) note(`Warning: ${warning}`);
      const plan = simulation.plan(scenario, flags);
      warn(scenario.unread(plan.lineups.flat()));
      const folder = flags.report && new ReportFolder(locate(path), simulation.fileNames, flags.out, name);
      if (simulation.announce) note(`${simulation.announce(plan)}\n`);
      // The threads change V8's flags, after which it would turn down the writers' bytecode.
      if (folder) await loadWriters();

      const play = (signal?: AbortSignal): Promise<Results> =>
        withProgress((onProgress) =>
          carryOut(plan, { workers: flags.workers, queue, onNotice: noteOverBar, onProgress, signal }),
        );
      const results = await (queue !== undefined || needsThreads(plan) ? interruptible(play) : play());
      print(simulation.formats[flags.format](scenario, results));
      const stop = whyItStopped(results);
      if (stop) note(`\n${stop}`);
      if (folder) {
        const files = await simulation.files(scenario, results, wordsThatMatter(results));
        const home = results.partial
          ? new ReportFolder(locate(path), simulation.fileNames, join(folder.path, 'partial'), name)
          : folder;
        ignoreInterrupts();
        home.write(files);
        note(`\nThe report is in ${home.path}`);
      }
      if (results.partial) process.exitCode = EXIT.interrupted;
      else if (simulation.missesGoal?.(results)) process.exitCode = EXIT.goalMissed;
    });
}
