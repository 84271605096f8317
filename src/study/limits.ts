import { refuse } from '../game/problem.js';

/** The most that a study takes. docs/commands.md lists them. */
export const MOST = {
  /** Of a sweep's or a tune's grid. */
  points: 2500,
  entrants: 100,
  /** Rows and differences. They are all held at once, and JSON of many more wouldn't fit in a string. */
  rows: 500_000,
  /** Figures that a sweep shows, and goals of a tune. */
  figures: 12,
} as const;

/** Where `precision` gives up, unless `fights` says otherwise. */
export const PRECISION_CAP = 100_000_000;
export const FINEST_PRECISION = 0.00001;

export function checkSize(count: number, limit: keyof typeof MOST, what: string, advice: string): void {
  if (count <= MOST[limit]) return;
  const [has, most] = [count, MOST[limit]].map((number) => number.toLocaleString('en'));
  refuse(`That makes ${has} ${what}, but the most is ${most}. ${advice}`);
}
