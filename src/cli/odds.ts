import { loadScenario, locate } from '../node/load.js';
import { attackReport, bleedReport, taskReport } from '../report/odds/reports.js';
import { attackOdds } from '../study/odds/attack.js';
import { type BleedOptions, bleedOdds } from '../study/odds/bleed.js';
import { plainScenario } from '../study/odds/cast.js';
import { TASK_RULES, type TaskOptions, taskOdds } from '../study/odds/task.js';
import { answer, type Flags } from './answer.js';

export function task(path: string | undefined, flags: Flags & TaskOptions): Promise<void> {
  const scenario = path === undefined ? plainScenario({ rules: TASK_RULES, ...flags }) : loadScenario(path, flags);
  const odds = taskOdds(scenario, flags);
  return answer(odds, taskReport(odds, scenario), flags, path && locate(path));
}

export function attack(
  path: string,
  attacker: string | undefined,
  target: string | undefined,
  flags: Flags,
): Promise<void> {
  const scenario = loadScenario(path, flags);
  const odds = attackOdds(scenario, { attacker, target });
  return answer(odds, attackReport(odds, scenario), flags, locate(path));
}

export function bleed(path: string | undefined, flags: Flags & BleedOptions): Promise<void> {
  const scenario = path === undefined ? plainScenario(flags) : loadScenario(path, flags);
  const odds = bleedOdds(scenario, flags);
  return answer(odds, bleedReport(odds, scenario), flags, path && locate(path));
}
