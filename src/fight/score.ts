/** What the engine writes down about each fight, and where. */
import { groupsOf, hasScenes, partsOf, type Variant } from '../game/variant.js';
import { Histogram } from './histogram.js';
import { plus } from './plus.js';

export enum FightStat {
  draw,
  stalemate,
  duration,
  attacks,
  reached,
  COUNT,
}

export enum SideStat {
  win,
  anyDeath,
  allDead,
  anySuccess,
  COUNT,
}

/** Summed over the members of a group. */
export enum GroupStat {
  down,
  killed,
  oneHitDown,
  death,
  bledOut,
  stillBleeding,
  bloodiedWin,
  attacks,
  hits,
  hitsTaken,
  damageDealt,
  damageTaken,
  endsInMiss,
  endsInHardness,
  endsInNoDamage,
  endsInWound,
  // Extensions write these.
  endsInPerfect,
  attacksFaced,
  perfects,
  motesSpent,
  willpowerSpent,
  outOfMotes,
  deathUntended,
  yielded,
  fled,
  // Only runs of scenes have the rest.
  standing,
  lethal,
  bashing,
  motesLeft,
  limit,
  limitBreak,
  xp,
  trials,
  successes,
  COUNT,
}

/** The first column of each side and group. The fight's own columns start at 0. */
export interface Columns {
  sides: { column: number; groups: number[] }[];
  count: number;
}

export function columnsOf(variant: Variant): Columns {
  let count: number = FightStat.COUNT;
  const take = (columns: number): number => {
    count += columns;
    return count - columns;
  };
  const sides = variant.sides.map((side) => ({
    column: take(SideStat.COUNT),
    groups: side.groups.map(() => take(hasScenes(variant) ? GroupStat.COUNT : GroupStat.standing)),
  }));
  return { sides, count };
}

/** Fights on one sheet, a multiple of 4. Adding up a short column at a time is quicker than adding up each fight. */
export const SHEET_ROWS = 124;

/** What a histogram starts with. Among many groups, each gets less. */
const ROOM = 1024;

/** One variant's part of a sheet that has a row for each fight, and its distributions. */
export class Score {
  readonly columns: Columns;
  readonly durations = new Histogram(ROOM);
  /** For each duration, the number of the first fight that had it. */
  readonly examples = new Histogram(ROOM);
  /** For each group, how many members finished with each toll, and how many fell at each time. */
  readonly wounds: Histogram[];
  readonly falls: Histogram[];
  private rowStart = 0;

  /** @param cells The whole sheet, column after column. */
  constructor(
    variant: Variant,
    readonly cells: Float64Array,
    private readonly firstColumn: number,
  ) {
    this.columns = columnsOf(variant);
    const groups = groupsOf(variant);
    const histogram = (): Histogram => new Histogram(Math.ceil(ROOM / Math.sqrt(groups.length)));
    this.wounds = groups.map(histogram);
    this.falls = groups.map(histogram);
    this.turnTo(0);
  }

  turnTo(row: number): void {
    this.rowStart = this.firstColumn * SHEET_ROWS + row;
  }

  add(column: number, amount: number): void {
    this.addAt(this.cellOf(column), 0, amount);
  }

  /** For many figures of one subject, given the cell of its first column. */
  addAt(cell: number, stat: number, amount: number): void {
    const at = (cell + stat * SHEET_ROWS) | 0;
    this.cells[at] = plus(this.cells[at], amount);
  }

  /** Adds one of another's columns to one of its own, in every row. */
  addColumn(column: number, other: Score, from: number): void {
    const { cells } = this;
    const [target, source] = [this.firstColumn + column, other.firstColumn + from];
    for (let row = 0; row < SHEET_ROWS; row++) cells[target * SHEET_ROWS + row] += cells[source * SHEET_ROWS + row];
  }

  set(column: number, amount: number): void {
    this.cells[this.cellOf(column)] = amount;
  }

  read(column: number): number {
    return this.cells[this.cellOf(column)];
  }

  countDuration(duration: number, fight: number): void {
    if (this.durations.count(duration) === 0) this.examples.count(duration, fight);
  }

  cellOf(column: number): number {
    return (this.rowStart + Math.imul(column, SHEET_ROWS)) | 0;
  }
}

/** Variants and their scenes share a sheet, side by side. This is where each one's columns start, and then where the last ends. */
export function firstColumns(variants: Variant[]): number[] {
  const starts = [0];
  for (const variant of variants) starts.push(starts[starts.length - 1] + columnsOf(variant).count);
  return starts;
}

/** One for each of `partsOf` these variants. */
export function scoresFor(variants: Variant[]): Score[] {
  const parts = partsOf(variants);
  const starts = firstColumns(parts);
  const cells = new Float64Array(starts[parts.length] * SHEET_ROWS);
  return parts.map((part, i) => new Score(part, cells, starts[i]));
}
