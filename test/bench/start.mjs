/** What is over in a moment, and so is mostly starting. */
import { match } from 'node:assert';
import { join } from 'node:path';
import { DUEL, median, scratch, show, timed, times, unbowed } from './measure.mjs';
import { checkSame, viaLibrary } from './played.mjs';
import { tries } from './settings.mjs';

const RUN = ['run', DUEL, '--fights', 10_000];
const ofDuel = (name, options) => ({ name, path: DUEL, ...options });

/** A label, the command, and the library's call. Both say the given words, or else they give the same JSON. */
const STARTS = [
  ['--help', ['--help'], null, /Usage: unbowed/],
  ['check', ['check', DUEL], ofDuel('sheetsOf'), /dawn/],
  ['odds pool', ['odds', 'pool'], { name: 'poolOdds' }],
  ['odds task', ['odds', 'task', 'qualities'], { name: 'taskOdds', path: 'qualities' }],
  ['odds attack', ['odds', 'attack', DUEL], ofDuel('attackOdds')],
  ['odds bleed', ['odds', 'bleed', DUEL], ofDuel('bleedOdds')],
  ['replay', ['replay', DUEL], ofDuel('narrate', { fight: 1 }), /dawn/],
  ['run of 10,000 duels', [...RUN, '--no-report'], ofDuel('run', { fights: 10_000 })],
  [
    'the same, with its report',
    [...RUN, '--out', join(scratch, 'report')],
    ofDuel('report', { fights: 10_000 }),
    /report/,
  ],
];

const againstEmpty = (start) =>
  times(median(3 * tries, () => start().seconds / timed(process.execPath, ['-e', '0']).seconds));

export function start() {
  show('Time against an empty Node start', 'command', 'library');
  for (const [label, args, call, words] of STARTS) {
    const ways = [() => unbowed(...args), ...(call ? [() => timed(process.execPath, viaLibrary(call))] : [])];
    if (words) for (const { stdout, stderr } of ways.map((way) => way())) match(stdout + stderr, words);
    else checkSame(JSON.parse(unbowed(...args, '--format', 'json').stdout), JSON.parse(ways[1]().stdout), label);
    show(label, ...ways.map(againstEmpty));
  }
}
