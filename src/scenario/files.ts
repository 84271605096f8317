/** Reads a scenario's file, and those that it includes. */
import { atPlace, type Place, Problems, refuse, type Source } from '../game/problem.js';
import { catalogue, combine, type Library, withFile } from './library.js';
import { MOST } from './limits.js';
import { conform } from './read/conform.js';
import { isMapping, keyIn, placeOf } from './read/document.js';
import { toNumber } from './read/forms.js';
import { parse } from './read/parse.js';
import { FORMAT, type ScenarioFile, scenarioSchema } from './schema/scenario.js';

/** Finds the file that another includes. One file must always get one name. It throws an `InputError` if it can't. */
export type Includer = (path: string, from: Source) => Source;

export interface ReadFile {
  file: ScenarioFile;
  library: Library;
}

function readOne(source: Source, problems: Problems): ScenarioFile {
  const start: Place = { source, start: 0, end: 0 };
  if (source.text.length > MOST.fileBytes) refuse(`The file is larger than ${MOST.fileBytes} bytes.`, start);
  const document = parse(source, problems);
  if (!isMapping(document)) {
    refuse(
      `${document === null ? 'The file is empty' : "This isn't a scenario"}. "unbowed init" writes one to start from.`,
      start,
    );
  }
  // This comes first, since a newer file's other keys may be unknown here.
  const format = toNumber(document[keyIn(document, 'format') ?? 'format']);
  if (typeof format === 'number' && format > FORMAT) {
    refuse(
      `This file is in format ${format}, but this Unbowed reads up to ${FORMAT}. Upgrade Unbowed.`,
      placeOf(document, 'format'),
    );
  }
  return conform(document, scenarioSchema, { label: 'the file', place: start, problems }) ?? {};
}

export function readFiles(main: Source, includer: Includer, problems: Problems): ReadFile {
  const done = new Map<string, ReadFile>();

  function include(path: string, within: Source[], place?: Place): Library {
    const source = atPlace(place, () => includer(path, within[within.length - 1]));
    const names = within.map(({ name }) => name);
    if (names.includes(source.name))
      refuse(`"include" goes round in a circle: ${[...names, source.name].join(' → ')}.`, place);
    if (done.size + within.length >= MOST.files) refuse(`A scenario can have at most ${MOST.files} files.`, place);
    return (done.get(source.name) ?? read(source, within)).library;
  }

  function read(source: Source, within: Source[]): ReadFile {
    const file = readOne(source, problems);
    const paths = file.include ?? [];
    const unreadable = new Problems();
    const included = paths.reduce((library, path, i) => {
      const place = placeOf(paths, i);
      const clash = (name: string): void =>
        problems.add(`"${name}" is defined in this file and in one included before it. Rename one.`, place);
      const more = unreadable.attempt(() => include(path, [...within, source], place));
      return more ? combine(library, more, clash) : library;
    }, catalogue());
    // Without them, every name that they define would seem a mistake too.
    unreadable.stopIfAny();
    const result = { file, library: withFile(included, file, problems) };
    done.set(source.name, result);
    return result;
  }

  return read(main, []);
}
