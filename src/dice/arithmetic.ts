/**
 * `Math.max` and `Math.min` for small whole numbers. V8 compiles those to branches, which the processor
 * can't predict when dice decide them. These are constants, since V8 checks a declared function at every call.
 */

/** This one is left a branch, since it nearly always goes one way. */
export const atLeastZero = (value: number): number => Math.max(0, value);

export const larger = (a: number, b: number): number => {
  const gap = (b - a) | 0;
  return (b - (gap & (gap >> 31))) | 0;
};

export const smaller = (a: number, b: number): number => {
  const gap = (a - b) | 0;
  return (b + (gap & (gap >> 31))) | 0;
};
