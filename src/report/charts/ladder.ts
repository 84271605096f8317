/** The layout of a chart of horizontal bars: groups of labelled rungs, each group under a heading. */
import { shortened, widthOf } from './lettering.js';
import { FONT_SIZE, WIDTH } from './theme.js';

export interface Rung {
  heading: string;
  label: string;
}

const BAR = 18;
const LINE = 18;
const GAP = 3;
/** Labels that are wider go above their bars, where they have the whole width. */
const WIDEST_BESIDE = 150;
/** In a taller chart they are shortened instead. */
const MOST_WITH_LABELS_ABOVE = 24;

const pixels = (field: string) => ({ field, type: 'quantitative', scale: null }) as const;

/** Where a rung's marks go. */
export const ACROSS = { y: pixels('top'), y2: { field: 'bottom' } } as const;
export const ALONG = { y: pixels('middle') } as const;

/** @param margin The room that captions need, to the right of the bars. */
export function ladder<R extends Rung>(rungs: R[], margin: number) {
  const widest = Math.max(0, ...rungs.map(({ label }) => widthOf(label, FONT_SIZE)));
  const beside = widest <= WIDEST_BESIDE || rungs.length > MOST_WITH_LABELS_ABOVE;
  const room = beside ? Math.min(Math.ceil(widest) + 1, WIDEST_BESIDE + 1) : WIDTH;
  const [headings, labels]: { text: string; middle: number }[][] = [[], []];
  let y = 0;
  const placed = rungs.map((rung, i) => {
    if (rung.heading && rung.heading !== rungs[i - 1]?.heading) {
      y += i > 0 ? 8 : 0;
      headings.push({ text: shortened(rung.heading, WIDTH, FONT_SIZE, true), middle: y + LINE / 2 });
      y += LINE + 1;
    }
    labels.push({ text: shortened(rung.label, room, FONT_SIZE), middle: y + LINE / 2 + 1 });
    const top = beside ? y : y + LINE;
    y = top + BAR + GAP;
    return { ...rung, place: { top, middle: top + BAR / 2, bottom: top + BAR } };
  });
  const lettering = (values: typeof labels, fontWeight: 'bold' | 'normal') =>
    ({
      data: { values },
      mark: { type: 'text', align: 'left', fontWeight, aria: true },
      encoding: { ...ALONG, x: { value: 0 }, text: { field: 'text' }, description: { field: 'text' } },
    }) as const;
  return {
    rungs: placed,
    /** The pixels between which the bars lie. */
    range: [beside ? room + 9 : 0, WIDTH - margin],
    size: { width: WIDTH, height: y },
    lettering: [lettering(headings, 'bold'), lettering(labels, 'normal')],
  };
}

/** An axis from 0 to 100%. */
export function shareAxis(field: string, title: string, range: number[]) {
  return {
    field,
    type: 'quantitative',
    title,
    scale: { domain: [0, 1] as number[], range },
    axis: { format: '%', values: [0, 0.25, 0.5, 0.75, 1] as number[], grid: false },
  } as const;
}
