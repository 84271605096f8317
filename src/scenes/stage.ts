import type { Adept } from '../charms/adept.js';
import type { Extension } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import { FightStat } from '../fight/score.js';
import type { SceneVariant } from '../game/variant.js';
import { PdqFight } from '../pdq/fight.js';
import { type Character, recordState } from './character.js';
import { type Episode, episodeOf } from './episodes.js';
import { Recovery } from './recovery.js';
import type { SystemFight } from './systems.js';

const isDown = ({ health }: Fighter): boolean => health.down;

/**
 * One scene. Every kind is played as a fight, which brings bleeding, first aid and a score sheet with it. In those
 * that aren't fights, nobody acts.
 */
export class Stage implements Extension {
  readonly isFight: boolean;
  private readonly adepts: Adept[];
  /** For each of its sides, whether the latest playing left nobody standing. */
  readonly beaten: boolean[];
  private readonly episode: Episode | null;
  private readonly recovery: Recovery;
  private readonly canBeat: boolean;
  private readonly sides: Fighter[][];
  /** By fighter: the scene is about her. */
  private readonly recovers: boolean[];

  /** @param characters By fighter. */
  constructor(
    readonly fight: SystemFight,
    variant: SceneVariant,
    readonly characters: Character[],
  ) {
    const { scene, sides } = variant;
    this.adepts = fight.subtleties?.company.adepts ?? [];
    this.beaten = sides.map(() => false);
    const fighters: readonly Fighter[] = fight.fighters;
    this.sides = sides.map((_, side) => fighters.filter((fighter) => fighter.side === side));
    this.recovers = fighters.map(({ combatant, side }) => scene.who[side].includes(combatant.name));
    this.isFight = scene.kind === 'fight';
    this.canBeat = this.isFight || scene.kind === 'hazard';
    this.episode = fight instanceof PdqFight ? episodeOf(fight, variant, characters) : null;
    this.recovery = new Recovery(fight, this.adepts, variant);
    fight.extend(this);
  }

  /** Those of a side that the run never came to are as they would have begun. */
  standBy(side: number): void {
    for (const adept of this.adepts) {
      if (adept.fighter.side !== side) continue;
      adept.reset();
      adept.fighter.reset();
      this.enter(adept.fighter);
    }
  }

  enter({ index }: Fighter): void {
    this.characters[index].enterAs(this.adepts[index]);
  }

  open(): void {
    this.episode?.play();
  }

  close(): void {
    const { beaten, fight } = this;
    for (let side = 0; side < beaten.length; side++) beaten[side] = this.canBeat && fight.field.standingOn(side) === 0;
  }

  record(): void {
    const { adepts, characters, fight } = this;
    this.recovery.prepare();
    fight.score.add(FightStat.reached, 1);
    for (let i = 0; i < adepts.length; i++) {
      const { side, column } = adepts[i].fighter;
      if (this.beaten[side] === false && this.recovers[i] === true) this.recovery.grant(adepts[i], characters[i]);
      characters[i].elapsed = fight.tick + 1;
      recordState(fight.score, column, adepts[i]);
    }
    // Those who won may all have bled until they fell.
    for (let side = 0; side < this.beaten.length; side++) this.beaten[side] ||= this.sides[side].every(isDown);
  }
}
