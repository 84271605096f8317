/**
 * Which parts of a variant its rules read. Whatever isn't named here counts as read, so a new setting is safe by
 * default. test/scenario/reads.test.ts holds this against the engine.
 */
import { type Combatant, isExtra, TRAITS, type Trait } from '../game/combatant.js';
import { usesTrack } from '../game/rules.js';
import { groupsOf, hasAid, hasScenes, someone, type Variant } from '../game/variant.js';

const when = <T>(holds: boolean, ...items: T[]): T[] => (holds ? items : []);

/** What decides the matter, besides the combatant herself. */
interface Setting {
  exalted: boolean;
  track: boolean;
  aid: boolean;
  knockdown: boolean;
  scenes: boolean;
  /** What any condition asks of anyone, such as `appearance`. A Charm's formulas are numbers by now. */
  asked: Set<string>;
}

function settingOf(variant: Variant): Setting {
  const { rules, sides } = variant;
  const names = JSON.stringify(variant).matchAll(/"(?:self|foe|patient)\.(\w+)"/g);
  return {
    exalted: rules.system === 'exalted',
    track: usesTrack(rules),
    aid: usesTrack(rules) && sides.some(hasAid),
    knockdown: rules.combat.knockdown,
    scenes: hasScenes(variant),
    asked: new Set([...names].map(([, name]) => name)),
  };
}

function traitsRead({ stats, weapon, tactics, charms }: Combatant, setting: Setting): Trait[] {
  const { exalted, track, aid, knockdown } = setting;
  const attackIsPrinted = stats.attack !== undefined && stats.parryDV !== undefined && charms.length === 0;
  return [
    ...when<Trait>(track, 'stamina', 'resistance', 'medicine'),
    ...when<Trait>(track && stats.damage === undefined, 'strength'),
    ...when<Trait>(aid, 'strength', 'perception', 'wits', 'dexterity'),
    ...when<Trait>(exalted, 'dexterity', 'dodge', weapon.ability),
    ...when<Trait>(exalted && !attackIsPrinted, 'specialty'),
    ...when<Trait>(exalted && stats.joinBattle === undefined, 'wits', 'awareness'),
    ...when<Trait>(exalted && knockdown, 'athletics'),
    ...when<Trait>(exalted && tactics.coordinate !== 0, 'charisma', 'war'),
  ];
}

function unreadOf(combatant: Combatant, setting: Setting): string[] {
  const { exalted, track, scenes, asked } = setting;
  const { charms, tactics, stats, qualities } = combatant;
  const read = traitsRead(combatant, setting);
  // A run of scenes reports her motes, and attuning an artifact takes some, whether or not she has Charms.
  const spends =
    scenes ||
    qualities.some(({ artifact }) => !exalted && artifact !== 'no') ||
    charms.length > 0 ||
    tactics.willpower !== 0 ||
    ['motes', 'motePool', 'willpower'].some((name) => asked.has(name));
  return [
    ...TRAITS.filter((trait) => !read.includes(trait) && !asked.has(trait)).map((trait) => `traits.${trait}`),
    ...when(!spends, 'willpower', 'virtues', 'motes', 'motesSpent', 'weapon.attune', 'armor.attune'),
    ...when(!spends && !track && !asked.has('essence'), 'essence'),
    'creation',
    ...when(exalted, 'qualities', 'specialMoves', 'durable', 'tactics.absorb', 'tactics.armorLikeAt'),
    ...when(exalted && tactics.flurry === 1 && charms.length === 0, 'weapon.rate'),
    ...when(!exalted, 'weapon.speed', 'weapon.rate', 'weapon.ability', 'stats.joinBattle'),
    ...when(!exalted, 'stats.attack', 'stats.dodgeDV', 'stats.parryDV'),
    ...when(!exalted || stats.attack !== undefined, 'weapon.accuracy'),
    ...when(!exalted || stats.parryDV !== undefined, 'weapon.defense'),
    ...when(!exalted || stats.dodgeDV !== undefined, 'armor.mobility'),
    ...when(!track || stats.damage !== undefined, 'weapon.damage'),
    ...when(!track, 'oxBody', 'health', 'weapon.overwhelming', 'stats.damage', 'stats.soak'),
    ...when(!track, 'armor.lethal', 'armor.bashing', 'armor.hardness', 'tactics.aid'),
  ];
}

export interface Unread {
  /** From the variant. */
  path: string;
  /** What it would take for it to be read. */
  why: string;
  /** It is for want of someone or something in the scenario, and not because of the rules. */
  byCast: boolean;
}

/** The settings that a variant doesn't read. */
export function unreadSettings(variant: Variant): Unread[] {
  const { exalted, track, aid, scenes } = settingOf(variant);
  const needing =
    (byCast: boolean) =>
    (isThere: boolean, why: string, ...paths: string[]): Unread[] =>
      isThere ? [] : paths.map((path) => ({ path: `rules.${path}`, why, byCast }));
  const [byRules, byCast] = [needing(false), needing(true)];
  const aTrack = 'rules with a health track';
  const hasOxBody = someone(variant, (one) => one.oxBody.length > 0 && !isExtra(one));
  const hasHero = someone(variant, (one) => !isExtra(one));
  return [
    ...byRules(!exalted, 'the PDQ rules', 'pdq'),
    ...byRules(false, '"unbowed check"', 'pdq.creation'),
    ...byRules(exalted, 'the Exalted rules', 'dice.attackTargetNumber', 'combat.stun', 'combat.knockdown', 'rest'),
    ...byRules(track, aTrack, 'dice', 'damage', 'health', 'bleeding', 'healing', 'aid'),
    ...when(!track, { path: 'limits.aftermath', why: aTrack, byCast: false }),
    ...byCast(aid, 'someone who gives first aid', 'aid'),
    ...byCast(scenes, 'scenes', 'healing', 'rest', 'pdq.sceneMods', 'pdq.recovery', 'pdq.motesPerHour'),
    ...byCast(scenes, 'scenes', 'pdq.manse', 'pdq.motivation', 'pdq.curse'),
    ...byCast(someone(variant, isExtra), 'an extra', 'health.extras', 'damage.extras'),
    ...byCast(hasHero, "someone who isn't an extra", 'health.levels', 'health.dying', 'health.multiplier'),
    ...byCast(hasOxBody, 'someone with Ox-Body', 'health.oxBodyMultiplier'),
  ];
}

function strike(holder: object | undefined, [key, ...rest]: string[]): void {
  if (holder === undefined) return;
  if (rest.length === 0) Reflect.deleteProperty(holder, key);
  else strike(Reflect.get(holder, key), rest);
}

/** All that a variant's rules read, as text. Two variants that agree in it play the very same fights. */
export function asRead(variant: Variant): string {
  const setting = settingOf(variant);
  const read: Variant = JSON.parse(JSON.stringify({ ...variant, name: '' }));
  for (const { combatant } of groupsOf(read))
    for (const path of unreadOf(combatant, setting)) strike(combatant, path.split('.'));
  for (const { path } of unreadSettings(variant)) strike(read, path.split('.'));
  return JSON.stringify(read);
}
