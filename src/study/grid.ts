/** Every combination of the values of some paths, each resolved to its variants. */
import { fold } from '../game/names.js';
import { InputError, Problems, refuse } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import { asRead } from '../scenario/reads.js';
import { editedVariants, type Scenario } from '../scenario/scenario.js';
import { type Axis, parseAxis, type ReadAxis, type Value } from './axis.js';
import { checkSize } from './limits.js';

/** The value of each path. */
export type Params = Record<string, Value>;

export interface Point {
  params: Params;
  variants: Variant[];
}

export function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([path, value]) => `${path}=${value}`)
    .join(', ');
}

/** Tells a point from the others. */
export function keyOf(params: Params): string {
  return JSON.stringify(Object.values(params));
}

/** Points are numbered with the last path changing fastest. Each is resolved when it is first needed. */
export class Grid {
  readonly size: number;
  private readonly read: ReadAxis[];
  private readonly resolved = new Map<number, Point>();

  constructor(
    private readonly scenario: Scenario,
    vary: string[] = [],
  ) {
    if (vary.length === 0) refuse('Say what to vary, as in --vary rules.health.multiplier=1..5.');
    this.read = new Problems().map(vary, parseAxis);
    const paths = this.read.map(({ path }) => fold(path));
    const repeat = this.read.find((_, i) => paths.indexOf(paths[i]) < i);
    if (repeat) refuse(`${repeat.path} is varied twice.`, repeat.place);
    this.size = this.strideOf(-1);
    checkSize(this.size, 'points', 'points', 'Take fewer values, or longer steps.');

    // Most mistakes are in one value, and are found here without waiting for the whole grid.
    this.read.forEach(({ values }, axis) => {
      for (let i = 0; i < values.length; i++) this.pointAt(i * this.strideOf(axis));
    });
    const idle = this.read.find((_, axis) => !this.matters(axis));
    if (idle) {
      const names = scenario.variants.map(({ name }) => name).join(', ');
      refuse(
        `Every value would give the same fights: no variant (${names}) reads ${idle.path} in this scenario, or another edit overrules it.`,
        idle.place,
      );
    }
  }

  get axes(): Axis[] {
    return this.read.map(({ path, values }) => ({ path, values }));
  }

  get points(): Point[] {
    return Array.from({ length: this.size }, (_, index) => this.pointAt(index));
  }

  /** The variants at both ends, so that a figure can be of someone whom only one end has. */
  get ends(): Variant[] {
    return [0, this.size - 1].flatMap((index) => this.pointAt(index).variants);
  }

  private strideOf(axis: number): number {
    return this.read.slice(axis + 1).reduce((stride, { values }) => stride * values.length, 1);
  }

  private stepOn(axis: number, index: number): number {
    return Math.floor(index / this.strideOf(axis)) % this.read[axis].values.length;
  }

  private pointAt(index: number): Point {
    return this.resolved.getOrInsertComputed(index, () => this.resolve(index));
  }

  private resolve(index: number): Point {
    const edits = this.read.map((axis, i) => axis.edits[this.stepOn(i, index)]);
    const params = Object.fromEntries(this.read.map(({ path, values }, i) => [path, values[this.stepOn(i, index)]]));
    try {
      return { params, variants: editedVariants(this.scenario, edits) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A value can make something wrong elsewhere, and then the place alone doesn't say which value it was.
      const problems = error.problems.map(({ message, place }) => ({
        place,
        message: place?.source.name === '--vary' ? message : `With ${describeParams(params)}: ${message}`,
      }));
      throw new InputError(problems);
    }
  }

  /** Whether a step along this axis changes what is read, anywhere on the grid. */
  private matters(axis: number): boolean {
    const readAt = (index: number): string => this.pointAt(index).variants.map(asRead).join();
    for (let index = 0; index < this.size; index++)
      if (this.stepOn(axis, index) > 0 && readAt(index) !== readAt(index - this.strideOf(axis))) return true;
    return false;
  }
}
