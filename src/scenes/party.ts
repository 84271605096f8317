import { GroupStat, type Score, SideStat } from '../fight/score.js';
import { usesTrack } from '../game/rules.js';
import type { Variant } from '../game/variant.js';
import { Character, recordState } from './character.js';
import type { Stage } from './stage.js';

/** Of a whole run, these are the sums over its scenes. Only a fight has attacks. */
const ADDED_IN_PEACE = [GroupStat.damageTaken, GroupStat.motesSpent, GroupStat.willpowerSpent, GroupStat.xp];
const ADDED = [
  ...ADDED_IN_PEACE,
  GroupStat.attacks,
  GroupStat.hits,
  GroupStat.hitsTaken,
  GroupStat.damageDealt,
  GroupStat.endsInMiss,
  GroupStat.endsInHardness,
  GroupStat.endsInNoDamage,
  GroupStat.endsInWound,
  GroupStat.endsInPerfect,
  GroupStat.attacksFaced,
  GroupStat.perfects,
];
/** And these are as the side's last scene left them. */
const FATES = [GroupStat.death, GroupStat.bledOut, GroupStat.stillBleeding];
const SIDE_FATES = [SideStat.anyDeath, SideStat.allDead];

/** A side's part in one scene. */
export interface Appearance {
  party: Party;
  stage: Stage;
  /** Among that scene's sides. */
  place: number;
}

/** One side, through a whole run. It writes its own part of the whole run's score. */
export class Party {
  readonly characters: Character[];
  beaten = false;
  private readonly groups: Character[][];
  /** The place of its first group among those of all sides. */
  private readonly firstGroup: number;
  private readonly onTrack: boolean;
  private readonly appearances: Appearance[] = [];
  /** Some scene has it fight. */
  private fights = false;
  private latest: Appearance | null = null;
  private fought = 0;
  private won = 0;

  constructor(
    { sides, rules }: Variant,
    readonly side: number,
    private readonly whole: Score,
  ) {
    this.groups = sides[side].groups.map(({ count }) => Array.from({ length: count }, () => new Character()));
    this.characters = this.groups.flat();
    this.firstGroup = sides.slice(0, side).flatMap(({ groups }) => groups).length;
    this.onTrack = usesTrack(rules);
  }

  castIn(stage: Stage, place: number): Appearance {
    const appearance = { party: this, stage, place };
    this.appearances.push(appearance);
    this.fights ||= stage.isFight;
    return appearance;
  }

  reset(): void {
    this.latest = null;
    this.beaten = false;
    this.fought = this.won = 0;
    for (let i = 0; i < this.characters.length; i++) this.characters[i].reset();
  }

  /** That scene has just been played. */
  leave(appearance: Appearance): void {
    const { stage, place } = appearance;
    this.latest = appearance;
    this.beaten = stage.beaten[place];
    if (stage.isFight === false) return;
    const { score } = stage.fight;
    this.fought++;
    this.won += score.read(score.columns.sides[place].column + SideStat.win) | 0;
  }

  /** The run is over. */
  record(): void {
    const { whole, latest, fought, appearances } = this;
    const { column, groups } = whole.columns.sides[this.side];
    whole.add(column + SideStat.win, +(!this.beaten && this.won === fought && (fought > 0 || !this.fights)));
    if (latest === null) appearances[0]?.stage.standBy(appearances[0].place);
    else if (this.onTrack === true) this.recordFates(latest);
    for (let group = 0; group < groups.length; group++) {
      const members = this.groups[group];
      for (let i = 0; i < members.length; i++) {
        const { latest: adept, limitBroke } = members[i];
        if (adept === null) continue;
        const { health } = adept.fighter;
        recordState(whole, groups[group], adept);
        whole.add(groups[group] + GroupStat.down, +health.down);
        if (limitBroke === true) whole.add(groups[group] + GroupStat.limitBreak, 1);
        whole.wounds[this.firstGroup + group].count(health.toll);
      }
    }
  }

  private recordFates({ stage, place }: Appearance): void {
    const { whole } = this;
    const { score } = stage.fight;
    const from = score.columns.sides[place];
    const to = whole.columns.sides[this.side];
    for (let i = 0; i < SIDE_FATES.length; i++)
      whole.set(to.column + SIDE_FATES[i], score.read(from.column + SIDE_FATES[i]));
    for (let group = 0; group < to.groups.length; group++) {
      for (let i = 0; i < FATES.length; i++)
        whole.set(to.groups[group] + FATES[i], score.read(from.groups[group] + FATES[i]));
    }
  }

  /** Sums its scenes, in every row of the sheet. */
  addUp(): void {
    const { whole } = this;
    const to = whole.columns.sides[this.side].groups;
    for (const { stage, place } of this.appearances) {
      const { score } = stage.fight;
      score.columns.sides[place].groups.forEach((from, group) => {
        for (const stat of stage.isFight ? ADDED : ADDED_IN_PEACE)
          whole.addColumn(to[group] + stat, score, from + stat);
      });
    }
  }
}
