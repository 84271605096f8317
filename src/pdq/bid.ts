import { stepsFor } from '../charms/boost.js';
import type { Influence } from '../charms/influence.js';
import type { Move } from '../charms/move.js';
import type { Arena } from '../fight/arena.js';
import type { Term } from '../fight/events.js';
import type { PdqRules, WhichMods } from '../game/pdq-rules.js';
import type { Basis } from './basis.js';
import type { PdqFighter } from './fighter.js';
import { type Flourish, flourishAt } from './flourishes.js';
import { Rerolls } from './rerolls.js';

const NO_LIMIT = 1 << 20;
/** What rerolling a low die adds: about this much, and with some luck this. */
const REROLL_GAIN = 1;
const LUCKY_REROLL = 3;

/** One party's roll: her dice, her Qualities, and all that shifts it. */
export class Bid {
  dice = 0;
  /** All that is added to the dice. */
  modifier = 0;
  /** The points of her stunt on it, or 0. */
  stunt = 0;
  private basis: Basis;
  /** The MODs of the Qualities that enter it. */
  private mods = 0;
  private shifts = 0;
  /** What cooperation adds to the cap on Charms, less the points that they have added within it. */
  private leeway = 0;
  private rerolls = 0;
  /** Kept only for an observer. */
  private notes: Term[] | null = null;

  private readonly shiftSize: number;
  private readonly mostShifts: number;
  private readonly capMods: WhichMods;
  private readonly reroller: Rerolls;

  constructor(
    public fighter: PdqFighter,
    private readonly arena: Arena,
    private readonly rules: PdqRules,
  ) {
    this.basis = fighter.ranks.mods.attacking;
    this.shiftSize = rules.shifts.size;
    this.mostShifts = rules.shifts.most === 'none' ? NO_LIMIT : rules.shifts.most;
    this.capMods = rules.cap.mods === 'undamaged' ? 'undamaged' : 'current';
    this.reroller = new Rerolls(rules.dice, arena.fortune.skill);
  }

  open(fighter: PdqFighter, basis: Basis, mods: number, dice: number): void {
    this.fighter = fighter;
    this.basis = basis;
    this.dice = dice;
    this.modifier = this.mods = mods;
    this.stunt = this.shifts = this.leeway = this.rerolls = 0;
    if (this.arena.watched) this.notes = [];
    const { body } = fighter;
    if (body !== null) this.add('wounds', 0 - body.penalty);
  }

  restOn(basis: Basis, mods: number): void {
    this.basis = basis;
    this.modifier += mods - this.mods;
    this.mods = mods;
  }

  get total(): number {
    return this.dice + this.modifier;
  }

  terms(dice = `on ${this.rules.dice}d6`): Term[] {
    const excess = this.shiftSize * (this.limited(this.shifts) - this.shifts);
    return [[dice, this.dice], ['Qualities', this.mods], ...(this.notes ?? []), ['over the limit on shifts', excess]];
  }

  add(cause: string, points: number): void {
    this.modifier += points;
    if (this.notes !== null) this.notes.push([cause, points]);
  }

  shift(cause: string, shifts: number): void {
    this.move(shifts);
    if (this.notes !== null) this.notes.push([cause, shifts * this.shiftSize]);
  }

  private move(shifts: number): void {
    this.shifts += shifts;
    const counted =
      this.mostShifts === NO_LIMIT ? shifts : this.limited(this.shifts) - this.limited(this.shifts - shifts);
    this.modifier += Math.imul(this.shiftSize, counted);
  }

  private limited(shifts: number): number {
    return Math.max(0 - this.mostShifts, Math.min(this.mostShifts, shifts));
  }

  help(helpers: number, dragonBlooded: number): void {
    this.shift('helpers', helpers * this.rules.shifts.helper);
    if (this.fighter.dragonBlooded) this.leeway += dragonBlooded * this.rules.cap.perHelper;
  }

  /** Her stunt, and those of her Special Moves that apply. */
  embellish(draw: number): void {
    const flourish = flourishAt(this.basis.flourishes, draw);
    this.stunt = flourish.stunt;
    this.leeway += flourish.leeway;
    this.move(flourish.shifts);
    if (this.notes !== null) this.tell(flourish);
  }

  private tell({ stunt, causes }: Flourish): void {
    if (stunt > 0) this.arena.tell(this.fighter, { kind: 'stunt', points: stunt });
    for (const [cause, shifts] of causes) if (shifts !== 0) this.notes?.push([cause, shifts * this.shiftSize]);
  }

  /** As many of these steps as would each do something to this roll. */
  stepsThatFit(move: Move, steps: number): number {
    return this.stepsOf(move.own, move.byMod === true ? Math.min(steps, this.modOf(move.own.quality)) : steps);
  }

  /** The same, for shifts and rerolls that she has already. */
  stepsOf(influence: Influence, most: number): number {
    const { shifts, reroll } = influence.effect;
    if (shifts <= 0 && reroll === false) return most;
    if (!this.basis.admits(influence)) return 0;
    if (reroll === true) return most;
    const belowLimit =
      this.mostShifts === NO_LIMIT
        ? most
        : Math.min(most, stepsFor(Math.max(0, this.mostShifts - this.shifts), shifts));
    if (influence.uncapped === true) return belowLimit;
    const room = Math.floor(this.rules.cap.perMod * this.modOf(influence.quality)) + this.leeway;
    return Math.min(belowLimit, (room / (shifts * this.shiftSize)) | 0);
  }

  /** About what one step would add. */
  gainFrom({ effect }: Move): number {
    return effect.shifts * this.shiftSize + (effect.reroll === true ? REROLL_GAIN : 0);
  }

  /** Whether so many steps have a fair chance to add this much. */
  mayAdd({ effect }: Move, steps: number, amount: number): boolean {
    return steps * (effect.shifts * this.shiftSize + (effect.reroll === true ? LUCKY_REROLL : 0)) >= amount;
  }

  /** Rerolls wait for `settle`. */
  boost({ name, effect, uncapped }: Influence, steps: number): void {
    if (effect.reroll === true) this.rerolls += steps;
    else if (uncapped === false) this.leeway -= Math.max(0, effect.shifts * steps * this.shiftSize);
    this.shift(name, effect.shifts * steps);
  }

  /** Rolls again the dice that she has paid for. */
  settle(): void {
    if (this.rerolls > 0) this.reroll();
  }

  private reroll(): void {
    const first = this.dice;
    this.dice = this.reroller.improve(first, this.rerolls);
    if (this.arena.watched)
      this.arena.tell(this.fighter, { kind: 'reroll-dice', dice: this.rerolls, first, second: this.dice });
    this.rerolls = 0;
  }

  /** A Charm that is attached to no Quality goes by her best in the roll. */
  private modOf(quality: number): number {
    const { mods } = this.fighter.ranks;
    return quality < 0 ? mods.best(this.basis.qualities, this.capMods) : Math.max(0, mods.by(this.capMods)[quality]);
  }
}
