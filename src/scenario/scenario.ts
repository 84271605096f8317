import { findName, suggest } from '../game/names.js';
import { type Place, type Problem, Problems, refuse, type Source, wholeOf } from '../game/problem.js';
import { recent } from '../game/recent.js';
import type { Rules } from '../game/rules.js';
import { PLAIN_LIMITS, type Variant } from '../game/variant.js';
import { applyEdit, type Edit, parseEdit, rootOf } from './edit.js';
import { type Includer, type ReadFile, readFiles } from './files.js';
import { catalogue } from './library.js';
import { MOST } from './limits.js';
import { lookUp } from './lineage.js';
import { takeName } from './path.js';
import { emptyMapping, keysOf, overlay, placeOf, placesOf, put } from './read/document.js';
import { checkNames } from './references.js';
import { type Listed, listedIn, type RuleSet } from './rule-sets.js';
import { type Draft, draftSchema } from './schema/scenario.js';
import { unreadIn } from './unread.js';
import { resolveVariant } from './variant.js';

export interface WrittenGoal {
  text: string;
  /** The one variant that it binds, if not all. */
  variant?: string;
  place?: Place;
}

export interface Scenario {
  name: string;
  /** The first is the baseline. */
  variants: Variant[];
  goals: WrittenGoal[];
  /** The combatants whom its files define, whether or not they fight. */
  roster: string[];
  /** A variant's draft, with more edits after those of `set`. No file is read again. */
  draft(variant: string, more?: Edit[]): Draft;
  /** A warning for each setting in its files or edits that no variant reads. @param more A study's own variants. */
  unread(more?: Variant[]): Problem[];
}

export interface ScenarioOptions {
  /** The scenario's variants or any presets, by name, in place of those that it lists. */
  rules?: string[];
  /** Edits, each `PATH=VALUE`. */
  set?: string[];
  /** Finds included files. Without it, `include` is refused. */
  includer?: Includer;
  /** For a league: a file with no `sides` gets one, with its whole roster on it. */
  sidesOptional?: boolean;
}

export const DEFAULT_RULES: Listed[] = [{ name: 'core' }, { name: 'rocket-tag' }];

/** The keys of the listed rule sets. */
function variantNames(listed: Listed[], { library }: ReadFile): string[] {
  if (listed.length > MOST.variants)
    refuse(`A scenario can have at most ${MOST.variants} variants.`, listed[MOST.variants].place);
  const names = new Problems().map(listed, ({ name, place }) => lookUp(library.rules, name, 'rule set', place));
  const repeat = names.findIndex((name, i) => names.indexOf(name) < i);
  return repeat < 0 ? names : refuse(`"${names[repeat]}" is listed twice.`, listed[repeat].place);
}

/** An edit as it applies to one variant. `variants.NAME.…` applies to that one alone. */
function editFor(variant: string, edit: Edit, known: string[]): Edit[] {
  if (rootOf(edit) !== 'variants') return [edit];
  const [head = '', ...rest] = edit.path.slice(1);
  const among = emptyMapping();
  for (const name of known) put(among, name, true, {});
  const [name, path] =
    head === '*'
      ? [variant, rest]
      : (takeName([head, ...rest], among) ??
        refuse(`There is no variant "${head}". ${suggest(head, known)}`, edit.place));
  const isWholePath = findName(path[0] ?? '', Object.keys(draftSchema.shape));
  return name === variant ? [{ ...edit, path: isWholePath ? path : ['rules', ...path] }] : [];
}

// Neighbouring points of a study have their first edits in common, and so share all that those make.
const unedited = recent(
  8,
  ({ file, library }: ReadFile, { rules }: RuleSet): Draft => ({
    ...library,
    rules,
    sides: file.sides ?? {},
    ambush: file.ambush ?? [],
    scenes: file.scenes ?? {},
    limits: overlay(PLAIN_LIMITS as Draft['limits'], file.limits ?? {}),
  }),
);
const edited = recent(64, applyEdit);

function draftOf(name: string, read: ReadFile, edits: Edit[], known: string[]): Draft {
  const ruleSet = read.library.rules[name];
  // The user's edits change the scenario that a variant's own `set` starts from, but overrule its settings.
  const shared = edits.filter((edit) => rootOf(edit) !== 'variants');
  const own = edits.filter((edit) => rootOf(edit) === 'variants').flatMap((edit) => editFor(name, edit, known));
  // A preset's edits, which have no place in any file, are part of the catalogue that the user starts from.
  const [preset, variants] = [ruleSet.edits.filter(({ place }) => !place), ruleSet.edits.filter(({ place }) => place)];
  const all = [...preset, ...shared, ...variants, ...own];
  // Rules and sides come first, since they decide what a default is and whom a `*` stands for.
  const stage = (edit: Edit): number => ['sides', 'rules'].indexOf(rootOf(edit));
  return all
    .toSorted((a, b) => stage(b) - stage(a))
    .reduce((draft, edit) => edited(draft, edit), unedited(read, ruleSet));
}

function goalsOf({ goals = [] }: ReadFile['file'], known: string[]): WrittenGoal[] {
  return goals.flatMap((goal, i): WrittenGoal[] => {
    if (typeof goal === 'string') return [{ text: goal, place: placeOf(goals, i) }];
    return keysOf(goal).flatMap((name) => {
      const variant =
        findName(name, known) ??
        refuse(`There is no variant "${name}". ${suggest(name, known)}`, placesOf(goal, name).key);
      return goal[name].map((text, j) => ({ text, variant, place: placeOf(goal[name], j) }));
    });
  });
}

/** Reads a scenario from its text. Whatever is wrong with it is thrown as one `InputError`. */
export function parseScenario(source: Source, options: ScenarioOptions = {}): Scenario {
  const { includer = () => refuse("Files can't be included here.") } = options;
  const problems = new Problems();
  const read = problems.require(() => {
    const files = readFiles(source, includer, problems);
    checkNames(files, problems);
    return files;
  });
  const edits = problems.map(options.set ?? [], (text) => parseEdit(text));
  const { file, library } = read;
  const stock = new Set(Object.values(catalogue().combatants));
  const roster = keysOf(library.combatants).filter((name) => !stock.has(library.combatants[name]));
  if (options.sidesOptional && roster.length > 0)
    file.sides ??= { everyone: Object.fromEntries(roster.map((name) => [name, 1])) };

  const listed = variantNames(file.rules?.length ? listedIn(file.rules) : DEFAULT_RULES, read);
  const place = wholeOf('--rules', options.rules?.join() ?? '');
  const chosen = options.rules?.length
    ? variantNames(
        options.rules.map((name) => ({ name, place })),
        read,
      )
    : listed;
  const sidesPlace = placesOf(file, 'sides').key ?? { source, start: 0, end: 0 };
  const draft: Scenario['draft'] = (name, more = []) => draftOf(name, read, [...edits, ...more], chosen);
  const variants = problems.map(chosen, (name) => resolveVariant(name, draft(name), sidesPlace));

  function unread(more: Variant[] = []): Problem[] {
    const played = variants.map((variant) => {
      const { rules, limits } = draft(variant.name);
      return { settings: { rules, limits }, variants: [variant, ...more.filter(({ name }) => name === variant.name)] };
    });
    const others = keysOf(library.rules)
      .filter((name) => !chosen.includes(name))
      .map((name) => {
        const { rules } = library.rules[name];
        const limits = listed.includes(name) ? file.limits : undefined;
        return { settings: { rules, limits }, variants: [{ ...variants[0], rules: rules as Rules }] };
      });
    return unreadIn(played, others, (place) => [source.name, '--set'].includes(place.source.name));
  }

  return {
    name: file.name ?? source.name.replace(/^.*[\\/]|\.[^.]*$/g, ''),
    variants,
    goals: goalsOf(file, [...listed, ...chosen]),
    roster,
    draft,
    unread,
  };
}

/** A scenario's variants, as they are after more edits. */
export function editedVariants({ variants, draft }: Scenario, more: Edit[]): Variant[] {
  return new Problems().map(variants, ({ name }) => resolveVariant(name, draft(name, more)));
}
