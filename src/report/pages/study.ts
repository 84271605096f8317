/** The page that every study fills in. */
import type { Variant } from '../../game/variant.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Heading } from '../../study/plan.js';
import { appendix } from '../appendix/appendix.js';
import { repeat } from '../appendix/repeat.js';
import { VARIANT_COLOURS, variantNames } from '../charts/theme.js';
import { ifEnough } from '../evidence.js';
import {
  type Block,
  type Finding,
  findings,
  listed,
  note,
  type Page,
  say,
  section,
  type Text,
  variant,
} from '../page/page.js';

/** What is particular to one study's page. */
export interface Story {
  /** What was done, without the rules that it was done under, or a full stop. */
  lead: Text;
  findings: Finding[];
  /** How far they can be trusted. */
  caveat: string;
  figures: Block[];
  /** The variants with all who took part, and the fights between them, if those aren't the scenario's own. */
  played?: { variants: Variant[]; fights: Variant[] };
}

export const ONLY_IF_SURE = 'An effect is named only where luck can’t explain it. ± bounds the 95% interval.';

/** The variants that a page has room to tell of. */
export function toldOf(scenario: Scenario): string[] {
  return variantNames(scenario).slice(0, VARIANT_COLOURS.length);
}

export function studyPage(
  scenario: Scenario,
  { seed, fights }: Heading,
  story: Story,
  charts: string[],
  command?: string[],
): Page {
  const names = toldOf(scenario);
  const unseen = scenario.variants.length - names.length;
  const { variants, fights: bouts } = story.played ?? { variants: scenario.variants, fights: undefined };
  return {
    title: scenario.name,
    lead: say`${story.lead}, under ${listed([...names.map(variant), ...(unseen > 0 ? [`${unseen} more`] : [])])}.`,
    variants: names,
    sections: [
      ...section('Findings', findings(...ifEnough(fights, story.findings)), note(story.caveat)),
      ...section('Charts', charts.length > 0 && { kind: 'charts', names: charts }),
      ...section('The figures', ...story.figures),
      ...appendix({ ...scenario, variants: variants.slice(0, names.length) }, bouts),
      ...repeat(command, seed, variants),
    ],
  };
}
