import * as vega from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile, type TopLevelSpec } from 'vega-lite';
import type { Picture } from '../page/page.js';
import { widthOf } from './lettering.js';

// Vega's own guess at a text's width is half as much again as the truth. Its types leave this hook out.
const { textMetrics } = vega as unknown as { textMetrics: { width: unknown } };
textMetrics.width = (item: { fontSize?: number; fontWeight?: string }, text: unknown): number =>
  widthOf(String(text ?? ''), item.fontSize ?? 11, item.fontWeight === 'bold');

/** Vega describes each mark for screen readers. As a `title`, a browser also shows that as a tooltip. */
function withTooltips(svg: string): string {
  return svg.replace(/<(path|line) aria-label="([^"]*)"([^>]*)\/>/g, '<$1$3><title>$2</title></$1>');
}

/** A hundredth of a pixel is fine enough, and halves the size of a chart of lines. */
function rounded(svg: string): string {
  return svg.replace(/ (?:d|transform)="[^"]*"(?=[^<]*>)/g, (shape) => shape.replace(/(\.\d\d)\d+/g, '$1'));
}

export async function pictureOf(spec: TopLevelSpec): Promise<Picture> {
  // Expressions are interpreted, since the playground's policy forbids compiling them.
  const runtime = vega.parse(compile(spec).spec, undefined, { ast: true });
  const view = new vega.View(runtime, { renderer: 'none', expr: expressionInterpreter });
  const svg = withTooltips(rounded(await view.toSVG()));
  return { title: spec.description ?? '', svg, width: Number(/ width="([\d.]+)"/.exec(svg)?.[1]) };
}
