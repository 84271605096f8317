import type { Fortune } from '../fight/arena.js';
import type { Observer } from '../fight/events.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { SceneRun } from '../scenes/run.js';
import { fightOf } from '../scenes/systems.js';

/** A variant, compiled: from here on its fights are only numbers. */
export interface Player {
  /** Plays so many fights, and writes them on the score sheet from its first row. */
  fill(first: number, rows: number): void;
  observe(observer: Observer): void;
}

/** @param scores The variant's own, and then one for each of its scenes. */
export function playerOf(variant: Variant, fortuneOf: (scene: number) => Fortune, scores: Score[]): Player {
  if (variant.scenes.length > 0) return new SceneRun(variant, fortuneOf, scores);
  // In a closure, V8 can treat the fight, and all that never changes in it, as constants.
  const fight = fightOf(variant, fortuneOf(0), scores[0]);
  return {
    fill(first, rows) {
      for (let row = 0; row < rows; row++) {
        fight.score.turnTo(row);
        fight.play(first + row);
      }
    },
    observe: (observer) => fight.observe(observer),
  };
}
