/** Sensible play under Exalted: the attacker's choices. docs/charms.md states these rules. */
import { Side } from '../charms/forecaster.js';
import { Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import { Phase } from '../charms/phase.js';
import type { Prudence } from '../charms/prudence.js';
import { COUNTERATTACK } from '../fight/events.js';
import { type Appraisal, BOUNDLESS, type Deliberation, UNDECIDED } from './appraisal.js';

/** A bad roll is worth rolling again at this chance to hit. */
const HOPEFUL = 0.3;

export class Offense {
  // She sizes an attack up once in each phase, before she spends anything on it.
  private price = UNDECIDED;
  /** She gains nothing by harm beyond this. */
  private ceiling = UNDECIDED;

  constructor(
    private readonly exchange: Deliberation,
    private readonly prudence: Prudence,
    private readonly appraisal: Appraisal,
  ) {}

  look(): void {
    this.price = this.ceiling = UNDECIDED;
  }

  steps(move: Move, free: number, most: number): number {
    const { exchange, appraisal } = this;
    if (this.prudence.spare(exchange.striker, move, most) === 0) return 0;
    if (this.ceiling === UNDECIDED) this.ceiling = this.ceilingOf();
    const { ceiling } = this;
    const before = free === 0 ? appraisal.expected : this.dealtWith(move, free);
    if (move.foreseeable === false) return this.paysLater(move, most, before) ? most : free;
    if (before >= ceiling) return free;
    if (this.price === UNDECIDED) this.price = appraisal.priceFor(exchange.attacker, exchange.target);
    const cost = appraisal.costOf(exchange.striker, move, most, this.price);
    if (move.purpose === Purpose.reroll) return +(before > cost && this.isWorthRerolling(before - cost));
    const enough = before + cost;
    return enough < ceiling && this.dealtWith(move, most) > enough ? most : free;
  }

  private paysLater(move: Move, steps: number, before: number): boolean {
    const gain = Math.min(this.ceiling, this.dealtWith(move, steps)) - Math.min(this.ceiling, before);
    return gain > this.appraisal.netCostOf(move, steps, Side.attacker);
  }

  private ceilingOf(): number {
    const { exchange, prudence } = this;
    const { attacker, target, striker, defender, phase } = exchange;
    if (!prudence.deserves(target, attacker)) return 0;
    // In the middle of a flurry on her, her motes are for perfect defences.
    if (exchange.attack.number === COUNTERATTACK && target.declared > 1 && striker.hasMotesForPerfect) return 0;
    if (!defender.hasMotesForPerfect) return BOUNDLESS;
    // No attack can cost her target more than a perfect defence does.
    const canDefend =
      phase === Phase.attack && (exchange.unexpected === false || defender.charms.alerts.empty === false);
    return this.appraisal.cheapestPerfect(canDefend ? Phase.defense : Phase.struck, false);
  }

  private dealtWith({ own, effect }: Move, steps: number): number {
    const { exchange } = this;
    const changesBlow = (own.touches & Touches.damageDealt) !== 0;
    const rolled = effect.targetNumber > 0 ? exchange.matchupAt(effect.targetNumber) : exchange.matchup;
    const matchup = changesBlow ? rolled.after(effect, steps, Side.attacker) : rolled;
    const dv = exchange.dv - exchange.bonus - effect.successes * steps;
    return exchange.forecastOf(matchup, exchange.dice + effect.dice * steps, dv).parts;
  }

  private isWorthRerolling(gain: number): boolean {
    const { margin, dv, bonus, dice, matchup } = this.exchange;
    // The hit that she already has is no gain.
    if (margin > 0 && matchup.outlook(0, 0 - margin).parts >= gain) return false;
    return 2 * (margin + dv - bonus) < dice - 1 && this.exchange.forecast().hitChance > HOPEFUL;
  }
}
