import { type Command, Option } from 'commander';
import { counted, whole } from '../report/numbers.js';
import { fileNamesOf, type StudyReport, studyFiles } from '../report/studies/study.js';
import { sweepReport } from '../report/studies/sweep.js';
import { likelyFights } from '../study/effort.js';
import type { Plan } from '../study/plan.js';
import { planSweep } from '../study/sweep.js';
import { each, names } from './options.js';
import { type Simulation, simulating } from './simulate.js';

function shownBy<Results>(
  report: StudyReport<Results>,
): Pick<Simulation<Results, unknown>, 'formats' | 'fileNames' | 'files'> {
  const [mainTable] = Object.values(report.tables);
  return {
    formats: {
      table: report.summary,
      json: (_, results) => JSON.stringify(results, null, 2),
      csv: (_, results) => mainTable(results),
    },
    fileNames: fileNamesOf(report),
    files: (scenario, results) => studyFiles(report, scenario, results),
  };
}

/** As in "400 points: 40,000,000 fights in all." */
function workOf(what: string, { effort, lineups }: Plan<unknown>): string {
  const fights = whole(lineups.flat().length * likelyFights(effort));
  return `${what}: ${effort.precision === undefined ? '' : 'roughly '}${fights} fights in all.`;
}

function varyOption(): Option {
  return new Option('--vary <path=values>', 'as in rules.health.multiplier=1..5:0.5, or a list: a,b; may be repeated')
    .argParser(each)
    .makeOptionMandatory();
}

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('run at each point of a grid of values, and chart how the figures move')
    .addOption(varyOption())
    .option('--show <figures>', 'what the table and charts show, as in dawn.death,duration.p90', names);
  simulating(command, {
    ...shownBy(sweepReport),
    plan: planSweep,
    announce: (plan) => workOf(`Sweeping ${counted(plan.lineups.length, 'point')}`, plan),
  });
}
