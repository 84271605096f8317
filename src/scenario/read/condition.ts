/** Parses a condition or a formula, and checks its names. What comes out is data for `charms/expression.ts`. */
import jsep from 'jsep';
import type { Expression } from '../../game/charm.js';
import { findName, plainDashes, suggest } from '../../game/names.js';
import { type Place, refuse } from '../../game/problem.js';
import { MOST } from '../limits.js';

jsep.addBinaryOp('or', 1);
jsep.addBinaryOp('and', 2);
jsep.addBinaryOp('=', 6);
jsep.addBinaryOp('≤', 7);
jsep.addBinaryOp('≥', 7);
jsep.addUnaryOp('not');
jsep.hooks.add('gobble-token', function percentage(found) {
  const [whole, number] = /^(\d*\.?\d+) ?%/.exec(this.expr.slice(this.index)) ?? [];
  if (whole === undefined) return;
  this.index += whole.length;
  found.node = { type: 'Literal', value: Number(`${number}e-2`) };
});

const LOGIC: Record<string, string> = { and: 'and', '&&': 'and', or: 'or', '||': 'or' };
const COMPARISONS: Record<string, string> = {
  '<': '<',
  '<=': '<=',
  '≤': '<=',
  '>': '>',
  '>=': '>=',
  '≥': '>=',
  '=': '==',
  '==': '==',
  '!=': '!=',
};
const ARITHMETIC = ['+', '-', '*', '/'];
const WORDS: Record<string, number> = { always: 1, yes: 1, never: 0, no: 0 };

export interface Vocabulary {
  names: string[];
  /** Why a name that exists can't be used here, if it can't. */
  objection?(name: string): string | undefined;
}

function operatorOf(expression: Expression): string | undefined {
  return Array.isArray(expression) ? expression[0] : undefined;
}

export function parseExpression(typed: string, { names, objection }: Vocabulary, place?: Place): Expression {
  const text = plainDashes(typed).toLowerCase();
  const mistake = (message: string, at: number, length = 1): never => {
    const offset = place?.source.text.slice(place.start, place.end).indexOf(typed) ?? -1;
    const start = (place?.start ?? 0) + offset + at;
    return refuse(message, place && offset >= 0 && at >= 0 ? { ...place, start, end: start + length } : place);
  };
  if (Object.hasOwn(WORDS, text)) return WORDS[text];
  if (text.length > MOST.conditionLength)
    mistake(`A condition can be at most ${MOST.conditionLength} characters long.`, -1);

  function nameOf(node: jsep.CoreExpression): string {
    if (node.type === 'Identifier') return node.name;
    if (node.type !== 'MemberExpression' || node.computed)
      return mistake('A name here is words with dots between them, as self.motes is.', -1);
    return [node.object, node.property].map((part) => nameOf(part as jsep.CoreExpression)).join('.');
  }

  function lookUp(name: string): Expression {
    if (Object.hasOwn(WORDS, name)) return WORDS[name];
    const typedParts = name.split('.');
    const matches = (candidate: string): boolean =>
      candidate
        .split('.')
        .every((part, i, { length }) => length === typedParts.length && findName(typedParts[i], [part]));
    const known = names.includes(name) ? name : names.find(matches);
    const cause = known === undefined ? unknown(name) : objection?.(known);
    return cause === undefined ? (known as string) : mistake(cause, text.indexOf(name), name.length);
  }

  function unknown(name: string): string {
    const own = findName(`self.${name}`, names);
    return `Unknown name "${name}". ${own ? `Did you mean "${own}"?` : suggest(name, names)}`;
  }

  function binary(operator: string, left: Expression, right: Expression): Expression {
    if (operator in LOGIC) return [LOGIC[operator], left, right];
    // The parser binds "not" tightly, but people mean "not (a > b)" by "not a > b".
    if (Array.isArray(left) && left[0] === 'not') return ['not', binary(operator, left[1], right)];
    if (ARITHMETIC.includes(operator)) return [operator, left, right];
    if (!(operator in COMPARISONS))
      return mistake(`"${operator}" has no meaning here.`, text.indexOf(operator), operator.length);
    if ([left, right].some((side) => (operatorOf(side) ?? '') in COMPARISONS)) {
      return mistake(
        'Compare two things at a time, and join the comparisons with "and".',
        text.lastIndexOf(operator),
        operator.length,
      );
    }
    return [COMPARISONS[operator], left, right];
  }

  function read(expression: jsep.Expression): Expression {
    const node = expression as jsep.CoreExpression;
    if (
      node.type === 'Literal' &&
      ['number', 'boolean'].includes(typeof node.value) &&
      Number.isFinite(Number(node.value))
    )
      return Number(node.value);
    if (node.type === 'Identifier' || node.type === 'MemberExpression') return lookUp(nameOf(node));
    if (node.type === 'BinaryExpression') return binary(node.operator, read(node.left), read(node.right));
    if (node.type === 'UnaryExpression' && node.operator !== '~') {
      return node.operator === '+'
        ? read(node.argument)
        : [node.operator === '-' ? 'negate' : 'not', read(node.argument)];
    }
    return mistake('This should be one condition or sum, such as: self.motes > 8 and foe.woundLevel < 2', -1);
  }

  try {
    return read(jsep(text));
  } catch (error) {
    const { description, index } = error as { description?: string; index: number };
    if (description === undefined) throw error;
    return mistake(`This can't be read. ${description}.`, Math.min(index, text.length - 1));
  }
}
