/** Each kind of odds as text, as CSV, as a chart and as a page. All are plain functions of its result. */
import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { AttackOdds } from '../../study/odds/attack.js';
import type { BleedOdds } from '../../study/odds/bleed.js';
import type { PoolOdds } from '../../study/odds/pool.js';
import type { TaskOdds } from '../../study/odds/task.js';
import type { Contents } from '../contents.js';
import type { Page } from '../page/page.js';
import { tidyCsv } from '../studies/shared.js';
import { attackChart, showAttack } from './attack.js';
import { bleedChart, showBleed } from './bleed.js';
import { poolChart, showPool } from './pool.js';
import { showTask, taskChart } from './task.js';

export interface OddsReport extends Omit<Contents, 'page'> {
  text: string;
  /** @param command The words after `unbowed` that would repeat it. */
  page(command?: string[]): Promise<Page>;
}

const pages = () => import('../pages/odds.js');

/** The first table is the one that `--format csv` prints. */
function reportOf(
  kind: string,
  text: string,
  rows: object[],
  chart: TopLevelSpec,
  more = {},
): Omit<OddsReport, 'page'> {
  return { text, tables: { [`odds-${kind}`]: tidyCsv(rows, []), ...more }, charts: { [`odds-${kind}`]: chart } };
}

export function poolReport(odds: PoolOdds): OddsReport {
  const { rows, ...about } = odds;
  return {
    ...reportOf(
      'pool',
      showPool(odds),
      rows.map((row) => ({ ...about, ...row })),
      poolChart(odds),
    ),
    page: async (command) => (await pages()).poolPage(odds, command),
  };
}

export function taskReport(odds: TaskOdds, scenario: Scenario): OddsReport {
  const { rows, ...about } = odds;
  return {
    ...reportOf(
      'task',
      showTask(odds),
      rows.map((row) => ({ ...about, ...row })),
      taskChart(odds),
    ),
    page: async (command) => (await pages()).taskPage(odds, scenario, command),
  };
}

export function attackReport(odds: AttackOdds, scenario: Scenario): OddsReport {
  const { attacker, target } = odds;
  const [harms, rows] = [odds.harms, odds.rows].map((all) => all.map((row) => ({ attacker, target, ...row })));
  return {
    ...reportOf('attack', showAttack(odds), harms, attackChart(odds), { 'odds-attack-summary': tidyCsv(rows, []) }),
    page: async (command) => (await pages()).attackPage(odds, scenario, command),
  };
}

export function bleedReport(odds: BleedOdds, scenario: Scenario): OddsReport {
  // A spreadsheet would read the wound level "-0" as a number or a formula.
  const rows = odds.rows.map((row) => ({ who: odds.who, ...row, state: row.state.replace(/^-/, 'minus') }));
  return {
    ...reportOf('bleed', showBleed(odds), rows, bleedChart(odds)),
    page: async (command) => (await pages()).bleedPage(odds, scenario, command),
  };
}
