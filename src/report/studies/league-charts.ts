import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import type { LeagueResults } from '../../study/league.js';
import { placesGained, type Standing } from '../../study/standings.js';
import { shortened } from '../charts/lettering.js';
import { ratesChart } from '../charts/rates.js';
import { frame, INK, legendFor, provenance, TIP, variantNames, WIDTH } from '../charts/theme.js';
import { showRow } from '../numbers.js';
import { lettered } from './grid.js';

const MOST_SHOWN = 30;

export function scoreRow(standing: Standing): Row {
  return { ...standing, scope: 'combatant', unit: 'fraction' };
}

/** Finds how often one wins against another. */
export function winsOf({ rows }: LeagueResults): (variant: string, one: string, other: string) => Row | undefined {
  const wins = rows.filter(({ metric }) => metric === 'win');
  const index = new Map(wins.map((row) => [JSON.stringify([row.variant, row.subject, row.opponent]), row]));
  return (...key) => index.get(JSON.stringify(key));
}

/** Whole percentages, which never claim none or all. */
function briefly(rate: number): string {
  return rate < 0.01 ? '<1' : rate > 0.99 ? '>99' : (100 * rate).toFixed(0);
}

/** Every panel has the baseline's order, so that cells can be compared between them. */
function matrix(
  notes: (string | undefined)[],
  results: LeagueResults,
  variants: string[],
  names: string[],
): TopLevelSpec {
  const winOf = winsOf(results);
  const labels = names.map((name, i) => `${shortened(name, 130, 12)} (${i + 1})`);
  const values = variants.flatMap((variant, order) =>
    names.flatMap((one, i) =>
      names.flatMap((other, j) => {
        const [row, back] = [winOf(variant, one, other), winOf(variant, other, one)];
        if (!row || !back) return [];
        const lead = row.value - back.value;
        const tip = `${variant}: ${one} wins ${showRow(row)} against ${other}, and loses ${showRow(back)}`;
        const marks = { label: briefly(row.value), ink: INK, tip };
        return { variant, order, one: labels[i], other: j + 1, lead, ...marks };
      }),
    ),
  );
  const cell = Math.max(17, Math.min(44, (WIDTH - 140) / names.length));
  const scale = { domain: [-1, 0, 1], range: ['#e08a3c', '#f7f6f3', '#9a82d0'], interpolate: 'lab' as const };
  const key = 'A row’s wins against a column, in percent. Purple is ahead, orange behind';
  return {
    ...frame('Who beats whom', ...notes, key),
    data: { values },
    facet: { row: { field: 'variant', type: 'nominal', sort: { field: 'order', op: 'min' } } },
    resolve: { axis: { x: 'independent' } },
    spec: {
      width: cell * names.length,
      height: Math.min(cell, 28) * names.length,
      encoding: {
        ...TIP,
        x: {
          field: 'other',
          type: 'ordinal',
          title: null,
          scale: { domain: names.map((_, j) => j + 1) },
          axis: { orient: 'top', labelAngle: 0, labelPadding: 3 },
        },
        y: { field: 'one', type: 'nominal', title: null, scale: { domain: labels }, axis: { labelLimit: 0 } },
      },
      layer: [
        {
          mark: { type: 'rect', stroke: 'white' },
          encoding: {
            fill: {
              field: 'lead',
              type: 'quantitative',
              scale,
              legend: null,
            },
          },
        },
        ...(cell >= 24 ? [lettered('label')] : []),
      ],
    },
  };
}

const MOVES = { domain: ['rises', 'falls', 'no sure change'], range: ['#4a2a85', '#c2661a', '#b5b0a8'] };

/** A line for each entrant, through her rank under each variant. */
function ranking(
  notes: (string | undefined)[],
  { standings }: LeagueResults,
  variants: string[],
  names: string[],
): TopLevelSpec {
  const lines = Map.groupBy(standings, ({ subject }) => subject);
  // Those who tie still need a line of the chart each.
  const placeOf = new Map(
    [...Map.groupBy(standings, ({ variant }) => variant).values()].flatMap((table) =>
      table.map((standing, i) => [standing, i + 1]),
    ),
  );
  const values = names.flatMap((subject) => {
    const line = lines.get(subject) ?? [];
    return line.map((standing, i) => {
      const next = line[i + 1] ?? standing;
      const gained = placesGained(standing, next);
      return {
        variant: standing.variant,
        place: placeOf.get(standing),
        nextVariant: next.variant,
        nextPlace: placeOf.get(next),
        move: MOVES.domain[gained > 0 ? 0 : gained < 0 ? 1 : 2],
        name: i === line.length - 1 ? shortened(subject, 160, 13) : '',
        tip: `${standing.variant}: ${subject} is number ${standing.rank}, rated ${standing.rating.toFixed(0)}`,
      };
    });
  });
  const places = Array.from({ length: Math.max(...values.map(({ place = 1 }) => place)) }, (_, i) => i + 1);
  const step = Math.max(50, (WIDTH - 170) / (variants.length - 0.7));
  return {
    ...frame('How the ranking moves', ...notes),
    data: { values },
    params: [
      { name: 'variants', value: variants },
      { name: 'labels', value: variants.map((name) => shortened(name, step > 100 ? step - 8 : 140, 12)) },
    ],
    width: { step },
    height: { step: places.length > 40 ? 14 : 22 },
    encoding: {
      x: {
        field: 'variant',
        type: 'ordinal',
        title: null,
        scale: { domain: variants, type: 'point', padding: 0.15 },
        axis: {
          orient: 'top',
          ticks: false,
          labelAngle: step > 100 ? 0 : -35,
          labelExpr: 'labels[indexof(variants, datum.value)]',
          labelLimit: 0,
        },
      },
      y: {
        field: 'place',
        type: 'ordinal',
        title: null,
        scale: { domain: places, type: 'point' },
        axis: { ticks: false },
      },
    },
    layer: [
      {
        mark: { type: 'rule', strokeWidth: 2, aria: false },
        encoding: {
          x2: { field: 'nextVariant' },
          y2: { field: 'nextPlace' },
          color: {
            field: 'move',
            title: null,
            scale: MOVES,
            legend: { ...legendFor(MOVES.domain), symbolType: 'stroke', symbolStrokeWidth: 3 },
          },
        },
      },
      { mark: { type: 'circle', size: 50, opacity: 1, color: INK }, encoding: TIP },
      { mark: { type: 'text', align: 'left', dx: 10, aria: false }, encoding: { text: { field: 'name' } } },
    ],
  };
}

export function leagueCharts(scenario: Scenario, results: LeagueResults): Record<string, TopLevelSpec> {
  const { standings, entrants } = results;
  const variants = variantNames(scenario);
  const names = standings.slice(0, Math.min(entrants.length, MOST_SHOWN)).map(({ subject }) => subject);
  const cut = `The best ${MOST_SHOWN} of ${entrants.length} under ${variants[0]} are shown`;
  const notes = [...provenance(scenario, results), entrants.length > MOST_SHOWN ? cut : undefined];
  const scores = standings
    .filter(({ subject }) => names.includes(subject))
    .map((standing) => ({ heading: standing.variant, label: standing.subject, row: scoreRow(standing) }));
  const key = 'Wins, and half of draws and stalemates. Black lines are 95% intervals';
  return {
    matrix: matrix(notes, results, variants, names),
    scores: { ...frame('Scores', ...notes, key), ...ratesChart(scenario, scores, 'Score') },
    ...(variants.length > 1 && { ranking: ranking(notes, results, variants, names) }),
  };
}
