import type { Scenario } from '../../scenario/scenario.js';
import type { Results } from '../../study/results.js';
import { appendix } from '../appendix/appendix.js';
import { repeat } from '../appendix/repeat.js';
import { aftermathNote, castOf } from '../cast.js';
import { attacks } from '../charts/attacks.js';
import { duration } from '../charts/duration.js';
import { lethality } from '../charts/lethality.js';
import { outcomes } from '../charts/outcomes.js';
import { harmCarried, motesLeft, progress, stillUp } from '../charts/scenes.js';
import { standing } from '../charts/standing.js';
import { VARIANT_COLOURS, variantNames } from '../charts/theme.js';
import { wounds } from '../charts/wounds.js';
import type { Contents } from '../contents.js';
import { durationCsv, summaryCsv, woundsCsv } from '../csv.js';
import { Evidence, ifEnough } from '../evidence.js';
import { counted } from '../numbers.js';
import { findings, listed, note, present, say, section, variant } from '../page/page.js';
import { hasFighting, playOf } from '../shown.js';
import { titleOf } from '../summary.js';
import { changes, goals } from './changes.js';
import { figures } from './figures.js';
import { Findings } from './findings.js';
import { logs } from './logs.js';

/** In pairs of about one height. With one side there is no fight, but only its aftermath. */
const OF_A_FIGHT = { outcomes, duration, lethality, wounds, standing, attacks };
const OF_AN_AFTERMATH = { lethality };
const OF_SCENES = { outcomes: progress, standing: stillUp, harm: harmCarried, motes: motesLeft, lethality, wounds };
const OF_SCENES_WITH_FIGHTS = { ...OF_SCENES, attacks, duration };

/** With more variants than this, only the baseline is told in full. The others are told by what they change. */
const MOST_TOLD = 4;

export function runReport(whole: Scenario, results: Results, command?: string[]): Contents {
  const variants = whole.variants.slice(0, VARIANT_COLOURS.length);
  const scenario = { ...whole, variants };
  const { rows, differences, fights, seed } = results;
  const evidence = new Evidence(rows.length + differences.length);
  const told = variants.length > MOST_TOLD ? variants.slice(0, 1) : variants;
  const play = playOf(variants);
  const [peaceful, fought] = play === 'run' ? [OF_SCENES, OF_SCENES_WITH_FIGHTS] : [OF_AN_AFTERMATH, OF_A_FIGHT];
  const charts = Object.entries(variants.some(hasFighting) ? fought : peaceful).flatMap(([name, chart]) => {
    const spec = chart(scenario, results);
    return spec ? [[name, spec] as const] : [];
  });
  const notes = present([
    play === 'run' && 'A scene’s figures are of the runs that reach it.',
    aftermathNote(variants),
    variants.length < whole.variants.length &&
      `The first ${variants.length} of ${whole.variants.length} variants are shown. The CSV files have them all.`,
    castOf(variants).note,
  ]);
  const names = variantNames(scenario);
  const sections = [
    ...section(
      'Findings',
      findings(
        ...ifEnough(fights, [
          ...new Findings(told, rows, evidence).all(),
          ...changes(variants, rows, differences, evidence),
        ]),
        goals(results.goals),
      ),
      note(
        say`${names.length > 2 ? say`Changes are from ${variant(names[0])}. ` : ''}A winner or a change is named only where luck can’t explain it. ${notes.join(' ')}`,
      ),
    ),
    ...section('Charts', { kind: 'charts', names: charts.map(([name]) => name) }),
    ...section(
      'The figures',
      note(
        say`± bounds the 95% interval.${variants.length > 1 ? say` The second figure is the change from ${variant(names[0])}, where that is sure.` : ''}`,
      ),
      ...figures(variants, rows, differences, evidence),
    ),
    ...appendix(scenario),
    ...section('Blow by blow', ...logs({ ...scenario, variants: variants.slice(0, MOST_TOLD) }, results)),
    ...repeat(command, seed, whole.variants),
  ];
  return {
    tables: { summary: summaryCsv(results), duration: durationCsv(results), wounds: woundsCsv(results) },
    charts: Object.fromEntries(charts),
    page: {
      title: titleOf(scenario, results),
      lead: say`${counted(fights, play)}${play === 'run' ? ` of ${counted(variants[0].scenes.length, 'scene')}` : ''} under ${names.length > 1 ? 'each of ' : ''}${listed(names.map(variant))}.`,
      variants: names,
      sections,
    },
  };
}
