/** Compiles a parsed condition or formula to closures. No text is ever run as code. False is 0, and true is 1. */
import type { Expression } from '../game/charm.js';

type Compiled<T> = (facts: T) => number;

const OPERATORS = {
  not: (a) => (facts) => +!a(facts),
  negate: (a) => (facts) => 0 - a(facts),
  and: (a, b) => (facts) => +!!(a(facts) && b(facts)),
  or: (a, b) => (facts) => +!!(a(facts) || b(facts)),
  '<': (a, b) => (facts) => +(a(facts) < b(facts)),
  '<=': (a, b) => (facts) => +(a(facts) <= b(facts)),
  '>': (a, b) => (facts) => +(a(facts) > b(facts)),
  '>=': (a, b) => (facts) => +(a(facts) >= b(facts)),
  '==': (a, b) => (facts) => +(a(facts) === b(facts)),
  '!=': (a, b) => (facts) => +(Math.abs(a(facts) - b(facts)) > 0),
  '+': (a, b) => (facts) => a(facts) + b(facts),
  '-': (a, b) => (facts) => a(facts) - b(facts),
  '*': (a, b) => (facts) => a(facts) * b(facts),
  // A share of nothing is nothing: "self.motes / self.motePool" must work for a mortal too.
  '/': (a, b) => (facts) => {
    const by = b(facts);
    return by === 0 ? 0 : a(facts) / by;
  },
} satisfies Record<string, <T>(a: Compiled<T>, b: Compiled<T>) => Compiled<T>>;

/** Whether this is an operator, and takes so many operands. */
export function isOperator(name: unknown, operands: number): boolean {
  return Object.entries(OPERATORS).some(([operator, make]) => operator === name && make.length === operands);
}

export function compile<T>(expression: Expression, names: Record<string, Compiled<T>>): Compiled<T> {
  if (typeof expression === 'number') return () => expression;
  if (typeof expression === 'string') return names[expression];
  const [operator, ...operands] = expression;
  const [a, b] = operands.map((operand) => compile(operand, names));
  return OPERATORS[operator as keyof typeof OPERATORS](a, b);
}
