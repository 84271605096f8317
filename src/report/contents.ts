import type { TopLevelSpec } from 'vega-lite';
import type { Page } from './page/page.js';

/** What any command's report is made of. */
export interface Contents {
  /** CSV texts, each by its file's name without the ending. */
  tables: Record<string, string>;
  /** Each becomes NAME.vl.json and NAME.svg. */
  charts: Record<string, TopLevelSpec>;
  /** It becomes report.html and report.md. */
  page?: Page;
}
