import type { Scenario } from '../../scenario/scenario.js';
import type { Heading } from '../../study/plan.js';
import { filesOf } from '../files.js';
import type { StudyReport } from './shared.js';

export type { StudyReport };

/**
 * The text of each file of a study's report, by its name.
 * @param command The words after `unbowed` that would repeat the study.
 */
export async function studyFiles<Results extends Heading>(
  report: StudyReport<Results>,
  scenario: Scenario,
  results: Results,
  command?: string[],
): Promise<Map<string, string>> {
  const [{ studyPage }, { STORIES }] = await Promise.all([import('../pages/study.js'), import('../pages/stories.js')]);
  const charts = report.charts(scenario, results);
  const story = STORIES[report.name](scenario, results as never);
  return filesOf({
    tables: Object.fromEntries(Object.entries(report.tables).map(([name, table]) => [name, table(results)])),
    charts,
    page: studyPage(scenario, results, story, Object.keys(charts), command),
  });
}
