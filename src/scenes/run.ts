import type { Fortune } from '../fight/arena.js';
import type { Observer } from '../fight/events.js';
import { FightStat, type Score } from '../fight/score.js';
import { scenesOf, type Variant } from '../game/variant.js';
import { type Appearance, Party } from './party.js';
import { Stage } from './stage.js';
import { fightOf } from './systems.js';

const isBeaten = ({ party }: Appearance): boolean => party.beaten;

/** A run of scenes. A side that is left with nobody standing is beaten, and its later scenes aren't played. */
export class SceneRun {
  private readonly parties: Party[];
  private readonly stages: Stage[];
  /** By scene, and by its sides. */
  private readonly casts: Appearance[][] = [];

  /** @param scores That of the whole run, and then one for each scene. */
  constructor(
    variant: Variant,
    fortuneOf: (scene: number) => Fortune,
    private readonly scores: Score[],
  ) {
    this.parties = variant.sides.map((_, side) => new Party(variant, side, scores[0]));
    this.stages = scenesOf(variant).map((part, scene) => {
      const parties = part.sides.map(({ name }) => this.parties[variant.sides.findIndex((side) => side.name === name)]);
      const characters = parties.flatMap((party) => party.characters);
      const stage = new Stage(fightOf(part, fortuneOf(scene), scores[scene + 1]), part, characters);
      this.casts.push(parties.map((party, place) => party.castIn(stage, place)));
      return stage;
    });
  }

  /** Events name fighters and sides by their places in the whole run. */
  observe(observer: Observer): void {
    const everyone = this.parties.flatMap(({ characters }) => characters);
    this.stages.forEach(({ fight, characters }, scene) => {
      const placeOf = (index: number): number => everyone.indexOf(characters[index]);
      fight.observe((event) =>
        observer({
          ...event,
          scene,
          who: event.who === null ? null : placeOf(event.who),
          ...('target' in event && { target: placeOf(event.target) }),
          ...(event.kind === 'end' &&
            event.winner !== undefined && { winner: this.casts[scene][event.winner].party.side }),
        }),
      );
    });
  }

  /** Plays so many runs, and writes them on the score sheet from its first row. */
  fill(first: number, rows: number): void {
    for (let row = 0; row < rows; row++) this.play(first + row, row);
    for (const { fight } of this.stages) this.scores[0].addColumn(FightStat.attacks, fight.score, FightStat.attacks);
    for (const party of this.parties) party.addUp();
  }

  private play(run: number, row: number): void {
    const { parties, stages, scores } = this;
    const whole = scores[0];
    for (let i = 0; i < scores.length; i++) scores[i].turnTo(row);
    for (let i = 0; i < parties.length; i++) parties[i].reset();
    let duration = 0;
    for (let scene = 0; scene < stages.length; scene++) {
      const cast = this.casts[scene];
      if (cast.some(isBeaten)) continue;
      const { fight, isFight } = stages[scene];
      fight.play(run);
      for (let i = 0; i < cast.length; i++) cast[i].party.leave(cast[i]);
      if (isFight === false) continue;
      const { score } = fight;
      duration += score.read(FightStat.duration);
      if (score.read(FightStat.draw) > 0) whole.set(FightStat.draw, 1);
      if (score.read(FightStat.stalemate) > 0) whole.set(FightStat.stalemate, 1);
    }
    whole.add(FightStat.duration, duration);
    whole.countDuration(duration, run);
    for (let i = 0; i < parties.length; i++) parties[i].record();
  }
}
