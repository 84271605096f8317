import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { refuse } from '../game/problem.js';
import { shippedPath } from '../node/load.js';
import { note } from './output.js';

/** The build puts it beside this code. */
const JSON_SCHEMA = new URL('./scenario.schema.json', import.meta.url);

function starterFor(file: string): string {
  const yaml = readFileSync(shippedPath('starter'), 'utf8');
  return /\.json$/i.test(file)
    ? `${JSON.stringify({ $schema: JSON_SCHEMA, ...parse(yaml) }, null, 2)}\n`
    : `# yaml-language-server: $schema=${JSON_SCHEMA}\n${yaml}`;
}

export function init(file: string): void {
  const text = starterFor(file);
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    refuse(
      code === 'EEXIST'
        ? `"${file}" is there already. Give another name: unbowed init other.yaml`
        : `Can't write "${file}": ${message}`,
    );
  }
  note(`Wrote ${file}. Edit it, and then: unbowed run ${file.includes(' ') ? `"${file}"` : file}`);
}
