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

export const sweep = simulating('sweep', {
  ...shownBy(sweepReport),
  plan: planSweep,
  announce: (plan) => workOf(`Sweeping ${counted(plan.lineups.length, 'point')}`, plan),
});

export const tune = simulating('tune', {
  ...shownBy(tuneReport),
  plan: (scenario: Scenario, flags: TuneOptions & { goal?: string[] }) =>
    planTune(scenario, { ...flags, goals: flags.goal }),
  announce: ({ lineups, effort }) =>
    `Trying ${counted(lineups.length, 'point')}, each until it is clear or has had ${counted(effort.fights, 'fight')}.`,
  missesGoal: ({ ranges }) => ranges.length === 0,
});

export const weights = simulating('weights', {
  ...shownBy(weightsReport),
  plan: planWeights,
  announce: (plan) => workOf(`Weighing ${counted(plan.lineups.flat().length - plan.lineups.length, 'change')}`, plan),
});

export const league = simulating('league', {
  ...shownBy(leagueReport),
  sidesOptional: true,
  plan: planLeague,
  announce: (plan) => workOf(`Playing ${counted(plan.lineups.length, 'pairing')}`, plan),
});
