import { dirname, relative } from 'node:path';
import { InputError, refuse, type Source } from '../game/problem.js';
import { ReportFolder } from '../node/folder.js';
import { locate, readIncluded, readSource, shippedScenarios } from '../node/load.js';
import { serve, siteFiles } from '../node/serve.js';
import type { Script } from '../playground/script.js';
import { parseScenario } from '../scenario/scenario.js';
import { USUAL_PORT } from './options.js';
import { note, print } from './output.js';

/** A scenario and the files that it includes. They are named from its folder, since the page may be published. */
function scriptOf(pathOrName: string): Script {
  const main = readSource(locate(pathOrName), shippedScenarios());
  const local = ({ name, text }: Source): Source => ({ name: relative(dirname(main.name), name), text });
  const included: Script['included'] = [];
  parseScenario(main, {
    includer(path, from) {
      const source = readIncluded(path, from);
      included.push({ path, from: local(from).name, source: local(source) });
      return source;
    },
  });
  return { ...local(main), included };
}

function writeSite(folder: string, files: Map<string, string>): void {
  try {
    new ReportFolder(folder, [...files.keys()], folder).write(files);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(error.message.replace('the report', 'the playground').replace(/--out\.$/, '--export.'));
  }
}

export async function play(
  path: string | undefined,
  flags: { port?: number; open: boolean; export?: string },
): Promise<void> {
  const start = path === undefined ? undefined : scriptOf(path);
  if (flags.export !== undefined) {
    writeSite(flags.export, siteFiles(start));
    return note(`The playground is in ${flags.export}. Open its index.html, or put the folder on any static host.`);
  }
  const address = await serve(flags.port ?? USUAL_PORT, start).catch((error: Error) =>
    flags.port === undefined
      ? serve(0, start)
      : refuse(`Can't serve on port ${flags.port}: ${error.message}. Choose another with --port.`),
  );
  print(address);
  note('The playground is at that address, for this computer only. Ctrl-C stops it.');
  if (flags.open) await (await import('open')).default(address).catch(() => note('Open it in your browser.'));
}
