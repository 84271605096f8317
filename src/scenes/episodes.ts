/** What happens in the scenes that only the PDQ conversion has: hazards, tasks, the Great Curse and Motivations. */
import { GroupStat, SideStat } from '../fight/score.js';
import { isExalt, type Use } from '../game/combatant.js';
import { findName } from '../game/names.js';
import type { Scene } from '../game/scene.js';
import type { SceneVariant, Variant } from '../game/variant.js';
import { harmOf } from '../health/damage.js';
import { Basis } from '../pdq/basis.js';
import type { PdqFight } from '../pdq/fight.js';
import type { PdqFighter } from '../pdq/fighter.js';
import { defendsWith, hasUse, isDurable, isOwned, outranks } from '../pdq/qualities.js';
import { Reward } from '../pdq/rewards.js';
import { TrialRoll } from '../pdq/trial.js';
import type { Character } from './character.js';

export interface Episode {
  play(): void;
}

type Kind<K> = Scene & { kind: K };
/** What happens to one of those whom the scene is about, given one draw. */
type Part = (fighter: PdqFighter, draw: number) => void;

interface Setting {
  fight: PdqFight;
  variant: Variant;
  characters: Character[];
}

/** Her Qualities that have one of these names or uses. Toughness may be barred, unless another use counts. What is borrowed is attuned only for fights. */
function relevant(fighter: PdqFighter, names: string[], withToughness = true): Basis {
  const counts = (use: Use): boolean => findName(use, names) !== undefined && (withToughness || use !== 'toughness');
  const { sheet } = fighter.ranks.mods;
  const qualities = sheet.those(
    (quality) =>
      isOwned(quality) &&
      (quality.use.some(counts) ||
        (findName(quality.name, names) !== undefined &&
          (withToughness || !hasUse(quality, 'toughness') || defendsWith(quality, false)))),
  );
  return new Basis(fighter.combatant, sheet.rules, qualities);
}

function tally({ fight }: Setting, { column }: PdqFighter, passed: boolean): void {
  fight.score.add(column + GroupStat.trials, 1);
  fight.score.add(column + GroupStat.successes, +passed);
}

function hazard(scene: Kind<'hazard'>, setting: Setting): Part {
  const { fight, variant } = setting;
  const roll = new TrialRoll(fight, scene.targetNumber, variant.rules.pdq);
  const harm = harmOf(scene.failure ? 'bashing' : 'lethal');
  const resisting = fight.fighters.map((fighter) => {
    const { combatant } = fighter;
    const names = scene.poison && isExalt(combatant) ? [...scene.with, 'caste'] : scene.with;
    return relevant(fighter, names, scene.failure || isDurable(combatant));
  });
  return (fighter, draw) => {
    roll.open(fighter, resisting[fighter.index], draw);
    roll.strive();
    roll.tell(fighter, 'hazard');
    const amount = Math.max(0, roll.shortfall);
    tally(setting, fighter, amount === 0);
    fighter.damageTaken += amount;
    fight.harm(fighter, amount, harm);
    roll.close();
  };
}

function task(scene: Kind<'task'>, setting: Setting): Part {
  const { fight, variant } = setting;
  const { pdq } = variant.rules;
  const { score } = fight;
  const roll = new TrialRoll(fight, scene.targetNumber, pdq);
  const helping = fight.fighters.map((fighter) => relevant(fighter, scene.with));
  return (fighter, draw) => {
    const basis = helping[fighter.index];
    const mods = fighter.ranks.mods.by(pdq.sceneMods);
    const master = basis.qualities.find((place) => outranks(mods[place], scene.targetNumber, pdq));
    if (master === undefined) {
      roll.open(fighter, basis, draw);
      roll.strive();
      roll.tell(fighter, 'task');
      roll.close();
    } else if (fight.watched)
      fight.tell(fighter, { kind: 'outrank', quality: fighter.combatant.qualities[master].name });
    const passed = master !== undefined || roll.shortfall <= 0;
    tally(setting, fighter, passed);
    if (passed) score.set(score.columns.sides[fighter.side].column + SideStat.anySuccess, 1);
  };
}

function curse(scene: Kind<'curse'>, setting: Setting): Part {
  const { fight, variant, characters } = setting;
  const rules = variant.rules.pdq.curse;
  const roll = new TrialRoll(fight, scene.targetNumber, variant.rules.pdq);
  const resisting = fight.fighters.map((fighter) => relevant(fighter, scene.with));
  return (fighter, draw) => {
    const { reserves } = fighter.adept;
    if (!isExalt(fighter.combatant)) return;
    roll.open(fighter, resisting[fighter.index], draw);
    roll.bid.add('Great Curse', rules.mod);
    roll.tell(fighter, 'curse');
    tally(setting, fighter, roll.shortfall <= 0);
    if (roll.shortfall <= 0) return;
    reserves.limit += rules.limit;
    const breaks = reserves.limit >= rules.breaksAt;
    if (fight.watched) fight.tell(fighter, { kind: 'limit', limit: reserves.limit, breaks });
    if (!breaks) return;
    reserves.limit = rules.resetsTo;
    characters[fighter.index].breakLimit(fight.score, fighter.column);
  };
}

function motivation({ fight, variant }: Setting): Part {
  const { pdq } = variant.rules;
  const reward = Reward.forMotivation(pdq);
  return ({ column, combatant, adept }) => {
    fight.score.add(column + GroupStat.xp, pdq.motivation.xp);
    if (fight.watched) fight.tell(adept.fighter, { kind: 'motivation', xp: pdq.motivation.xp });
    reward.give(adept, pdq.motivation.motesPerEssence * combatant.essence, fight.fortune.skill);
  };
}

function partIn(scene: Scene, setting: Setting): Part | null {
  if (scene.kind === 'hazard') return hazard(scene, setting);
  if (scene.kind === 'task') return task(scene, setting);
  if (scene.kind === 'curse') return curse(scene, setting);
  return scene.kind === 'motivation' ? motivation(setting) : null;
}

export function episodeOf(fight: PdqFight, variant: SceneVariant, characters: Character[]): Episode | null {
  const { scene } = variant;
  const part = partIn(scene, { fight, variant, characters });
  const subjects = fight.fighters.filter(({ combatant, side }) => scene.who[side].includes(combatant.name));
  if (part === null) return null;
  return {
    play() {
      for (const fighter of subjects) {
        for (let time = 0; time < scene.times; time++) {
          // The fallen take their draws too, so that variants stay in step.
          const draw = fight.fortune.blows.draw();
          if (fighter.standing) part(fighter, draw);
        }
      }
    },
  };
}
