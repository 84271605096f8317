/** Bad input, and where it stands. */

export interface Source {
  /** A file's path, or the option that the text came from. */
  name: string;
  text: string;
}

/** A stretch of a source, as offsets into its text. */
export interface Place {
  source: Source;
  start: number;
  end: number;
}

export interface Problem {
  message: string;
  place?: Place;
}

export function wholeOf(name: string, text: string): Place {
  return { source: { name, text }, start: 0, end: text.length };
}

/** The line and column, both from 1, at which a place starts. */
export function positionOf({ source, start }: Place): { line: number; column: number } {
  const lines = source.text.slice(0, start).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function describeProblem({ message, place }: Problem): string {
  if (!place) return message;
  if (place.source.name.startsWith('--') || place.source.text === '') return `${place.source.name}: ${message}`;
  const { line, column } = positionOf(place);
  return `${place.source.name}:${line}:${column}: ${message}`;
}

/** Something that the user can mend. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(readonly problems: Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}

export function refuse(message: string, place?: Place): never {
  throw new InputError([{ message, place }]);
}

/** Runs a step that doesn't know where its input was written, and says so for it. */
export function atPlace<T>(place: Place | undefined, step: () => T): T {
  return placing(() => place, step);
}

/** What comes from the catalogue has no place, so its mistakes are shown where the user names it. */
export function orAtPlace<T>(place: Place | undefined, step: () => T): T {
  return placing((problem) => problem.place ?? place, step);
}

function placing<T>(placeOf: (problem: Problem) => Place | undefined, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.problems.map((problem) => ({ ...problem, place: placeOf(problem) })))
      : error;
  }
}

const MOST_PROBLEMS = 50;

/** Gathers mistakes, so that the user hears of them all at once. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  add(message: string, place?: Place): undefined {
    if (this.found.size < MOST_PROBLEMS)
      this.found.set(`${place?.source.name} ${place?.start} ${message}`, { message, place });
  }

  /** Runs a step, and keeps what it refuses for later. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message, place } of error.problems) this.add(message, place);
      return undefined;
    }
  }

  /** Runs a step on each item, and stops only after all have been tried. */
  map<T, U>(items: readonly T[], step: (item: T) => U): U[] {
    const results = items.map((item) => this.attempt(() => step(item)));
    this.stopIfAny();
    return results as U[];
  }

  /** Runs a step, and stops if it or anything before it went wrong. */
  require<T>(step: () => T): T {
    return this.map([step], (run) => run())[0];
  }

  stopIfAny(): void {
    const problems = [...this.found.values()];
    const files = problems.map(({ place }) => place?.source.name);
    const fileOf = ({ place }: Problem): number => files.indexOf(place?.source.name);
    problems.sort((a, b) => fileOf(a) - fileOf(b) || (a.place?.start ?? 0) - (b.place?.start ?? 0));
    if (problems.length > 0) throw new InputError(problems);
  }
}
