import { plus } from '../fight/plus.js';
import { SHEET_ROWS } from '../fight/score.js';
import type { Measure } from './measures.js';

function addColumns(read: number[], { column, per, less, among }: Measure): void {
  read.push(column);
  if (per !== undefined) read.push(per);
  if (less !== undefined) read.push(less);
  if (among !== undefined) read.push(among);
}

/** A number that no other two columns have. */
const pairOf = (lower: number, higher: number): number => (higher * (higher - 1)) / 2 + lower;

const cellAt = (sheet: Float64Array, start: number, row: number): number => sheet[(start + row) | 0];

/** Four rows a step, so that the processor needn't wait on each addition. */
const addMoments = (sheet: Float64Array, start: number, totals: Float64Array, at: number): number => {
  let sum = 0;
  let squares = 0;
  for (let cell = start, end = start + SHEET_ROWS; cell < end; cell = (cell + 4) | 0) {
    const a = cellAt(sheet, cell, 0);
    const b = cellAt(sheet, cell, 1);
    const c = cellAt(sheet, cell, 2);
    const d = cellAt(sheet, cell, 3);
    sum = plus(sum, a + b + (c + d));
    squares = plus(squares, a * a + b * b + (c * c + d * d));
  }
  totals[at] += sum;
  totals[at + 1] += squares;
  return sum;
};

const sumOfProducts = (sheet: Float64Array, left: number, right: number): number => {
  let sum = 0;
  for (let row = 0; row < SHEET_ROWS; row += 4) {
    const a = cellAt(sheet, left, row) * cellAt(sheet, right, row);
    const b = cellAt(sheet, left, row + 1) * cellAt(sheet, right, row + 1);
    const c = cellAt(sheet, left, row + 2) * cellAt(sheet, right, row + 2);
    const d = cellAt(sheet, left, row + 3) * cellAt(sheet, right, row + 3);
    sum = plus(sum, a + b + (c + d));
  }
  return sum;
};

/**
 * Which totals a run keeps: the sum and the sum of squares of each column that a measure reads, and the sum of products
 * of each two that are read together. Every mean, ratio and paired difference, and its spread, follows from these.
 */
export class Ledger {
  private readonly columns: number[] = [];
  /** Pairs of entries of `columns`. */
  private readonly lefts: number[] = [];
  private readonly rights: number[] = [];
  private readonly entries = new Map<number, number>();
  /** By `pairOf`. */
  private readonly products = new Map<number, number>();

  constructor(measures: Measure[]) {
    const all: number[] = [];
    for (const measure of measures) addColumns(all, measure);
    for (const column of all) if (!this.entries.has(column)) this.entries.set(column, this.columns.push(column) - 1);
    for (const measure of measures) {
      const read: number[] = [];
      if (measure.baseline) addColumns(read, measure.baseline);
      addColumns(read, measure);
      for (const a of read) for (const b of read) if (a < b) this.keepProduct(a, b);
    }
  }

  get size(): number {
    return 2 * this.columns.length + this.lefts.length;
  }

  /** Where among the totals a column's sum is. */
  sumAt(column: number): number {
    return 2 * this.entryOf(column);
  }

  productAt(a: number, b: number): number {
    return a === b ? this.sumAt(a) + 1 : (this.products.get(pairOf(Math.min(a, b), Math.max(a, b))) as number);
  }

  /** Gives a function that adds what is on this sheet to some totals. The sheet's unused rows must be 0. */
  posterFor(sheet: Float64Array): (totals: Float64Array) => void {
    const { lefts, rights } = this;
    const columns = Int32Array.from(this.columns, (column) => column * SHEET_ROWS);
    const sums = new Float64Array(columns.length);
    return (totals) => {
      // No cell is negative, so a column that sums to 0 is empty.
      for (let i = 0; i < columns.length; i++) sums[i] = addMoments(sheet, columns[i], totals, 2 * i);
      for (let i = 0; i < lefts.length; i++) {
        if (sums[lefts[i]] === 0 || sums[rights[i]] === 0) continue;
        totals[2 * columns.length + i] += sumOfProducts(sheet, columns[lefts[i]], columns[rights[i]]);
      }
    };
  }

  private entryOf(column: number): number {
    return this.entries.get(column) as number;
  }

  private keepProduct(a: number, b: number): void {
    if (this.products.has(pairOf(a, b))) return;
    this.products.set(pairOf(a, b), this.size);
    this.lefts.push(this.entryOf(a));
    this.rights.push(this.entryOf(b));
  }
}
