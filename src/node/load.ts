/** Scenarios on disk. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { findName, suggest } from '../game/names.js';
import { refuse, type Source } from '../game/problem.js';
import { MOST } from '../scenario/limits.js';
import { parseScenario, type Scenario, type ScenarioOptions } from '../scenario/scenario.js';

const SHIPPED = resolve(import.meta.dirname, '../scenarios');

function scenariosIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory()
    ? readdirSync(folder).filter((file) => /\.(ya?ml|json)$/i.test(file))
    : [];
}

export function shippedScenarios(): string[] {
  return scenariosIn(SHIPPED).map((file) => basename(file, '.yaml'));
}

export function shippedPath(name: string): string {
  return resolve(SHIPPED, `${name}.yaml`);
}

/** A file's path, or if there is no such file, that of the shipped scenario of this name. */
export function locate(pathOrName: string): string {
  const isFile = existsSync(pathOrName) && !statSync(pathOrName).isDirectory();
  const shipped = isFile ? undefined : findName(pathOrName, shippedScenarios());
  return shipped ? shippedPath(shipped) : pathOrName;
}

export function readSource(path: string, alternatives: string[] = []): Source {
  if (!existsSync(path)) {
    const guess = suggest(basename(path), [...scenariosIn(dirname(path)), ...alternatives]);
    refuse(`There is no file "${path}". ${guess.endsWith('?') ? guess : ''}`.trim());
  }
  const stats = statSync(path);
  if (stats.isDirectory()) refuse(`"${path}" is a folder, not a file.`);
  if (stats.size > MOST.fileBytes) refuse(`"${path}" is larger than ${MOST.fileBytes} bytes.`);
  try {
    const name = stats.isFile() ? relative('.', realpathSync(path)) : path;
    return { name, text: legacyHookDecode(readFileSync(path)) };
  } catch (error) {
    return refuse(`Can't read "${path}": ${(error as Error).message}`);
  }
}

export function readIncluded(path: string, from: Source): Source {
  return readSource(relative('.', resolve(dirname(from.name), path.replaceAll('\\', '/'))));
}

/** Reads a scenario file, or a shipped scenario by its name. Whatever is wrong is thrown as one `InputError`. */
export function loadScenario(pathOrName: string, options: Omit<ScenarioOptions, 'includer'> = {}): Scenario {
  return parseScenario(readSource(locate(pathOrName), shippedScenarios()), { ...options, includer: readIncluded });
}
