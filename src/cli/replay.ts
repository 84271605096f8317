import type { Command } from 'commander';
import { loadScenario } from '../node/load.js';
import { narrate } from '../report/replay/narrate.js';
import type { Replay } from '../run/replay.js';
import { replay } from '../study/replay.js';
import { count, formatOption, type ScenarioFlags, seedOption, withScenario } from './options.js';
import { print } from './output.js';

const FORMATS = {
  table: (replays: Replay[]) => replays.map(narrate).join('\n\n\n'),
  json: (replays: Replay[]) =>
    JSON.stringify(
      replays.map((one) => ({ ...one, variant: one.variant.name })),
      null,
      2,
    ),
};

export function addReplay(program: Command): void {
  withScenario(program.command('replay'))
    .description('tell one fight of a run, blow by blow, under each variant')
    .option('--fight <number>', 'which fight, from 1', count, 1)
    .addOption(seedOption())
    .addOption(formatOption(FORMATS))
    .action((path: string, flags: ScenarioFlags & { fight: number; seed: number; format: keyof typeof FORMATS }) => {
      print(FORMATS[flags.format](replay(loadScenario(path, flags), flags)));
    });
}
