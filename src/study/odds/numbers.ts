import { refuse } from '../../game/problem.js';

/** The most rows that one table of odds has. */
const MOST_ROWS = 10_000;

export function fromTo(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** The numbers in order, each once. */
export function wholeNumbers(what: string, numbers: number[], least: number, most: number): number[] {
  const wrong = numbers.findIndex((value) => !Number.isInteger(value) || value < least || value > most);
  if (wrong >= 0) refuse(`${what} must be a whole number from ${least} to ${most}, not ${numbers[wrong]}.`);
  if (numbers.length === 0) refuse(`${what} is needed.`);
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function checkRows(rows: number): void {
  if (rows > MOST_ROWS) refuse(`That is ${rows} chances to work out, but the most is ${MOST_ROWS}.`);
}
