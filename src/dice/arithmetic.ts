/**
 * `Math.max` and `Math.min` for small whole numbers. V8 compiles those to branches, which the processor
 * can't predict when dice decide them.
 */

/** This one is left a branch, since it nearly always goes one way. */
export function atLeastZero(value: number): number {
  return Math.max(0, value);
}

export function larger(a: number, b: number): number {
  const gap = (b - a) | 0;
  return (b - (gap & (gap >> 31))) | 0;
}

export function smaller(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (b + (gap & (gap >> 31))) | 0;
}
