import { SHEET_ROWS } from '../fight/score.js';
import { isYesOrNo, type Measure } from './measures.js';

function columnsRead(measure?: Measure): number[] {
  return [measure?.column, measure?.per, measure?.less, measure?.among].filter((column) => column !== undefined);
}

/**
 * Which totals a run keeps: the sum of each column that a measure reads, and the sum of products of each two
 * that are read together. Every mean, ratio and paired difference, and its spread, follows from these.
 */
export class Ledger {
  private readonly columns: number[] = [];
  /** Pairs of entries of `columns`. */
  private readonly lefts: number[] = [];
  private readonly rights: number[] = [];
  private readonly entries = new Map<number, number>();
  private readonly products = new Map<string, number>();
  private readonly sheetSums: Float64Array;

  constructor(measures: Measure[]) {
    for (const column of measures.flatMap(columnsRead)) {
      if (!this.entries.has(column)) this.entries.set(column, this.columns.push(column) - 1);
    }
    // The square of a 0 or a 1 is itself.
    for (const { column } of measures.filter(isYesOrNo)) this.products.set(`${column} ${column}`, this.sumAt(column));
    for (const measure of measures) {
      const read = [...columnsRead(measure.baseline), ...columnsRead(measure)];
      for (const a of read) for (const b of read) if (a <= b) this.keepProduct(a, b);
    }
    this.sheetSums = new Float64Array(this.columns.length);
  }

  get size(): number {
    return this.columns.length + this.lefts.length;
  }

  /** Where among the totals a column's sum is. */
  sumAt(column: number): number {
    return this.entries.get(column) as number;
  }

  productAt(a: number, b: number): number {
    return this.products.get(`${Math.min(a, b)} ${Math.max(a, b)}`) as number;
  }

  /** Adds a sheet to the totals. Its unused rows must be 0. */
  post(cells: Float64Array, totals: Float64Array): void {
    const { columns, lefts, rights, sheetSums } = this;
    for (let i = 0; i < columns.length; i++) {
      sheetSums[i] = sum(cells, columns[i] * SHEET_ROWS);
      totals[i] += sheetSums[i];
    }
    for (let i = 0; i < lefts.length; i++) {
      // No cell is negative, so a column that sums to 0 is empty.
      if (sheetSums[lefts[i]] === 0 || sheetSums[rights[i]] === 0) continue;
      totals[columns.length + i] += sumOfProducts(
        cells,
        columns[lefts[i]] * SHEET_ROWS,
        columns[rights[i]] * SHEET_ROWS,
      );
    }
  }

  private keepProduct(a: number, b: number): void {
    if (this.products.has(`${a} ${b}`)) return;
    this.products.set(`${a} ${b}`, this.size);
    this.lefts.push(this.sumAt(a));
    this.rights.push(this.sumAt(b));
  }
}

// Four rows a step, so that the processor needn't wait on each addition.
function sum(cells: Float64Array, start: number): number {
  let total = 0;
  for (let i = start; i < start + SHEET_ROWS; i += 4) total += cells[i] + cells[i + 1] + (cells[i + 2] + cells[i + 3]);
  return total;
}

function sumOfProducts(cells: Float64Array, a: number, b: number): number {
  let total = 0;
  for (let i = a, j = b; i < a + SHEET_ROWS; i += 4, j += 4) {
    total +=
      cells[i] * cells[j] + cells[i + 1] * cells[j + 1] + (cells[i + 2] * cells[j + 2] + cells[i + 3] * cells[j + 3]);
  }
  return total;
}
