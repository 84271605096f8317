/** From scenes as they are written to those that the engine meets. */
import { type Rank, USES } from '../game/combatant.js';
import { findName, suggest } from '../game/names.js';
import { type Place, Problems, refuse } from '../game/problem.js';
import type { Rules } from '../game/rules.js';
import type { Happenstance, Scene, Trial } from '../game/scene.js';
import type { Side } from '../game/variant.js';
import { hasUse, modOf } from '../pdq/qualities.js';
import { MOST } from './limits.js';
import { keysOf, type Mapping, placeOf, placesOf } from './read/document.js';
import { SCENE_KINDS, type SceneEntry } from './schema/scene.js';

type Kind = Scene['kind'];

/** The keys that each kind may have beside its own. */
const KEYS: Record<Kind, (keyof SceneEntry)[]> = {
  fight: ['ambush', 'recovery'],
  rest: ['who', 'activity', 'inManse', 'recovery'],
  hazard: ['who', 'with', 'harm', 'poison', 'times', 'recovery'],
  task: ['who', 'with', 'times'],
  curse: ['who', 'with', 'times'],
  motivation: ['times'],
};

function kindOf(entry: SceneEntry, { system }: Rules, place?: Place): Kind {
  const [kind, other] = SCENE_KINDS.filter((one) => one in entry);
  if (kind === undefined) refuse(`A scene needs one of: ${SCENE_KINDS.join(', ')}.`, place);
  if (other) refuse(`A scene can't be both a ${kind} and a ${other}. Make them two.`, placesOf(entry, other).key);
  const stray = keysOf(entry).find((key) => key !== kind && !KEYS[kind].includes(key as keyof SceneEntry));
  if (stray) refuse(`A ${kind} has no "${stray}". It can have: ${KEYS[kind].join(', ')}.`, placesOf(entry, stray).key);
  if (system === 'exalted' && kind !== 'fight' && kind !== 'rest')
    refuse(`Only the PDQ rules play a ${kind}, and one of the rule sets is Exalted.`, placesOf(entry, kind).key);
  if (system === 'pdq' && entry.ambush?.length)
    refuse('Only the Exalted rules play an ambush.', placeOf(entry, 'ambush'));
  return kind;
}

function lookUpAll(names: string[], among: string[], what: string): string[] {
  const found = names.map(
    (name, i) =>
      findName(name, among) ?? refuse(`There is no ${what} "${name}". ${suggest(name, among)}`, placeOf(names, i)),
  );
  return [...new Set(found)];
}

const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
const membersOf = ({ groups }: Side): string[] => namesOf(groups.map(({ combatant }) => combatant));

/** A side's name stands for all its members. Those that aren't fights are about the first side, unless they say. */
function castOf(entry: SceneEntry, kind: Kind, sides: Side[]): Pick<Scene, 'sides' | 'who'> {
  const listed = entry.fight ?? entry.motivation ?? entry.who ?? [sides[0].name];
  if (listed.length === 0) refuse('Name at least one side here.', placeOf(entry, 'who') ?? placeOf(entry, kind));
  const bySide = kind === 'fight' || kind === 'rest';
  const among = [...namesOf(sides), ...(bySide ? [] : sides.flatMap(membersOf))];
  const who = lookUpAll(listed, [...new Set(among)], bySide ? 'side' : 'side or combatant on one called');
  if (kind === 'fight' && who.length < 2) refuse('A fight needs two sides or more.', placeOf(entry, 'fight'));
  const isSide = (name: string): boolean => namesOf(sides).includes(name);
  const present = sides.filter((side) =>
    who.some((name) => (isSide(name) ? name === side.name : membersOf(side).includes(name))),
  );
  return {
    sides: namesOf(present),
    who: present.map((side) =>
      membersOf(side).filter((member) => who.includes(side.name) || (who.includes(member) && !isSide(member))),
    ),
  };
}

function targetNumberOf(difficulty: number | Rank | 'tell' | 'shifted-tell', { pdq }: Rules, place?: Place): number {
  if (typeof difficulty === 'number') return difficulty;
  if (difficulty === 'tell' || difficulty === 'shifted-tell')
    return difficulty === 'tell' ? pdq.tell.natural : pdq.tell.shifted;
  if (modOf(difficulty) > modOf(pdq.topRank)) refuse(`One of the rule sets has no rank above ${pdq.topRank}.`, place);
  return pdq.targetNumber + modOf(difficulty);
}

function happenstanceOf(entry: SceneEntry, kind: Kind, present: Side[], rules: Rules): Happenstance {
  const qualities = present.flatMap(({ groups }) => groups.flatMap(({ combatant }) => combatant.qualities));
  const trial = (usual: string[]): Trial => ({
    targetNumber: targetNumberOf(entry.hazard ?? entry.task ?? entry.curse ?? 0, rules, placeOf(entry, kind)),
    with: lookUpAll(
      entry.with ?? usual,
      [...new Set([...namesOf(qualities), ...USES])],
      'use, or Quality of anyone here, called',
    ),
  });
  switch (kind) {
    case 'fight':
      return { kind, ambush: lookUpAll(entry.ambush ?? [], namesOf(present), 'side in this fight called') };
    case 'rest':
      if (entry.inManse && !qualities.some((quality) => hasUse(quality, 'manse')))
        refuse('Nobody here has a Quality with "use: manse".', placeOf(entry, 'inManse'));
      return { kind, hours: entry.rest ?? 0, activity: entry.activity ?? 'resting', inManse: entry.inManse ?? false };
    case 'hazard':
      return { kind, ...trial(['toughness']), failure: entry.harm === 'failure', poison: entry.poison ?? false };
    case 'motivation':
      return { kind };
    default:
      return { kind, ...trial([]) };
  }
}

function resolveScene(name: string, entry: SceneEntry, sides: Side[], rules: Rules, place?: Place): Scene {
  const kind = kindOf(entry, rules, place);
  const cast = castOf(entry, kind, sides);
  const present = sides.filter((side) => cast.sides.includes(side.name));
  const recovery = entry.recovery ?? (KEYS[kind].includes('recovery') ? 'usual' : 'none');
  return { name, ...happenstanceOf(entry, kind, present, rules), ...cast, times: entry.times ?? 1, recovery };
}

/** @param written Where the scenario lists its sides. */
export function resolveScenes(entries: Mapping<SceneEntry>, sides: Side[], rules: Rules, written: Mapping): Scene[] {
  const names = keysOf(entries);
  const placeAt = (name: string): Place | undefined => placesOf(entries, name).key;
  if (names.length > MOST.scenes)
    refuse(`A scenario can have at most ${MOST.scenes} scenes.`, placeAt(names[MOST.scenes]));
  const scenes = new Problems().map(names, (name) => resolveScene(name, entries[name], sides, rules, placeAt(name)));
  const absent = sides.find(({ name }) => scenes.length > 0 && !scenes.some((scene) => scene.sides.includes(name)));
  return absent ? refuse(`The side "${absent.name}" is in no scene.`, placesOf(written, absent.name).key) : scenes;
}
