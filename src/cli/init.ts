import { constants, copyFileSync } from 'node:fs';
import type { Command } from 'commander';
import { refuse } from '../game/problem.js';
import { shippedPath } from '../node/load.js';
import { note } from './output.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario to start from')
    .argument('[file]', 'where to write it', 'scenario.yaml')
    .action((file: string) => {
      try {
        copyFileSync(shippedPath('starter'), file, constants.COPYFILE_EXCL);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        refuse(
          code === 'EEXIST'
            ? `"${file}" is there already. Give another name: unbowed init other.yaml`
            : `Can't write "${file}": ${message}`,
        );
      }
      note(`Wrote ${file}. Edit it, and then: unbowed run ${file.includes(' ') ? `"${file}"` : file}`);
    });
}
