import type { TopLevelSpec } from 'vega-lite';
import { playsSensibly } from '../../game/combatant.js';
import { groupsOf } from '../../game/variant.js';
import type { Scenario } from '../../scenario/scenario.js';
import { isDetectable } from '../../stats/rows.js';
import type { Weight, WeightsResults } from '../../study/weights.js';
import { frame, legendFor, provenance } from '../charts/theme.js';
import { NO_EFFECT, showDifference, showRow, signed } from '../numbers.js';
import { type Bar, barsChart } from './bars.js';
import { ESTIMATE_COLUMNS, fightsOf, paragraphs, type StudyReport, section, tidyCsv } from './shared.js';

const OUTCOMES: Record<string, string> = { win: 'win', death: 'die', down: 'go down' };

/** As people say it: "weapon damage", "Ox-Body", or a Quality's or a Charm's own name. */
export function traitLabel(trait: string): string {
  const [kind, ...rest] = trait.split('.');
  if (['qualities', 'charms', 'specialMoves'].includes(kind)) return rest.join('.');
  if (kind === 'oxBody') return 'Ox-Body';
  const words = trait.replace(/^(traits|virtues)\./, '').replace(/^stats\./, 'printed.');
  return words.replaceAll('.', ' ').replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** One variant's traits that are read, those that do most to a metric first. */
export function weightiest(weights: Weight[], by = 'win'): Weight[][] {
  const size = (ofTrait: Weight[]): number =>
    Math.max(...ofTrait.map(({ metric, value }) => (metric === by ? Math.abs(value) : 0)));
  return [...Map.groupBy(weights, ({ trait }) => trait).values()]
    .filter((ofTrait) => ofTrait.some(({ read }) => read))
    .sort((a, b) => size(b) - size(a));
}

/** Where nothing is detectable, how much might hide in the interval still matters. */
function pointsOf(weight: Weight): string {
  if (!weight.read) return '0';
  if (isDetectable(weight)) return showDifference(weight).replace(' pts', '');
  return `<${(Math.ceil(1000 * Math.max(-weight.low, weight.high)) / 10).toFixed(1)}`;
}

function perXpOf(weight: Weight): string {
  if (!weight.perXp) return '–';
  const points = isDetectable(weight)
    ? signed(Number((100 * weight.perXp.value).toPrecision(2)))
    : pointsOf({ ...weight, ...weight.perXp });
  return `${points} (${weight.xp} XP)`;
}

/** One variant's weights as the cells of a table, what they are changes from, and a word on those that are left out. */
export function gridOf({ rows }: WeightsResults, variant: string, weights: Weight[]) {
  const own = rows.filter((row) => row.variant === variant);
  const shown = own.filter(({ metric }) => metric !== 'down' || !own.some((row) => row.metric === 'death'));
  const column = (heading: string, metric: string, cell: (weight: Weight) => string) =>
    [1, -1].map((step) => ({
      heading: `${heading} ${signed(step)}`,
      cell: (ofTrait: Weight[]) =>
        ofTrait.filter((weight) => weight.metric === metric && weight.step === step).map(cell)[0] ?? '–',
    }));
  const columns = [
    ...shown.flatMap(({ metric }) => column(`${metric},`, metric, pointsOf)),
    ...(weights.some(({ perXp, read }) => perXp && read) ? column('win per XP,', 'win', perXpOf) : []),
  ];
  const traits = weightiest(weights);
  const unread = new Set(weights.map(({ trait }) => trait)).size - traits.length;
  return {
    shown,
    head: ['', ...columns.map(({ heading }) => heading)],
    lines: traits.map((ofTrait) => [traitLabel(ofTrait[0].trait), ...columns.map(({ cell }) => cell(ofTrait))]),
    unread: unread > 0 ? [`No rule reads the other ${unread} here, so their weight is exactly 0.`] : [],
  };
}

export const UNDETECTED = `"<0.5" is ${NO_EFFECT}, and less than 0.5 either way.`;

/** What must be said of the weights of someone whose motes are left to sensible play. */
export function habitsOf({ variants }: Scenario, name: string): string[] {
  const isJudged = variants
    .flatMap(groupsOf)
    .some(({ combatant }) => combatant.name === name && playsSensibly(combatant));
  return isJudged ? ['She spends motes by rules of thumb, so a Charm, or more motes, can count against her.'] : [];
}

function tableOf(results: WeightsResults, variant: string, weights: Weight[]): string {
  const { shown, head, lines, unread } = gridOf(results, variant, weights);
  const heading = `${variant}: ${shown.map((row) => `${row.metric} ${showRow(row)}`).join(', ')}`;
  return section(heading, [head, ...lines, ...unread.map((line) => [line])]);
}

function summary(scenario: Scenario, results: WeightsResults): string {
  const { of, side, seed, weights } = results;
  return paragraphs(
    [
      scenario.name,
      `What a step up or down in each trait of ${of} (${side}) does, in percentage points.`,
      `${fightsOf(results)} for each change, seed ${seed}. ± bounds the 95% interval.`,
      UNDETECTED,
      ...habitsOf(scenario, of),
    ].join('\n'),
    ...[...Map.groupBy(weights, ({ variant }) => variant)].map(([variant, own]) => tableOf(results, variant, own)),
  );
}

const MOST_TRAITS = 20;
const STEPS = { domain: ['+1', '-1, or without it'], range: ['#7555b5', '#c4bce0'] };

/** Those that do most come first. A trait with no detectable effect is left out. */
function weightsChart(title: string, notes: string[], weights: Weight[]): TopLevelSpec[] {
  const barOf = (weight: Weight | undefined): Bar | null => {
    if (!weight) return null;
    const { variant, trait, step, value, low, high } = weight;
    const tip = `${traitLabel(trait)} ${signed(step)}, ${variant}: ${showDifference(weight)}`;
    return { series: STEPS.domain[Number(step < 0)], value: 100 * value, low: 100 * low, high: 100 * high, tip };
  };
  const lines = [...Map.groupBy(weights, ({ variant }) => variant)].flatMap(([variant, own]) =>
    weightiest(own, own[0].metric)
      .filter((ofTrait) => ofTrait.some(isDetectable))
      .slice(0, MOST_TRAITS)
      .map((ofTrait) => ({
        variant,
        label: traitLabel(ofTrait[0].trait),
        bars: [1, -1].map((step) => barOf(ofTrait.find((weight) => weight.step === step))),
      })),
  );
  if (lines.length === 0) return [];
  const key = `Up to ${MOST_TRAITS} traits with a detectable effect. Black lines are 95% intervals`;
  const colour = { title: null, scale: STEPS, legend: legendFor(STEPS.domain) };
  return [
    { ...frame(title, ...notes, key), ...barsChart(lines, { title: 'Percentage points', format: '~f' }, colour) },
  ];
}

function charts(scenario: Scenario, results: WeightsResults): Record<string, TopLevelSpec> {
  const { of, weights } = results;
  const notes = provenance(scenario, results);
  const chart = (name: string, title: string, some: Weight[]): [string, TopLevelSpec][] =>
    weightsChart(title, notes, some).map((spec) => [name, spec]);
  const priced = weights.flatMap((weight) =>
    weight.perXp && weight.metric === 'win' ? { ...weight, ...weight.perXp } : [],
  );
  return Object.fromEntries([
    ...[...Map.groupBy(weights, ({ metric }) => metric)].flatMap(([metric, some]) =>
      chart(metric, `What moves the chance that ${of} will ${OUTCOMES[metric]}`, some),
    ),
    ...chart('win-per-xp', `What one XP does to the chance that ${of} will win`, priced),
  ]);
}

export const weightsReport: StudyReport<WeightsResults> = {
  name: 'weights',
  summary,
  tables: {
    weights: ({ rows, weights }) =>
      tidyCsv(
        [
          ...rows,
          ...weights.map(({ perXp, ...weight }) => ({
            ...weight,
            perXp: perXp?.value,
            perXpLow: perXp?.low,
            perXpHigh: perXp?.high,
          })),
        ],
        ['variant', 'trait', 'step', 'read', 'scope', 'side', 'subject', ...ESTIMATE_COLUMNS, 'xp'],
      ),
  },
  charts,
  chartNames: [...Object.keys(OUTCOMES), 'win-per-xp'],
};
