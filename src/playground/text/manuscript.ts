/** A scenario's text, to be changed in places. Keys match however they are typed, and no comment is lost. */
import {
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  YAMLSeq,
} from 'yaml';
import { fold } from '../../game/names.js';
import { asYaml } from '../../scenario/read/parse.js';

export function documentOf(text: string): Document {
  return parseDocument(asYaml(text), { schema: 'failsafe', uniqueKeys: false });
}

export function textOf(node: unknown): string {
  return isScalar(node) ? String(node.value ?? '') : '';
}

function pairIn(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => fold(textOf(pair.key)) === fold(key));
}

function commentsIn(...nodes: unknown[]): string[] {
  const comments: (string | null | undefined)[] = [];
  for (const root of nodes.filter(isNode))
    visit(root, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return comments.filter((comment) => typeof comment === 'string');
}

/** The library pads lists and maps alike. People write `[a, b]`, but `{ a: b }`. */
function withTightLists(text: string): string {
  const marks: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  const tokens = [...new Lexer().lex(text)].filter((token) => !marks.includes(token));
  const pads = (i: number): boolean => tokens[i - 1] === '[' || (tokens[i + 1] === ']' && tokens[i - 1] !== '\n');
  return tokens.filter((token, i) => token !== ' ' || !pads(i)).join('');
}

export class Manuscript {
  private readonly document: Document;
  readonly root: YAMLMap;

  /** @param text It is a sound scenario. */
  constructor(private readonly text: string) {
    this.document = documentOf(text);
    this.root = this.document.contents as YAMLMap;
    // What is spread over several lines in brackets, as JSON is, would come back as one long line.
    visit(this.document, {
      Collection(_, node) {
        if (node.flow && text.slice(node.range?.[0], node.range?.[1]).includes('\n')) node.flow = false;
      },
    });
  }

  /** A new node, on one line. */
  node(value: unknown): Node {
    const typed = JSON.stringify(value, (_, part) => (typeof part === 'object' ? part : String(part)));
    return this.document.createNode(JSON.parse(typed), { flow: true });
  }

  /** What is written for a key, whether there or through an alias or a `<<`. */
  peek(map: unknown, key: string): Node | undefined {
    const holder = this.resolved(map);
    if (!isMap(holder)) return undefined;
    const pair = pairIn(holder, key);
    if (pair) return this.resolved(pair.value);
    const merged = this.resolved(pairIn(holder, '<<')?.value);
    return (isSeq(merged) ? merged.items : [merged]).map((other) => this.peek(other, key)).find(Boolean);
  }

  /** The same, but as the map's own, so that a change to it stays there. */
  own(map: YAMLMap, key: string): Node | undefined {
    const node = this.peek(map, key);
    return node && node !== pairIn(map, key)?.value ? this.put(map, key, this.copy(node)) : node;
  }

  put<T extends Node>(map: YAMLMap, key: string, node: T): T {
    const pair = pairIn(map, key);
    if (pair) pair.value = this.succeeding(pair.value, node);
    else map.items.push(this.document.createPair(key, node));
    return node;
  }

  /** The list under a key. One item may have stood for it. */
  list(map: YAMLMap, key: string): YAMLSeq {
    const written = this.own(map, key);
    if (isSeq(written)) return written;
    const list = Object.assign(new YAMLSeq(), { flow: true });
    if (isMap(written) || textOf(written)) list.add(this.copy(written as Node));
    return this.put(map, key, list);
  }

  /** Takes an item out. Its comments go to the head of what held it. */
  remove(holder: YAMLMap | YAMLSeq, index: number): void {
    const [item] = holder.items.splice(index, 1);
    const comments = isNode(item) ? commentsIn(item) : commentsIn((item as Pair).key, (item as Pair).value);
    if (comments.length > 0) holder.commentBefore = [holder.commentBefore ?? [], comments].flat().join('\n');
  }

  /** Gives a node the anchor and the comments of the one whose place it takes. */
  succeeding<T extends Node>(old: unknown, node: T): T {
    if (!isNode(old)) return node;
    const comments = commentsIn(old);
    if (comments.length > 0) node[comments.length > 1 ? 'commentBefore' : 'comment'] = comments.join('\n');
    return Object.assign(node, { spaceBefore: old.spaceBefore }, !isAlias(old) && { anchor: old.anchor });
  }

  resolved(node: unknown): Node | undefined {
    return isAlias(node) ? node.resolve(this.document) : isNode(node) ? node : undefined;
  }

  copy<T extends Node>(node: T): T {
    const copy = node.clone() as T;
    visit(copy, {
      Node(_, part) {
        if (isScalar(part) || isCollection(part))
          Object.assign(part, { anchor: undefined, comment: undefined, commentBefore: undefined });
      },
    });
    return copy;
  }

  toString(): string {
    const indent = /^[^\s#].*:\s*\n( +)[^\s#-]/m.exec(this.text)?.[1].length ?? 2;
    return withTightLists(this.document.toString({ lineWidth: 0, indent }));
  }
}
