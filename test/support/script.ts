/** Fights on scripted rolls. */
import { DRAWS, Luck } from '../../src/dice/luck.js';
import { atLeast, D6, d10, totalOf } from '../../src/dice/odds.js';
import { scoresFor } from '../../src/fight/score.js';
import { fightOf } from '../../src/scenes/systems.js';
import { variantOf } from './scenarios.js';

/** The lowest draw: no successes, and on a clot roll success at the first try. */
export const WORST = 0;
export const BEST = DRAWS - 1;

/** The highest draw that gives this outcome. With no successes, that is no botch. */
function drawFor(odds, outcome) {
  if (!(odds[outcome] * DRAWS > 4)) throw new Error(`No draw gives ${outcome}`);
  return Math.round((1 - atLeast(odds, outcome + 1)) * DRAWS) - 2;
}

export const rolled = (successes, dice, tensDouble = true) => drawFor(totalOf(dice, d10(7, tensDouble)), successes);
export const damaged = (levels, dice) => rolled(levels, dice, false);
export const sixes = (total, dice = 3) => drawFor(totalOf(dice, D6), total);

/** Gives the listed draws and then `otherwise`. Fighters act in listed order, and pick the first target on offer. */
export class Script extends Luck {
  constructor(draws = [], otherwise = WORST) {
    super(0, 0);
    this.draws = draws.flat(Infinity);
    this.otherwise = otherwise;
  }
  draw() {
    return this.draws.shift() ?? this.otherwise;
  }
  after() {
    return this.draw();
  }
  below() {
    return 0;
  }
  shuffle(items, into) {
    into.splice(0, into.length, ...items);
  }
}

/** Plays one fight, and returns its events with names in place of indexes. By default nobody clots. */
export function played(document, draws, { blood = new Script([], BEST), otherwise = WORST, skill = [] } = {}) {
  const variant = variantOf(document);
  const fortune = { blows: new Script(draws, otherwise), blood, skill: new Script(skill) };
  const fight = fightOf(variant, fortune, scoresFor([variant])[0]);
  const nameOf = (index) => fight.fighters[index]?.combatant.name;
  const events = [];
  fight.observe((event) => events.push({ ...event, who: nameOf(event.who), target: nameOf(event.target) }));
  fight.play(1);
  events.sort((a, b) => a.tick - b.tick || b.inUpkeep - a.inUpkeep);
  const of = (kind, who) => events.filter((event) => event.kind === kind && (!who || event.who === who));
  return { events, of, end: of('end')[0], after: (who) => of('aftermath', who)[0].condition };
}

export const sum = (terms) => terms.reduce((total, [, value]) => total + value, 0);
export const dvOf = (attack) => attack.result - attack.margin;
