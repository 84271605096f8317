// npm runs this after installing a clone, and before packing it or installing it from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 'ignore', 'inherit'] });

// `npm install -g .` in a fresh clone leaves out the tools that the build needs.
if (!existsSync('node_modules/typescript')) run('npm ci --global=false --prefix . --include=dev --ignore-scripts');
run('node scripts/build.mjs');
run('node node_modules/typescript/bin/tsc');
