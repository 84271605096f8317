/** Rebuilds reports/studies/. Folders named on the command line are rebuilt alone, and the index is then left as it is. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'shlex';
import { filesOf } from '../../src/report/files.js';
import { markdown } from '../../src/report/page/markdown.js';
import { code, type Inline, type Page, type Section, say, section, type Text } from '../../src/report/page/page.js';
import { tidyCsv } from '../../src/report/studies/shared.js';
import { DEFAULT_SEED } from '../../src/study/options.js';
import { VERSION } from '../../src/study/version.js';
import { claims } from './claims.js';
import { inTurn, Lab } from './lab.js';
import { medics } from './medics.js';
import { pdq } from './pdq.js';
import { sameCast } from './same-cast.js';
import { type Study, text } from './study.js';
import { tableTime } from './table-time.js';

const STUDIES = [claims, tableTime, medics, pdq, sameCast];
const HOME = 'reports/studies';

const link = (words: string, to: string): Inline => ({ as: 'link', text: words, to });

function toRepeat({ commands }: Lab): Section[] {
  return section(
    'To repeat this',
    text(
      say`Made by Unbowed ${VERSION} with seed ${`${DEFAULT_SEED}`}. ${link('figures.csv', 'figures.csv')} has each simulated figure, with its 95% interval. Each command writes its own full report, with the combatants and our readings of the rules. The scenarios are in ${link('scenarios/studies', '../../../scenarios/studies')}.`,
    ),
    { kind: 'listing', language: 'sh', text: commands.map((words) => join(['unbowed', ...words])).join('\n') },
  );
}

async function conduct(study: Study): Promise<{ study: Study; lead: Text; files: Map<string, string> }> {
  console.error(study.question);
  const lab = new Lab();
  const { answer, sections, charts, variants, tables } = await study.conduct(lab);
  const page: Page = {
    title: study.question,
    lead: 'One of the studies that come with Unbowed.',
    variants,
    sections: [...section('The answer', ...answer.map(text)), ...sections, ...toRepeat(lab)],
  };
  const figures = tidyCsv(
    [...lab.figures.values()],
    ['scenario', 'set', 'variant', 'scope', 'side', 'subject', 'metric'],
  );
  return { study, lead: answer[0], files: await filesOf({ tables: { figures, ...tables }, charts, page }) };
}

const chosen = process.argv.slice(2);
const folders = STUDIES.map(({ folder }) => folder);
if (!chosen.every((name) => folders.includes(name))) throw new Error(`The studies are: ${folders.join(', ')}.`);
// Nothing is replaced until every study has its answer.
const done = await inTurn(
  STUDIES.filter(({ folder }) => chosen.length === 0 || chosen.includes(folder)),
  conduct,
);
for (const { study, files } of done) {
  const folder = `${HOME}/${study.folder}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(`${folder}/${name}`, content);
}

const index: Page = {
  title: 'Studies',
  lead: say`Questions about Rocket Tag and the PDQ conversion, answered by simulation. ${code('npm run studies')} rebuilds them all, and stops if the figures no longer bear out an answer.`,
  variants: [],
  sections: done.flatMap(({ study, lead }) =>
    section(study.question, text(lead), text(link('Read the study', `${study.folder}/report.md`))),
  ),
};
if (chosen.length === 0) writeFileSync(`${HOME}/README.md`, markdown(index, new Map()));
