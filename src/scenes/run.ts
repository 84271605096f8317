import type { Fortune } from '../fight/arena.js';
import type { Observer } from '../fight/events.js';
import { FightStat, GroupStat, type Score, SideStat } from '../fight/score.js';
import { usesTrack } from '../game/rules.js';
import { scenesOf, type Variant } from '../game/variant.js';
import { Character, recordState } from './character.js';
import { Stage } from './stage.js';
import { fightOf } from './systems.js';

/** Of a whole run, these are the sums over its scenes. */
const ADDED = [
  GroupStat.attacks,
  GroupStat.hits,
  GroupStat.hitsTaken,
  GroupStat.damageDealt,
  GroupStat.damageTaken,
  GroupStat.endsInMiss,
  GroupStat.endsInHardness,
  GroupStat.endsInNoDamage,
  GroupStat.endsInWound,
  GroupStat.endsInPerfect,
  GroupStat.attacksFaced,
  GroupStat.perfects,
  GroupStat.motesSpent,
  GroupStat.willpowerSpent,
  GroupStat.xp,
];
/** And these are as the side's last scene left them. */
const FATES = [GroupStat.death, GroupStat.bledOut, GroupStat.stillBleeding];
const SIDE_FATES = [SideStat.anyDeath, SideStat.allDead];

/** One side, through a whole run. */
interface Party {
  /** By group. */
  characters: Character[][];
  /** The first scene that it is in, and its place among that scene's sides. */
  debut: [Stage, number] | null;
  beaten: boolean;
  /** Some scene has it fight. */
  fights: boolean;
  fought: number;
  won: number;
}

/** A run of scenes. A side that is left with nobody standing is beaten, and its later scenes aren't played. */
export class SceneRun {
  private readonly parties: Party[];
  private readonly stages: Stage[];
  private readonly onTrack: boolean;
  /** For each scene, the places of its sides among all. */
  private readonly sidesOf: number[][];

  /** @param scores That of the whole run, and then one for each scene. */
  constructor(
    variant: Variant,
    fortuneOf: (scene: number) => Fortune,
    private readonly scores: Score[],
  ) {
    const parts = scenesOf(variant);
    this.onTrack = usesTrack(variant.rules);
    this.parties = variant.sides.map(({ groups }) => ({
      characters: groups.map(({ count }) => Array.from({ length: count }, () => new Character())),
      debut: null,
      beaten: false,
      fights: false,
      fought: 0,
      won: 0,
    }));
    this.sidesOf = parts.map(({ sides }) =>
      sides.map(({ name }) => variant.sides.findIndex((side) => side.name === name)),
    );
    this.stages = parts.map((part, scene) => {
      const fight = fightOf(part, fortuneOf(scene), scores[scene + 1]);
      const parties = this.sidesOf[scene].map((side) => this.parties[side]);
      const stage = new Stage(
        fight,
        part,
        parties.flatMap(({ characters }) => characters.flat()),
      );
      parties.forEach((party, place) => {
        party.debut ??= [stage, place];
        party.fights ||= part.scene.kind === 'fight';
      });
      return stage;
    });
  }

  /** Events name fighters and sides by their places in the whole run. */
  observe(observer: Observer): void {
    const everyone = this.parties.flatMap(({ characters }) => characters.flat());
    this.stages.forEach(({ fight, characters }, scene) => {
      const placeOf = (index: number): number => everyone.indexOf(characters[index]);
      fight.observe((event) =>
        observer({
          ...event,
          scene,
          who: event.who === null ? null : placeOf(event.who),
          ...('target' in event && { target: placeOf(event.target) }),
          ...(event.kind === 'end' && event.winner !== undefined && { winner: this.sidesOf[scene][event.winner] }),
        }),
      );
    });
  }

  /** Plays so many runs, and writes them on the score sheet from its first row. */
  fill(first: number, rows: number): void {
    for (let row = 0; row < rows; row++) this.play(first + row, row);
    const [whole] = this.scores;
    this.stages.forEach(({ fight: { score } }, scene) => {
      whole.addColumn(FightStat.attacks, score, FightStat.attacks);
      this.sidesOf[scene].forEach((side, place) => {
        score.columns.sides[place].groups.forEach((from, group) => {
          for (const stat of ADDED) whole.addColumn(whole.columns.sides[side].groups[group] + stat, score, from + stat);
        });
      });
    });
  }

  private play(run: number, row: number): void {
    const { parties, stages, scores } = this;
    for (let i = 0; i < scores.length; i++) scores[i].turnTo(row);
    for (const party of parties) {
      party.beaten = false;
      party.fought = party.won = 0;
      for (const members of party.characters) for (const character of members) character.reset();
    }
    for (let scene = 0; scene < stages.length; scene++) {
      const sides = this.sidesOf[scene];
      if (sides.some((side) => parties[side].beaten)) continue;
      stages[scene].fight.play(run);
      this.addUp(stages[scene], sides);
    }
    this.recordEnd(run);
  }

  private addUp({ fight: { score }, beaten, variant }: Stage, sides: number[]): void {
    const [whole] = this.scores;
    const isFight = variant.scene.kind === 'fight';
    if (isFight) {
      whole.add(FightStat.duration, score.read(FightStat.duration));
      if (score.read(FightStat.draw) > 0) whole.set(FightStat.draw, 1);
      if (score.read(FightStat.stalemate) > 0) whole.set(FightStat.stalemate, 1);
    }
    for (let place = 0; place < sides.length; place++) {
      const party = this.parties[sides[place]];
      const [from, to] = [score.columns.sides[place], whole.columns.sides[sides[place]]];
      party.beaten = beaten[place];
      party.fought += +isFight;
      if (isFight) party.won += score.read(from.column + SideStat.win);
      if (!this.onTrack) continue;
      for (const stat of SIDE_FATES) whole.set(to.column + stat, score.read(from.column + stat));
      for (let group = 0; group < to.groups.length; group++) {
        const [source, target] = [from.groups[group], to.groups[group]];
        for (let i = 0; i < FATES.length; i++) whole.set(target + FATES[i], score.read(source + FATES[i]));
      }
    }
  }

  private recordEnd(run: number): void {
    const [whole] = this.scores;
    whole.countDuration(whole.read(FightStat.duration), run);
    let group = 0;
    for (let side = 0; side < this.parties.length; side++) {
      const { characters, beaten, fights, fought, won, debut } = this.parties[side];
      const { column, groups } = whole.columns.sides[side];
      whole.add(column + SideStat.win, +(!beaten && won === fought && (fought > 0 || !fights)));
      if (characters[0][0].latest === null) debut?.[0].standBy(debut[1]);
      for (let place = 0; place < groups.length; place++, group++) {
        for (const { latest, limitBroke } of characters[place]) {
          if (latest === null) continue;
          recordState(whole, groups[place], latest);
          whole.add(groups[place] + GroupStat.down, +latest.fighter.health.down);
          whole.add(groups[place] + GroupStat.limitBreak, +limitBroke);
          whole.wounds[group].count(latest.fighter.health.toll);
        }
      }
    }
  }
}
