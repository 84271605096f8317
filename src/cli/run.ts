import type { Command } from 'commander';
import { ReportFolder } from '../node/folder.js';
import { loadScenario, locate } from '../node/load.js';
import { run } from '../node/run.js';
import { summaryCsv } from '../report/csv.js';
import { REPORT_FILES, reportFiles } from '../report/files.js';
import { resultsJson } from '../report/json.js';
import { warningsIn } from '../report/sheets.js';
import { summary } from '../report/summary.js';
import type { Scenario } from '../scenario/scenario.js';
import { DEFAULT_FIGHTS } from '../study/options.js';
import type { Results } from '../study/results.js';
import { sheetsOf } from '../study/sheets.js';
import { count, formatOption, type ScenarioFlags, seedOption, withScenario } from './options.js';
import { EXIT, note, print, withProgress } from './output.js';

const FORMATS = {
  table: (results: Results, scenario: Scenario) => summary(scenario, results),
  json: resultsJson,
  csv: summaryCsv,
};

interface Flags extends ScenarioFlags {
  fights: number;
  seed: number;
  workers?: number;
  out?: string;
  report: boolean;
  format: keyof typeof FORMATS;
}

export function addRun(program: Command): void {
  withScenario(program.command('run'))
    .description('simulate, print a summary, and write CSV and charts')
    .option('--fights <number>', 'fights under each variant; 1e6, 2m and 1,000,000 all work', count, DEFAULT_FIGHTS)
    .addOption(seedOption())
    .option('--workers <number>', 'threads (default: one for each core)', count)
    .option('--out <folder>', "where the report goes (default: reports/<the file's name>)")
    .option('--no-report', 'write no files')
    .addOption(formatOption(FORMATS))
    .action(async (path: string, flags: Flags) => {
      const scenario = loadScenario(path, flags);
      for (const warning of warningsIn(sheetsOf(scenario))) note(`Warning: ${warning}`);
      const folder = flags.report ? new ReportFolder(locate(path), REPORT_FILES, flags.out) : undefined;
      const results = await withProgress(flags.fights, (onProgress) => run(scenario, { ...flags, onProgress }));
      print(FORMATS[flags.format](results, scenario));
      if (folder) {
        folder.write(await reportFiles(scenario, results));
        note(`\nThe CSV files and charts are in ${folder.path}`);
      }
      if (results.goals.some(({ verdict }) => verdict === 'missed')) process.exitCode = EXIT.goalMissed;
    });
}
