/** What comes back when a scene ends: ranks, health levels, motes and Willpower. */
import type { Adept } from '../charms/adept.js';
import { Pools } from '../dice/pools.js';
import type { Arena } from '../fight/arena.js';
import type { Rules } from '../game/rules.js';
import type { SceneVariant } from '../game/variant.js';
import { healedIn } from '../health/healing.js';
import { PdqFighter } from '../pdq/fighter.js';
import { motesPerHour, RecoveryRoll } from '../pdq/recovery.js';
import type { Character } from './character.js';

const EVERYTHING = 1 << 28;
/** A rest this long holds a night's sleep, and so does each further day. */
const NIGHT = 8;
const DAY = 24;

export class Recovery {
  private readonly rules: Rules;
  /** None under Exalted. */
  private readonly pdqFighters: PdqFighter[];
  private readonly roll: RecoveryRoll | null;
  private readonly full: boolean;
  private readonly rests: boolean;
  /** Time that heals, and time that gives back Willpower. */
  private readonly restfulHours: number;
  private readonly sleepyHours: number;
  private readonly byRanks: boolean;
  /** By fighter. */
  private readonly motes: number[];

  constructor(
    private readonly arena: Arena,
    adepts: Adept[],
    { scene, rules }: SceneVariant,
  ) {
    const rest = scene.kind === 'rest' ? scene : null;
    const mends = scene.recovery === 'usual' && rest?.activity !== 'active';
    const pdqFighters = arena.fighters.filter((fighter) => fighter instanceof PdqFighter);
    this.full = scene.recovery === 'full';
    this.rests = rest !== null;
    this.sleepyHours = rules.system === 'exalted' && rest !== null && rest.activity !== 'active' ? rest.hours : 0;
    this.pdqFighters = pdqFighters;
    this.rules = rules;
    this.roll = mends && pdqFighters.length > 0 ? new RecoveryRoll(pdqFighters, rules.pdq) : null;
    this.byRanks = rules.system === 'pdq' && (rules.pdq.harm === 'ranks' || rules.pdq.recovery.onTrack === 'ranks');
    this.restfulHours = mends && rest && !this.byRanks ? rest.hours : 0;
    this.motes = adepts.map(({ fighter: { combatant } }) => {
      if (rest === null) return 0;
      const rate =
        rules.system === 'pdq' ? motesPerHour(combatant, rest, rules.pdq) : rules.rest.motesPerHour[rest.activity];
      // 0.1 × 30 is a hair under 3 in floating point.
      return Math.min(EVERYTHING, Math.floor(rate * rest.hours + 1e-9));
    });
  }

  /** Call this once before anyone recovers. */
  prepare(): void {
    this.roll?.findHealers();
  }

  grant(adept: Adept, character: Character): void {
    const { fighter } = adept;
    // Everyone takes a draw, so that variants stay in step.
    const draw = this.arena.fortune.blows.draw();
    if (fighter.body?.dead) return;
    if (this.full === true) this.restore(adept, EVERYTHING);
    else if (this.roll !== null) this.restore(adept, this.roll.damageRanks(this.pdqFighters[fighter.index], draw));
    if (this.restfulHours > 0) this.heal(adept, character);
    if (this.rests === false) return;
    adept.lastings.clear();
    adept.regain(this.motes[fighter.index], 'rest');
    this.sleep(adept, this.sleepyHours);
  }

  /** All her Failure Ranks, and so many Damage Ranks. On a track, that is at least what her armor-like Qualities dropped. */
  private restore(adept: Adept, ranks: number): void {
    const { fighter } = adept;
    if (fighter.body !== null) this.pdqFighters[fighter.index]?.ranks.cure(ranks, EVERYTHING);
    if (this.byRanks || ranks === EVERYTHING) adept.cure(ranks, EVERYTHING, 'recovery');
  }

  private heal(adept: Adept, character: Character): void {
    const { body, combatant } = adept.fighter;
    if (body === null || body.bleeding) return;
    // A new wound starts the clock again.
    const hours = this.restfulHours + (body.toll === character.restedAt ? character.restedHours : 0);
    const { lethal, bashing, hoursLeft } = healedIn(hours, body, combatant, this.rules);
    adept.cure(lethal, bashing, 'rest');
    character.restedHours = hoursLeft;
    character.restedAt = body.toll;
  }

  private sleep({ fighter, reserves }: Adept, hours: number): void {
    const { arena, rules } = this;
    const { willpower } = rules.rest;
    const before = reserves.willpower;
    for (let slept = NIGHT; slept <= hours && reserves.willpower < reserves.mostWillpower; slept += DAY) {
      const points =
        willpower === 'conviction'
          ? Pools.at(rules.dice.targetNumber, true).roll(
              fighter.combatant.virtues.conviction,
              arena.fortune.skill.draw(),
            )
          : willpower;
      reserves.willpower = Math.min(reserves.mostWillpower, reserves.willpower + points);
    }
    if (arena.watched && reserves.willpower > before)
      arena.tell(fighter, { kind: 'sleep', points: reserves.willpower - before });
  }
}
