/** A page as GitHub's Markdown, with its charts as SVG files beside it. */
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { BlockContent, List, Paragraph, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type Block, inlines, type Page, type Picture, type Table, type Text } from './page.js';

function phrases(text: Text): PhrasingContent[] {
  return inlines(text).map((inline): PhrasingContent => {
    if (typeof inline === 'string') return { type: 'text', value: inline };
    const children = phrases(inline.text);
    switch (inline.as) {
      case 'link':
        return { type: 'link', url: inline.to, children };
      case 'code':
        return { type: 'inlineCode', value: inline.text };
      case 'aside':
        return { type: 'text', value: ` (${inline.text})` };
      default:
        return { type: inline.as === 'figure' ? 'strong' : 'emphasis', children };
    }
  });
}

const paragraph = (text: Text): Paragraph => ({ type: 'paragraph', children: phrases(text) });
const heading = (depth: 1 | 2 | 3, text: Text): BlockContent => ({ type: 'heading', depth, children: phrases(text) });

function list(items: Text[]): List {
  return {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', children: [paragraph(item)] })),
  };
}

function table({ head, rows, wordy }: Table): BlockContent {
  return {
    type: 'table',
    align: (rows[0] ?? head).map((_, column) => (column === 0 || wordy ? 'left' : 'right')),
    children: [head, ...rows].map((row) => ({
      type: 'tableRow',
      children: row.map((cell) => ({ type: 'tableCell', children: phrases(cell) })),
    })),
  };
}

function contentOf(block: Block, pictures: Map<string, Picture>): BlockContent[] {
  switch (block.kind) {
    case 'text':
    case 'note':
      return [paragraph(block.text)];
    case 'findings':
      return block.findings.flatMap(({ topic, sentences }) => [heading(3, topic), list(sentences)]);
    case 'list':
      return [list(block.items)];
    case 'table':
      return [table(block)];
    case 'cards':
      return block.cards.map(table);
    case 'charts':
      return block.names.map((name) => ({
        type: 'paragraph',
        children: [{ type: 'image', url: `${name}.svg`, alt: pictures.get(name)?.title }],
      }));
    case 'listing':
      return [{ type: 'code', lang: block.language, value: block.text }];
    case 'fold':
      return [
        { type: 'html', value: `<details>${toHtml(h('summary', block.summary))}` },
        ...block.blocks.flatMap((inner) => contentOf(inner, pictures)),
        { type: 'html', value: '</details>' },
      ];
  }
}

export function markdown({ title, lead, sections }: Page, pictures: Map<string, Picture>): string {
  const children = [
    heading(1, title),
    paragraph(lead),
    ...sections.flatMap((part) => [
      heading(2, part.heading),
      ...part.blocks.flatMap((block) => contentOf(block, pictures)),
    ]),
  ];
  return toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      // GitHub reads $…$ as mathematics.
      unsafe: [{ character: '$', inConstruct: 'phrasing' }],
    },
  );
}
