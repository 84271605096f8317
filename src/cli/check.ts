import { loadScenario } from '../node/load.js';
import { checkCsv, checkJson, checkText } from '../report/accounts.js';
import { warningsIn } from '../report/sheets.js';
import { accountsOf } from '../study/accounts.js';
import { goalsOf } from '../study/goals.js';
import { sheetsOf } from '../study/sheets.js';
import type { Format, ScenarioFlags } from './options.js';
import { EXIT, note, print, warn } from './output.js';

const FORMATS = { table: checkText, json: checkJson, csv: checkCsv };

export function check(path: string, flags: ScenarioFlags & { format: Format }): void {
  const scenario = loadScenario(path, flags);
  // For its refusals: a goal that measures nothing is a mistake in the file.
  goalsOf(scenario);
  const sheets = sheetsOf(scenario);
  const accounts = accountsOf(scenario);
  print(FORMATS[flags.format](sheets, accounts));
  for (const warning of warningsIn(sheets)) note(`Warning: ${warning}`);
  warn(scenario.unread());

  const illegal = new Set(accounts.filter(({ broken }) => broken.length > 0).map(({ combatant }) => combatant));
  if (illegal.size === 0) return;
  note(`Not legal by the rules of creation: ${[...illegal].join(', ')}.`);
  process.exitCode = EXIT.goalMissed;
}
