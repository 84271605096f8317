/** A page as one HTML file, with no script and nothing to fetch. */
import { toHtml } from 'hast-util-to-html';
import { type Child, h } from 'hastscript';
import { colourOf, WIDTH } from '../charts/theme.js';
import { type Block, type Inline, inlines, type Page, type Picture, type Table, type Text } from './page.js';
import { STYLE } from './style.js';

/** A chart shrinks no further than this, and then scrolls. Below it, its labels can't be read. */
const LEAST_SCALE = 0.68;
const MOST_SCALE = 1.2;

export class Writer {
  constructor(
    private readonly variants: string[],
    private readonly pictures: Map<string, Picture>,
  ) {}

  text(text: Text): Child {
    return inlines(text).map((inline) => this.inline(inline));
  }

  block(block: Block): ReturnType<typeof h> {
    switch (block.kind) {
      case 'text':
        return h('p', this.text(block.text));
      case 'note':
        return h('p.note', this.text(block.text));
      case 'findings':
        return h(
          '.findings',
          block.findings.map(({ topic, sentences }) => h('article', h('h3', this.text(topic)), this.list(sentences))),
        );
      case 'list':
        return this.list(block.items);
      case 'table':
        return this.table(block);
      case 'cards':
        return h(
          '.cards',
          block.cards.map((card) => this.table(card)),
        );
      case 'charts':
        return h(
          '.charts',
          block.names.map((name) => this.chart(name)),
        );
      case 'listing':
        return h('pre', block.text);
      case 'fold':
        return h(
          'details',
          h('summary', block.summary),
          block.blocks.map((inner) => this.block(inner)),
        );
    }
  }

  private inline(inline: Inline) {
    if (typeof inline === 'string') return inline;
    if (inline.as === 'link') return h('a', { href: inline.to }, inline.text);
    // A long path breaks at its dots.
    if (inline.as === 'code')
      return h(
        'code',
        inline.text.split(/(?<=[a-z]\.)/).flatMap((part) => [part, h('wbr')]),
      );
    if (inline.as === 'figure') return h('b', inline.text.replace(' ±', '\u00A0±'));
    const tag = { name: 'bdi.name', variant: 'bdi.variant', aside: 'small' }[inline.as];
    const place = inline.as === 'variant' ? this.variants.indexOf(inline.text) : -1;
    return h(tag, { style: place < 0 ? undefined : `--colour:${colourOf(place)}` }, inline.text);
  }

  private list(items: Text[]) {
    return h(
      'ul',
      items.map((item) => h('li', this.text(item))),
    );
  }

  private table({ head, rows, wordy }: Table) {
    const headings = head.map((cell) =>
      h('th', { scope: 'col', colSpan: head.length > 1 ? undefined : rows[0]?.length }, this.text(cell)),
    );
    const body = rows.map(([first, ...others]) =>
      h(
        'tr',
        h('th', { scope: 'row' }, this.text(first)),
        others.map((cell) => h('td', this.text(cell))),
      ),
    );
    return h('.table', h(wordy ? 'table.wordy' : 'table', h('thead', h('tr', headings)), h('tbody', body)));
  }

  private chart(name: string) {
    const { title, svg, width } = this.pictures.get(name) as Picture;
    const style = `--least:${Math.round(width * LEAST_SCALE)}px;--most:${Math.round(width * MOST_SCALE)}px`;
    const figure = h(width > 1.25 * WIDTH ? 'figure.wide' : 'figure', { id: name, ariaLabel: title, style });
    // The only markup that isn't built here. Vega has escaped what is in it.
    return { ...figure, children: [{ type: 'raw', value: svg } as never] };
  }
}

export function html({ title, lead, variants, sections }: Page, pictures: Map<string, Picture>): string {
  const writer = new Writer(variants, pictures);
  const anchor = (i: number): string => `part-${i + 1}`;
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', {
      httpEquiv: 'Content-Security-Policy',
      content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }),
    h('link', { rel: 'icon', href: 'data:,' }),
    h('title', title),
    h('style', STYLE),
  );
  const header = h(
    'header',
    h('p.brand', 'Unbowed balance report'),
    h('h1', title),
    h('p', writer.text(lead)),
    h(
      'nav',
      sections.map(({ heading }, i) => h('a', { href: `#${anchor(i)}` }, heading)),
    ),
  );
  const parts = sections.map(({ heading, blocks }, i) =>
    h(
      'section',
      { id: anchor(i) },
      h('h2', heading),
      blocks.map((block) => writer.block(block)),
    ),
  );
  const document = h('html', { lang: 'en' }, head, h('body', header, h('main', parts)));
  return `${toHtml([{ type: 'doctype' }, document], { allowDangerousHtml: true })}\n`;
}
