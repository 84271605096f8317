/** What every command that plays fights does: check, play, print, and then write the report. */
import { join } from 'node:path';
import { ReportFolder } from '../node/folder.js';
import { loadScenario, locate } from '../node/load.js';
import { carryOut, needsThreads } from '../node/run.js';
import { loadWriters } from '../report/files.js';
import { whole } from '../report/numbers.js';
import { warningsIn } from '../report/sheets.js';
import type { Scenario } from '../scenario/scenario.js';
import type { DEFAULT_FIGHTS } from '../study/options.js';
import type { Heading, Plan } from '../study/plan.js';
import { sheetsOf } from '../study/sheets.js';
import { addressIn } from './address.js';
import { ignoreInterrupts, interruptible } from './interrupt.js';
import type { Format, ScenarioFlags } from './options.js';
import { EXIT, note, noteOverBar, print, warn, withProgress } from './output.js';
import { wordsThatMatter } from './words.js';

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

/** Gives the command's action. */
export function simulating<Results extends Heading, Flags>(
  name: keyof typeof DEFAULT_FIGHTS,
  simulation: Simulation<Results, Flags>,
) {
  return async (path: string, flags: Flags & SharedFlags): Promise<void> => {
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
  };
}
