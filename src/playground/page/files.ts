/** Files and links, in and out. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { refuse } from '../../game/problem.js';
import { MOST } from '../../scenario/limits.js';
import { trialIn } from '../link.js';
import type { Played } from '../workers/painter.js';
import { painter } from './crew.js';
import { drafts } from './shelf.js';
import { fresh, notice, open, trial } from './state.js';

/** The scenario's file name, without its folder or its ending. */
export function stem(): string {
  return trial.value.name.replace(/^.*[\\/]|\.[^.]*$/g, '') || 'scenario';
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const ENDINGS = { csv: 'summary.csv', sweepCsv: 'sweep.csv', report: 'report.html' };

export async function downloadResults(kind: keyof typeof ENDINGS, { trial, results }: Played): Promise<void> {
  download(`${stem()}-${ENDINGS[kind]}`, await painter.ask((api) => api[kind]({ trial, results })));
}

export async function openFile(file: File): Promise<void> {
  if (file.size > MOST.fileBytes) refuse(`"${file.name}" is larger than ${MOST.fileBytes} bytes.`);
  open(fresh(file.name, legacyHookDecode(await file.arrayBuffer())));
}

/** The fragment is cleared, so that a reload comes back to what was made of the link, and not to the link. */
export async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(null, '', location.href.split('#')[0]);
  const shared = await trialIn(fragment);
  if (!shared) return;
  open(shared);
  if (drafts().length > 0) notice.value = 'This is a shared scenario. Your own edits are still under Scenarios.';
}
