/** What every kind of odds does with its result. */
import { ReportFolder } from '../node/folder.js';
import { filesOf } from '../report/files.js';
import type { OddsReport } from '../report/odds/reports.js';
import type { Format, ScenarioFlags } from './options.js';
import { note, print } from './output.js';
import { wordsThatMatter } from './words.js';

const FORMATS = {
  table: ({ text }: OddsReport) => text(),
  json: (_: OddsReport, odds: object) => JSON.stringify(odds, null, 2),
  csv: ({ tables }: OddsReport) => Object.values(tables())[0],
};

export interface Flags extends ScenarioFlags {
  format: Format;
  out?: string;
}

/** @param file The scenario's, if there is one. */
export async function answer(odds: object, report: OddsReport, { format, out }: Flags, file?: string): Promise<void> {
  if (out !== undefined) {
    const page = await report.page(wordsThatMatter());
    const files = await filesOf({ tables: report.tables(), charts: report.charts(), page });
    new ReportFolder(file ?? out, [...files.keys()], out).write(files);
  }
  print(FORMATS[format](report, odds));
  if (out !== undefined) note(`\nThe report is in ${out}`);
}
