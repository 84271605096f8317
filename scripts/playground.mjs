// Bundles the playground into dist/playground/. `unbowed play` adds its index.html.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { parse } from 'yaml';

const FIRST = 'duel.yaml';
/** Later ones overrule earlier ones. */
const STYLES = ['base', 'frame', 'controls', 'board', 'views', 'dialogs', 'phone'];

function gallery() {
  const names = readdirSync('scenarios').filter((name) => name.endsWith('.yaml') && name !== FIRST);
  return [FIRST, ...names].map((name) => {
    const text = readFileSync(`scenarios/${name}`, 'utf8');
    const { name: title, rules, scenes } = parse(text);
    // Its opening comment, less what is said there to those at a command line.
    const comment = /^(#.*\n)*/.exec(text)[0].replace(/^# */gm, '').replaceAll('\n', ' ');
    const blurb = comment.split(/(?<=[.?] )/).filter((sentence) => !/unbowed [a-z]|--/.test(sentence));
    const tags = [...rules.map((rule) => rule.name ?? rule), ...(scenes ? [`${scenes.length} scenes`] : [])];
    return { name, text, title, blurb: blurb.join('').trim(), tags };
  });
}

/** The module `unbowed:built`, which exports these constants. */
function builtIn(constants) {
  const filter = { id: /^unbowed:built$/ };
  return {
    name: 'built-in',
    resolveId: { filter, handler: (id) => id },
    load: { filter, handler: () => ({ code: JSON.stringify(constants), moduleType: 'json' }) },
  };
}

/** Returns what was bundled. @param define The constants that the build fills in. */
export async function buildPlayground(define) {
  const results = [];
  async function bundle(input, constants = {}) {
    const result = await build({
      input: `src/playground/${input}`,
      platform: 'browser',
      tsconfig: 'src/playground/tsconfig.json',
      // Some libraries' builds for browsers need a document, which a worker lacks.
      resolve: { conditionNames: ['worker', 'browser', 'import', 'default'] },
      transform: { define },
      plugins: [builtIn(constants)],
      // A plain script, unlike a module, also runs from a file that is opened with no server.
      output: { format: 'iife', codeSplitting: false, minify: true },
      write: false,
    });
    results.push(result);
    return result.output[0].code;
  }

  const FIGHTS = await bundle('workers/fights.ts');
  const [DESK, PAINTER] = await Promise.all([bundle('workers/desk.ts', { FIGHTS }), bundle('workers/painter.ts')]);
  const script = await bundle('page/main.tsx', { DESK, PAINTER, GALLERY: gallery() });
  mkdirSync('dist/playground', { recursive: true });
  writeFileSync('dist/playground/playground.js', script);
  writeFileSync(
    'dist/playground/playground.css',
    STYLES.map((name) => readFileSync(`src/playground/style/${name}.css`, 'utf8')).join('\n'),
  );
  return results;
}
