import { type Command, Option } from 'commander';
import { counted, whole } from '../report/numbers.js';
import { leagueReport } from '../report/studies/league.js';
import { fileNamesOf, type StudyReport } from '../report/studies/shared.js';
import { studyFiles } from '../report/studies/study.js';
import { sweepReport } from '../report/studies/sweep.js';
import { tuneReport } from '../report/studies/tune.js';
import { weightsReport } from '../report/studies/weights.js';
import type { Scenario } from '../scenario/scenario.js';
import { likelyFights } from '../study/effort.js';
import { planLeague } from '../study/league.js';
import type { Heading, Plan } from '../study/plan.js';
import { planSweep } from '../study/sweep.js';
import { planTune, type TuneOptions } from '../study/tune.js';
import { planWeights } from '../study/weights.js';
import { each, names } from './options.js';
import { type Simulation, simulating } from './simulate.js';

function shownBy<Results extends Heading>(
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
    files: (scenario, results, words) => studyFiles(report, scenario, results, words),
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

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('find the values that meet every goal')
    .addOption(varyOption())
    .option('--goal <goal>', `as in "duration.p50 <= 30" or "core: dawn.death < 5%"; may be repeated`, each);
  simulating(command, {
    ...shownBy(tuneReport),
    plan: (scenario: Scenario, flags: TuneOptions & { goal?: string[] }) =>
      planTune(scenario, { ...flags, goals: flags.goal }),
    announce: ({ lineups, effort }) =>
      `Trying ${counted(lineups.length, 'point')}, each until it is clear or has had ${counted(effort.fights, 'fight')}.`,
    missesGoal: ({ ranges }) => ranges.length === 0,
  });
}

export function addWeights(program: Command): void {
  const command = program
    .command('weights')
    .description("find what +1 and -1 of each of a combatant's traits do to her chances")
    .option('--of <combatant>', 'whose traits (default: the first of the first side)')
    .option('--side <side>', 'where she changes, if she stands on several (default: the first)');
  simulating(command, {
    ...shownBy(weightsReport),
    plan: planWeights,
    announce: (plan) => workOf(`Weighing ${counted(plan.lineups.flat().length - plan.lineups.length, 'change')}`, plan),
  });
}

export function addLeague(program: Command): void {
  const command = program
    .command('league')
    .description('play every combatant against every other, and rank them')
    .option('--among <a,b,c>', 'who takes part, stock combatants too (default: everyone in the scenario)', names);
  simulating(command, {
    ...shownBy(leagueReport),
    sidesOptional: true,
    plan: planLeague,
    announce: (plan) => workOf(`Playing ${counted(plan.lineups.length, 'pairing')}`, plan),
  });
}
