import { type Move, Purpose } from '../charms/move.js';
import { Menu } from '../charms/repertoire.js';
import type { Basis } from './basis.js';

/** She buys it only where the attack is worth motes. */
const isJudged = ({ condition, purpose, motes }: Move): boolean =>
  condition === null && motes > 0 && purpose !== Purpose.mending && purpose !== Purpose.counterattack;

/** The Charms that she tries before one kind of roll, without those that could never touch it. */
export class Hand {
  readonly menu: Menu;
  /** All are left to her judgement, so one look at the attack may dismiss them. */
  readonly judged: boolean;

  constructor({ moves }: Menu, basis: Basis) {
    this.menu = new Menu(moves.filter((move) => move.purpose === Purpose.counterattack || basis.admits(move.own)));
    this.judged = this.menu.moves.every(isJudged);
  }
}
