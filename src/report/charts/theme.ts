import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Results } from '../../study/results.js';
import type { CastMember } from '../cast.js';
import { counted } from '../numbers.js';
import { playOf } from '../shown.js';
import { shortened, widthOf, wrapped } from './lettering.js';

export type Chart = (scenario: Scenario, results: Results) => TopLevelSpec;

/** Two charts fit abreast on a desk or on paper, and one can be read on a phone. */
export const WIDTH = 440;
export const INK = '#22201e';
export const SOFT_INK = '#625c55';
export const FONT_SIZE = 13;
/** What a vertical axis takes of that width. */
export const AXIS_ROOM = 44;
export const PANEL_GAP = 14;
const NOTE_SIZE = 12;
const TITLE_SIZE = 18;

/** Okabe and Ito's colours, and then some of Paul Tol's. Both sets are made to stay apart under colour blindness. */
export const VARIANT_COLOURS = [
  ...['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8c8c8c', '#b8a800'],
  ...['#332288', '#882255', '#117733', '#ddcc77'],
];

export function colourOf(place: number): string {
  return VARIANT_COLOURS[place % VARIANT_COLOURS.length];
}

export function variantNames({ variants }: Pick<Scenario, 'variants'>): string[] {
  return variants.map(({ name }) => name);
}

/** A legend with as many of these abreast as fit. */
export function legendFor(labels: string[], room = WIDTH) {
  const widths = labels.map((label) => widthOf(label, FONT_SIZE) + 32);
  const fitsOneLine = widths.reduce((sum, width) => sum + width, 0) < room;
  return { columns: fitsOneLine ? labels.length : Math.max(1, Math.floor(room / Math.max(...widths))) };
}

/** A variant has the same colour in every chart. */
export function variantColour(scenario: Pick<Scenario, 'variants'>) {
  const names = variantNames(scenario);
  return {
    field: 'variant',
    type: 'nominal',
    title: null,
    scale: { domain: names, range: VARIANT_COLOURS },
    legend: { ...legendFor(names, WIDTH - AXIS_ROOM), labelLimit: WIDTH - AXIS_ROOM - 24 },
  } as const;
}

/** The lines that say which run a chart comes from, for `frame`. */
export function provenance({ name, variants }: Scenario, { fights, seed }: { fights: number; seed: number }): string[] {
  const run = `${counted(fights, playOf(variants))} each, seed ${seed}`;
  const [start, ...rest] = wrapped(name, WIDTH - 20, NOTE_SIZE);
  const line = `${name} · ${run}`;
  return widthOf(line, NOTE_SIZE) < WIDTH ? [line] : [`${start}${rest.length > 0 ? '…' : ''}`, run];
}

/** Vega takes a line that is only "if" or "constructor" for a variable. A space prevents that, and isn't drawn. */
const asText = (line: string): string => (line.includes(' ') ? line : `${line} `);

/** What every chart has: its title, the notes under it, and the theme. */
export function frame(title: string, ...notes: (string | undefined)[]) {
  const subtitle = notes.flatMap((note) => (note ? wrapped(note, WIDTH, NOTE_SIZE) : [])).map(asText);
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    description: title,
    title: { text: wrapped(title, WIDTH, TITLE_SIZE, true).map(asText), subtitle },
    background: 'white',
    padding: 16,
    config: {
      font: 'Helvetica, Arial, sans-serif',
      view: { stroke: null },
      text: { fontSize: FONT_SIZE, color: INK, aria: false },
      title: {
        anchor: 'start',
        color: INK,
        fontSize: TITLE_SIZE,
        subtitleFontSize: NOTE_SIZE,
        subtitleColor: SOFT_INK,
        subtitlePadding: 6,
        subtitleLineHeight: 16,
        offset: 12,
        limit: WIDTH + 1,
      },
      axis: {
        labelFontSize: NOTE_SIZE,
        labelColor: SOFT_INK,
        titleFontSize: NOTE_SIZE,
        titleColor: SOFT_INK,
        titleFontWeight: 'normal',
        titleLimit: WIDTH,
        titlePadding: 6,
        gridColor: '#ebe8e2',
        domain: false,
        tickColor: '#d5d0c7',
        labelLimit: 160,
      },
      axisBand: { ticks: false, labelPadding: 8 },
      header: {
        labelFontSize: FONT_SIZE,
        labelFontWeight: 'bold',
        labelColor: INK,
        labelOrient: 'top',
        labelAnchor: 'start',
        labelPadding: 4,
        labelLimit: WIDTH,
        title: null,
      },
      legend: {
        orient: 'top',
        direction: 'horizontal',
        labelFontSize: FONT_SIZE,
        labelColor: INK,
        labelLimit: WIDTH - 50,
        symbolType: 'square',
        symbolSize: 140,
        symbolOpacity: 1,
        columnPadding: 14,
        rowPadding: 3,
        offset: 10,
      },
      facet: { spacing: PANEL_GAP },
    },
  } satisfies Partial<TopLevelSpec>;
}

/** A mark's tooltip, which is also what a screen reader says of it, is its datum's `tip`. */
export const TIP = { tooltip: { field: 'tip' }, description: { field: 'tip' } } as const;

/** Her label, without her side if there is no room for it and her name is enough. */
export function headingOf({ label, subject, side }: CastMember, cast: CastMember[], room = WIDTH): string {
  const needsSide = cast.some((other) => other.subject === subject && other.side !== side);
  const keepsSide = needsSide || cast.every((other) => widthOf(other.label, FONT_SIZE, true) < room);
  return shortened(keepsSide ? label : label.slice(0, -` (${side})`.length), room, FONT_SIZE, true);
}
