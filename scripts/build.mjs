// Bundles the command, the library and the worker into dist/.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

// Libraries that every command needs are bundled, which halves the time to start. These load only when used.
const external = ['piscina', 'vega', 'vega-lite', 'cli-progress', '@babel/code-frame'];
const bundle = (input) => ({
  input,
  external,
  platform: 'node',
  transform: { define: { UNBOWED_VERSION: JSON.stringify(version) } },
  output: { dir: 'dist' },
});

rmSync('dist', { recursive: true, force: true });
const results = await build([
  bundle({ cli: 'src/cli/main.ts', index: 'src/index.ts' }),
  // On its own, so that a thread loads the engine and nothing else.
  bundle({ worker: 'src/node/worker.ts' }),
]);

const modules = results.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds));
const packages = new Set(
  modules.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0] ?? []),
);
const notices = [...packages].map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
