/** Each kind of odds as text, as CSV and as a chart. All are plain functions of its result. */
import type { TopLevelSpec } from 'vega-lite';
import type { AttackOdds } from '../../study/odds/attack.js';
import type { BleedOdds } from '../../study/odds/bleed.js';
import type { PoolOdds } from '../../study/odds/pool.js';
import type { TaskOdds } from '../../study/odds/task.js';
import type { Contents } from '../files.js';
import { tidyCsv } from '../studies/study.js';
import { attackChart, showAttack } from './attack.js';
import { bleedChart, showBleed } from './bleed.js';
import { poolChart, showPool } from './pool.js';
import { showTask, taskChart } from './task.js';

export interface OddsReport extends Contents {
  text: string;
}

/** The first table is the one that `--format csv` prints. */
function reportOf(kind: string, text: string, rows: object[], chart: TopLevelSpec, more = {}): OddsReport {
  return { text, tables: { [`odds-${kind}`]: tidyCsv(rows, []), ...more }, charts: { [`odds-${kind}`]: chart } };
}

export function poolReport(odds: PoolOdds): OddsReport {
  const { rows, ...about } = odds;
  return reportOf(
    'pool',
    showPool(odds),
    rows.map((row) => ({ ...about, ...row })),
    poolChart(odds),
  );
}

export function taskReport(odds: TaskOdds): OddsReport {
  const { rows, ...about } = odds;
  return reportOf(
    'task',
    showTask(odds),
    rows.map((row) => ({ ...about, ...row })),
    taskChart(odds),
  );
}

export function attackReport(odds: AttackOdds): OddsReport {
  const { attacker, target } = odds;
  const [harms, rows] = [odds.harms, odds.rows].map((all) => all.map((row) => ({ attacker, target, ...row })));
  return reportOf('attack', showAttack(odds), harms, attackChart(odds), { 'odds-attack-summary': tidyCsv(rows, []) });
}

export function bleedReport(odds: BleedOdds): OddsReport {
  // A spreadsheet would read the wound level "-0" as a number or a formula.
  const rows = odds.rows.map((row) => ({ who: odds.who, ...row, state: row.state.replace(/^-/, 'minus') }));
  return reportOf('bleed', showBleed(odds), rows, bleedChart(odds));
}
