import { loadScenario } from '../node/load.js';
import { narrate } from '../report/replay/narrate.js';
import type { Replay } from '../run/replay.js';
import { replay as replaysOf } from '../study/replay.js';
import type { ScenarioFlags } from './options.js';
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

export function replay(
  path: string,
  flags: ScenarioFlags & { fight: number; seed: number; format: keyof typeof FORMATS },
): void {
  print(FORMATS[flags.format](replaysOf(loadScenario(path, flags), flags)));
}
