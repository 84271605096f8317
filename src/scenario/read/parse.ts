import { type ErrorCode, isAlias, isMap, isScalar, isSeq, type Node, parseDocument, type YAMLMap } from 'yaml';
import { type Place, Problems, refuse, type Source } from '../../game/problem.js';
import { MOST } from '../limits.js';
import { emptyMapping, isMapping, keyIn, keysOf, type Mapping, placesOf, put } from './document.js';

/** Where the parser's own words would puzzle someone who isn't a programmer. */
const PLAINER: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Indent with spaces.',
  MULTIPLE_DOCS: 'A "---" line starts a second document here, but a file holds one scenario.',
  RESOURCE_EXHAUSTION: `This is nested more than ${MOST.nesting} deep.`,
  TAG_RESOLVE_FAILED: 'Text that starts with "!" needs quotes around it.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation of this line and the next, and put quotes around text that holds ": ".',
};

/** Undoes what old editors, word processors and wikis do to a file, without moving anything in it. */
export function asYaml(text: string): string {
  return text
    .replace(/\r(?!\n)/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```|(?<=^[ \t]*)\/\//gm, (mark) => '#'.padEnd(mark.length));
}

/** Plain text that is empty, or in a word processor's quotes. */
function readPlain(text: string): string | null {
  return /^(|~|null)$/.test(text) ? null : text.replace(/^[“„‘]([^“”]*)[”“’]$/, '$1');
}

/**
 * Reads YAML or JSON into a document. Every value stays the text that was typed, since only the schema
 * knows whether `007` is a number or a name.
 */
export function parse(typed: Source, problems: Problems): unknown {
  const source = { ...typed, text: asYaml(typed.text) };
  const placeAt = (start: number, end: number): Place => ({ source, start, end });
  const placeOf = (node: Node): Place => placeAt(node.range?.[0] ?? 0, node.range?.[1] ?? 0);

  const notText = source.text.search(/\uFFFD|\0/);
  if (notText >= 0)
    refuse("This isn't valid text. Save the file as plain text, in UTF-8.", placeAt(notText, notText + 1));

  const yaml = parseDocument(source.text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [first, ...later] = [...yaml.errors, ...yaml.warnings];
  // After a syntax error the parser has lost its way, so what it says next is seldom the cause.
  const syntax = new Problems();
  for (const { code, message, pos } of first ? [first, ...later.filter(({ code }) => code === first.code)] : []) {
    syntax.add(PLAINER[code] ?? `${message}.`, placeAt(...pos));
  }
  syntax.stopIfAny();

  const anchors = new Map<string, Node>();
  let values = 0;

  function read(node: unknown, depth: number): unknown {
    if (!(isAlias(node) || isMap(node) || isSeq(node) || isScalar(node))) return null;
    if (++values > MOST.values) refuse(`The file has more than ${MOST.values} values.`, placeOf(node));
    if (depth > MOST.nesting) refuse(`This is nested more than ${MOST.nesting} deep, or holds itself.`, placeOf(node));
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      return read(
        anchor ??
          refuse(`There is no anchor "&${node.source}". Text that starts with "*" needs quotes.`, placeOf(node)),
        depth,
      );
    }
    if (node.anchor && !anchors.has(`${node.anchor} ${node.range}`)) {
      // Reading an anchor again, through an alias, must not undo a later one of the same name.
      anchors.set(node.anchor, node).set(`${node.anchor} ${node.range}`, node);
    }
    if (isMap(node)) return readMap(node, depth);
    if (isScalar(node)) return node.type === 'PLAIN' ? readPlain(String(node.value ?? '')) : node.value;
    const list: unknown[] = [];
    node.items.forEach((item, i) => {
      put(list, i, read(item, depth + 1), { value: placeOf(item as Node) });
    });
    return list;
  }

  function readMap(node: YAMLMap, depth: number): Mapping {
    const mapping = emptyMapping();
    const merged: unknown[] = [];
    for (const pair of node.items) {
      if (!isScalar(pair.key)) refuse('A key must be plain text.', placeOf((pair.key as Node | null) ?? node));
      const key = String(pair.key.value ?? '');
      const value = read(pair.value, depth + 1);
      const places = { key: placeOf(pair.key), value: placeOf(value === null ? pair.key : (pair.value as Node)) };
      const twin = keyIn(mapping, key);
      if (key === '<<' && [value].flat().every(isMapping)) merged.push(value);
      else if (twin === undefined) put(mapping, key, value, places);
      else problems.add(`"${key}" is given twice${twin === key ? '' : `: it is the same as "${twin}"`}.`, places.key);
    }
    for (const other of merged.flat() as Mapping[]) {
      for (const key of keysOf(other)) if (!keyIn(mapping, key)) put(mapping, key, other[key], placesOf(other, key));
    }
    return mapping;
  }

  return read(yaml.contents, 0);
}
