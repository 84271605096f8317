// Bundles the command, the library and the worker into dist/.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { writeBytecode } from './bytecode.mjs';
import { writeJsonSchema } from './json-schema.mjs';
import { buildPlayground } from './playground.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const define = { UNBOWED_VERSION: JSON.stringify(version) };

// Libraries are bundled, which halves the time that they take to load. These few stay apart.
const external = ['piscina', 'cli-progress', '@babel/code-frame', 'bullmq', 'ioredis'];
const alias = {
  // Vega draws only SVG here, so it needn't look for a native canvas.
  'vega-canvas': resolve('node_modules/vega-canvas/build/vega-canvas.browser.js'),
  // Its build for Node can't be pruned, and looks in the environment at every token.
  yaml: resolve('node_modules/yaml/browser/index.js'),
};
const bundle = (input, output = {}) => ({
  input,
  external,
  platform: 'node',
  resolve: { alias },
  transform: { define },
  output: { dir: 'dist', ...output },
});

// What chunks.ts loads. It has no `import()` to offer, so a package that stays apart is loaded by `require`.
const forChunks = {
  format: 'cjs',
  dynamicImportInCjs: false,
  externalLiveBindings: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
  // Less to read. Compressing would turn constants into variables.
  minify: { compress: false, mangle: { keepNames: true } },
  charset: 'ascii',
  comments: false,
};

// Only `npm run studies` needs these, and the package leaves them out.
const studies = process.argv.includes('--with-studies') ? [bundle({ studies: 'scripts/studies/main.ts' })] : [];

rmSync('dist', { recursive: true, force: true });
const results = await build([
  bundle({ main: 'src/cli/main.ts', library: 'src/index.ts' }, forChunks),
  bundle({ cli: 'src/cli/launch.ts', chunks: 'src/node/chunks.ts' }, { format: 'cjs', entryFileNames: '[name].cjs' }),
  // On its own, so that a thread loads the engine and nothing else.
  bundle({ worker: 'src/node/worker.ts' }),
  ...studies,
]);
// The library is the command's chunks, behind an ES module.
const { exports } = results[0].output.find(({ name }) => name === 'library');
writeFileSync(
  'dist/index.js',
  `import { load } from './chunks.cjs';\nexport const { ${exports.join(', ')} } = load('./library.cjs');\n`,
);
await writeJsonSchema('dist/scenario.schema.json');
writeBytecode();
results.push(...(await buildPlayground(define)));

const modules = results.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds));
const packages = new Set(
  modules.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0] ?? []),
);
const notices = [...packages].map((folder) => {
  const licence = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  // A few packages only name their licence.
  const text = licence
    ? readFileSync(`${folder}/${licence}`, 'utf8')
    : `${license} licence. By ${author?.name ?? author}.\n`;
  return `${name}\n\n${text}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
