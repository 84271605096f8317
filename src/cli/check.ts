import type { Command } from 'commander';
import { loadScenario } from '../node/load.js';
import { sheetsCsv } from '../report/csv.js';
import { showSheets, warningsIn } from '../report/sheets.js';
import { goalsOf } from '../study/goals.js';
import { type Sheet, sheetsOf } from '../study/sheets.js';
import { formatOption, type ScenarioFlags, withScenario } from './options.js';
import { note, print } from './output.js';

const FORMATS = { table: showSheets, json: (sheets: Sheet[]) => JSON.stringify(sheets, null, 2), csv: sheetsCsv };

export function addCheck(program: Command): void {
  withScenario(program.command('check'))
    .description("check a scenario, and show each combatant's pools, DVs, soak and track")
    .addOption(formatOption(FORMATS))
    .action((path: string, flags: ScenarioFlags & { format: keyof typeof FORMATS }) => {
      const scenario = loadScenario(path, flags);
      // For its refusals: a goal that measures nothing is a mistake in the file.
      goalsOf(scenario);
      const sheets = sheetsOf(scenario);
      print(FORMATS[flags.format](sheets));
      for (const warning of warningsIn(sheets)) note(`Warning: ${warning}`);
    });
}
