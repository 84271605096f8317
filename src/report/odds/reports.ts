/** Each kind of odds as text, as CSV, as a chart and as a page. All are plain functions of its result. */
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

/** Each part is made only if it is asked for, since most commands print one and end. */
export interface OddsReport {
  text(): string;
  /** The first is the one that `--format csv` prints. */
  tables(): Contents['tables'];
  charts(): Contents['charts'];
  /** @param command The words after `unbowed` that would repeat it. */
  page(command?: string[]): Promise<Page>;
}

const pages = () => import('../pages/odds.js');

/** @param about What is the same in every row. */
function tableOf(rows: object[], about: object): string {
  return tidyCsv(
    rows.map((row) => ({ ...about, ...row })),
    [],
  );
}

export function poolReport(odds: PoolOdds): OddsReport {
  const { rows, ...about } = odds;
  return {
    text: () => showPool(odds),
    tables: () => ({ 'odds-pool': tableOf(rows, about) }),
    charts: () => ({ 'odds-pool': poolChart(odds) }),
    page: async (command) => (await pages()).poolPage(odds, command),
  };
}

export function taskReport(odds: TaskOdds, scenario: Scenario): OddsReport {
  const { rows, ...about } = odds;
  return {
    text: () => showTask(odds),
    tables: () => ({ 'odds-task': tableOf(rows, about) }),
    charts: () => ({ 'odds-task': taskChart(odds) }),
    page: async (command) => (await pages()).taskPage(odds, scenario, command),
  };
}

export function attackReport(odds: AttackOdds, scenario: Scenario): OddsReport {
  const about = { attacker: odds.attacker, target: odds.target };
  return {
    text: () => showAttack(odds),
    tables: () => ({ 'odds-attack': tableOf(odds.harms, about), 'odds-attack-summary': tableOf(odds.rows, about) }),
    charts: () => ({ 'odds-attack': attackChart(odds) }),
    page: async (command) => (await pages()).attackPage(odds, scenario, command),
  };
}

export function bleedReport(odds: BleedOdds, scenario: Scenario): OddsReport {
  // A spreadsheet would read the wound level "-0" as a number or a formula.
  const rows = () => odds.rows.map((row) => ({ ...row, state: row.state.replace(/^-/, 'minus') }));
  return {
    text: () => showBleed(odds),
    tables: () => ({ 'odds-bleed': tableOf(rows(), { who: odds.who }) }),
    charts: () => ({ 'odds-bleed': bleedChart(odds) }),
    page: async (command) => (await pages()).bleedPage(odds, scenario, command),
  };
}
