import { summaryCsv } from '../report/csv.js';
import { REPORT_FILES, reportFiles } from '../report/files.js';
import { resultsJson } from '../report/json.js';
import { summary } from '../report/summary.js';
import { planRun } from '../study/results.js';
import { simulating } from './simulate.js';

export const run = simulating('run', {
  plan: planRun,
  formats: { table: summary, json: (_, results) => resultsJson(results), csv: (_, results) => summaryCsv(results) },
  fileNames: REPORT_FILES,
  files: reportFiles,
  missesGoal: ({ goals }) => goals.some(({ verdict }) => verdict === 'missed'),
});
