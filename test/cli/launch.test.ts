import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, workspace } from '../support/cli.js';

/** Loaded into the command. It tells what V8 made of the bytecode that each chunk was offered. */
const WATCHER = `
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(code, options) {
      super(code, options);
      if (options.cachedData) console.error('bytecode', this.cachedDataRejected ? 'rejected' : 'taken', options.filename);
    }
  };`;

/** @param args What follows `node`. */
function watched(more, ...args) {
  const { folder, write } = workspace();
  write('watcher.cjs', WATCHER + more);
  const words = ['--require', './watcher.cjs', ...args];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
}

test("V8 takes the command's bytecode, and Vega's too in a run on threads", () => {
  const { status, stderr } = watched('', CLI, 'run', 'duel', '--fights', '60000');
  expect(status).toBe(0);
  expect(stderr).toMatch(/bytecode taken .*main\.cjs/);
  expect(stderr).toMatch(/bytecode taken .*svg-.*\.cjs/);
});

test("V8 takes the library's bytecode", () => {
  const { status, stderr } = watched('', '--import', pathToFileURL(resolve('dist/index.js')).href, '--eval', '0');
  expect(status).toBe(0);
  expect(stderr).toMatch(/bytecode taken .*library\.cjs/);
  expect(stderr).not.toMatch('rejected');
});

test('--help and the odds of a pool load no schema', () => {
  const schema = /bytecode taken .*scenario-.*\.cjs/;
  expect(watched('', CLI, 'check', 'duel').stderr).toMatch(schema);
  expect(watched('', CLI, '--help').stderr).not.toMatch(schema);
  expect(watched('', CLI, 'odds', 'pool').stderr).not.toMatch(schema);
});

test('another Node is offered no bytecode, and prints the same', () => {
  const other = watched("Object.defineProperty(process, 'version', { value: 'v99.0.0' });", CLI, 'check', 'duel');
  expect(other).toMatchObject({ status: 0, stderr: '', stdout: watched('', CLI, 'check', 'duel').stdout });
});
