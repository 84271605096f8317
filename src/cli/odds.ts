import { ReportFolder } from '../node/folder.js';
import { loadScenario, locate } from '../node/load.js';
import { filesOf } from '../report/files.js';
import { attackReport, bleedReport, type OddsReport, poolReport, taskReport } from '../report/odds/reports.js';
import { attackOdds } from '../study/odds/attack.js';
import { type BleedOptions, bleedOdds } from '../study/odds/bleed.js';
import { plainScenario } from '../study/odds/cast.js';
import { poolOdds } from '../study/odds/pool.js';
import { TASK_RULES, type TaskOptions, taskOdds } from '../study/odds/task.js';
import type { Format, ScenarioFlags } from './options.js';
import { note, print } from './output.js';
import { wordsThatMatter } from './words.js';

const FORMATS = {
  table: ({ text }: OddsReport) => text(),
  json: (_: OddsReport, odds: object) => JSON.stringify(odds, null, 2),
  csv: ({ tables }: OddsReport) => Object.values(tables())[0],
};

interface Flags extends ScenarioFlags {
  format: Format;
  out?: string;
}

async function answer(odds: object, report: OddsReport, { format, out }: Flags, scenario?: string): Promise<void> {
  if (out !== undefined) {
    const page = await report.page(wordsThatMatter());
    const files = await filesOf({ tables: report.tables(), charts: report.charts(), page });
    new ReportFolder(scenario === undefined ? out : locate(scenario), [...files.keys()], out).write(files);
  }
  print(FORMATS[format](report, odds));
  if (out !== undefined) note(`\nThe report is in ${out}`);
}

export function pool(
  dice: number[] | undefined,
  flags: Flags & { difficulty?: number[]; tn?: number[]; singleTens?: true },
): Promise<void> {
  const { difficulty: difficulties, tn: targetNumbers, singleTens } = flags;
  const odds = poolOdds({ dice, difficulties, targetNumbers, tensDouble: !singleTens });
  return answer(odds, poolReport(odds), flags);
}

export function task(path: string | undefined, flags: Flags & TaskOptions): Promise<void> {
  const scenario = path === undefined ? plainScenario({ rules: TASK_RULES, ...flags }) : loadScenario(path, flags);
  const odds = taskOdds(scenario, flags);
  return answer(odds, taskReport(odds, scenario), flags, path);
}

export function attack(
  path: string,
  attacker: string | undefined,
  target: string | undefined,
  flags: Flags,
): Promise<void> {
  const scenario = loadScenario(path, flags);
  const odds = attackOdds(scenario, { attacker, target });
  return answer(odds, attackReport(odds, scenario), flags, path);
}

export function bleed(path: string | undefined, flags: Flags & BleedOptions): Promise<void> {
  const scenario = path === undefined ? plainScenario(flags) : loadScenario(path, flags);
  const odds = bleedOdds(scenario, flags);
  return answer(odds, bleedReport(odds, scenario), flags, path);
}
