import { smaller } from '../dice/arithmetic.js';
import { type Combatant, isExtra, type Quality, type Use, type Wounds } from '../game/combatant.js';
import type { WhichMods } from '../game/pdq-rules.js';
import type { Rules } from '../game/rules.js';
import type { Condition, Health } from '../health/health.js';
import { attacksWith, defendsWith, hasUse, isDurable, modOf, POOR, STEP, worthOf } from './qualities.js';

/** Her Qualities as she gives them up: those that she names first, and then the least useful. */
function absorbOrder({ qualities, tactics }: Combatant): number[] {
  const named = Array.isArray(tactics.absorb) ? tactics.absorb : [];
  const priority = (quality: Quality): number =>
    named.includes(quality.name) ? named.indexOf(quality.name) - named.length : worthOf(quality);
  return [...qualities.keys()].sort((a, b) => priority(qualities[a]) - priority(qualities[b]));
}

export function isBloodied(lost: number, capacity: number): boolean {
  return lost > 0 && 2 * lost >= capacity;
}

/** The rolls that a Quality may enter, as bits. A scene has at most one kind of trial. */
export enum RollKind {
  attack = 1,
  damageDefense = 2,
  failureDefense = 4,
  trial = 8,
}

/** One Quality at its current rank. Each `in` field is 1 if it counts towards that sum, or else 0. */
export class Held {
  readonly name: string;
  readonly start: number;
  /** A borrowed artifact's ranks aren't hers to lose. */
  readonly borrowed: boolean;
  readonly inAttack: number;
  readonly inDamageDefense: number;
  readonly inFailureDefense: number;
  readonly inInitiative: number;
  rolls: number;
  /** It can be her best power attack, or her best armor-like Quality. */
  readonly special: boolean;
  mod = 0;

  constructor(
    readonly quality: Quality,
    durable: boolean,
  ) {
    this.name = quality.name;
    this.start = modOf(quality.rank);
    this.borrowed = quality.artifact === 'borrowed';
    this.inAttack = Number(attacksWith(quality));
    this.inDamageDefense = Number(defendsWith(quality, durable));
    this.inFailureDefense = Number(defendsWith(quality, true));
    this.inInitiative = Number(hasUse(quality, 'initiative'));
    this.rolls =
      this.inAttack * RollKind.attack +
      this.inDamageDefense * RollKind.damageDefense +
      this.inFailureDefense * RollKind.failureDefense;
    this.special = hasUse(quality, 'power-attack', 'armor-like');
  }

  /** It is borrowed, and she couldn't attune it or has worn it out. */
  get idle(): boolean {
    return this.borrowed === true && this.mod <= 0;
  }
}

export function sumOfMods(qualities: Held[], which: WhichMods): number {
  let sum = 0;
  for (const { mod, start } of qualities) sum += which === 'current' ? mod : start;
  return sum;
}

/** The current ranks of a character's Qualities, and the sums of MODs that her rolls use. */
export class Ranks implements Health {
  readonly qualities: Held[];
  readonly borrowed: Held[];
  /** The ranks that she can lose before everything is Poor. */
  readonly capacity: number;
  readonly downAt: number;
  attack = 0;
  damageDefense = 0;
  failureDefense = 0;
  initiative = 0;
  lost = 0;
  /** The Failure Ranks among those. */
  bashing = 0;
  down = false;
  /** What her best power attack adds to a hit, and the armor-like Quality that would meet one. */
  power = 0;
  armorLike: Held | null = null;

  private readonly powerAttacks: Held[];
  private readonly armorLikes: Held[];
  private readonly absorbing: Held[];
  private readonly evenly: boolean;
  private readonly extra: boolean;
  private readonly armorLikeDrop: number;
  /** Where in `absorbing` the next rank is looked for. */
  private turn = 0;

  constructor(combatant: Combatant, { pdq }: Rules) {
    this.qualities = combatant.qualities.map((quality) => new Held(quality, isDurable(combatant)));
    this.borrowed = this.qualities.filter(({ borrowed }) => borrowed);
    this.powerAttacks = this.usedFor('power-attack');
    this.armorLikes = this.usedFor('armor-like');
    this.absorbing = absorbOrder(combatant)
      .map((i) => this.qualities[i])
      .filter(({ borrowed }) => !borrowed);
    this.evenly = combatant.tactics.absorb === 'evenly';
    this.extra = isExtra(combatant);
    this.armorLikeDrop = pdq.armorLikeDrop;
    this.capacity = this.absorbing.reduce((sum, { start }) => sum + (start - POOR) / STEP, 0);
    this.downAt = Math.min(this.capacity + 1, this.extra ? pdq.extraRanks : Infinity);
    for (const quality of this.qualities) this.set(quality, quality.start);
  }

  usedFor(use: Use): Held[] {
    return this.qualities.filter(({ quality }) => hasUse(quality, use));
  }

  restore(wounds: Wounds): void {
    const changed = this.lost > 0 ? this.qualities : this.borrowed;
    for (let i = 0; i < changed.length; i++) this.set(changed[i], changed[i].start);
    this.lost = this.bashing = this.turn = 0;
    this.down = false;
    if (wounds.lethal > 0) this.pay(wounds.lethal);
    if (wounds.bashing > 0) this.strain(wounds.bashing);
  }

  carry(earlier: Ranks): void {
    for (let i = 0; i < this.qualities.length && this.lost + earlier.lost > 0; i++)
      if (this.qualities[i].borrowed === false) this.set(this.qualities[i], earlier.qualities[i].mod);
    this.lost = earlier.lost;
    this.bashing = earlier.bashing;
    this.turn = earlier.turn;
    this.down = earlier.down;
  }

  /** Her Damage Ranks. */
  get lethal(): number {
    return this.lost - this.bashing;
  }

  get bloodied(): boolean {
    return isBloodied(this.lost, this.capacity);
  }

  /** An extra's armor-like drops don't bring its fall nearer than one rank. */
  get left(): number {
    return this.down === true ? 0 : Math.max(1, this.downAt - this.lost);
  }

  get toll(): number {
    return this.down === true ? this.capacity + 1 : this.lost;
  }

  get condition(): Condition {
    return { on: 'ranks', down: this.down, lost: this.lost, failure: this.bashing, of: this.capacity };
  }

  /**
   * Each rank of harm lowers one Quality a step. With none left to lower, she is down.
   * @param failure 1 for Failure Ranks, and 0 for Damage Ranks.
   */
  absorb(harm: number, failure: number): void {
    const { absorbing } = this;
    let left = harm;
    while (left > 0 && this.lost < this.downAt - 1) {
      const quality = absorbing[this.turn];
      const ranks = smaller(
        smaller(this.evenly === true ? 1 : left, this.downAt - 1 - this.lost),
        ranksAbovePoor(quality),
      );
      this.lower(quality, ranks, failure);
      left -= ranks;
      if (this.evenly === true || quality.mod === POOR) this.passTurn();
    }
    if (left > 0) this.down = true;
  }

  pay(ranks: number): void {
    this.absorb(ranks, 0);
  }

  strain(ranks: number): void {
    this.absorb(ranks, 1);
  }

  /** An armor-like Quality has met a hit. */
  spend(quality: Held, failure: number): void {
    this.lower(quality, smaller(this.armorLikeDrop, ranksAbovePoor(quality)), failure);
  }

  private lower(quality: Held, ranks: number, failure: number): void {
    this.set(quality, quality.mod - STEP * ranks);
    if (quality.borrowed === true) return;
    this.lost += ranks;
    this.bashing += ranks * failure;
  }

  /** Damage Ranks first, since Failure Ranks go by themselves. */
  heal(ranks: number): void {
    this.cure(ranks, ranks - Math.min(ranks, this.lethal));
  }

  /** She takes back the ranks that she would give up last. With any back, she can stand, unless she is an extra. */
  cure(damage: number, failure: number): void {
    const failures = Math.min(failure, this.bashing);
    let left = failures + Math.min(damage, this.lethal);
    if (this.extra === false && (left > 0 || (this.lost === 0 && damage > 0))) this.down = false;
    this.lost -= left;
    this.bashing -= failures;
    for (let i = this.absorbing.length - 1; left > 0; i--) {
      const quality = this.absorbing[i];
      const ranks = Math.min(left, (quality.start - quality.mod) / STEP);
      this.set(quality, quality.mod + STEP * ranks);
      left -= ranks;
    }
    if (this.evenly === false) this.turn = 0;
  }

  set(quality: Held, mod: number): void {
    const by = mod - quality.mod;
    if (by === 0) return;
    quality.mod = mod;
    // A plain product can be -0, which would make V8 keep these sums as floats.
    this.attack += Math.imul(by, quality.inAttack);
    this.damageDefense += Math.imul(by, quality.inDamageDefense);
    this.failureDefense += Math.imul(by, quality.inFailureDefense);
    this.initiative += Math.imul(by, quality.inInitiative);
    if (quality.special === false) return;
    this.power = highest(this.powerAttacks)?.mod ?? 0;
    this.armorLike = highest(this.armorLikes);
  }

  private passTurn(): void {
    this.turn = this.turn + 1 < this.absorbing.length ? this.turn + 1 : 0;
  }
}

const ranksAbovePoor = ({ mod }: Held): number => ((mod - POOR) / STEP) | 0;

/** The first of the highest, if its MOD is above 0. */
function highest(qualities: Held[]): Held | null {
  let best: Held | null = null;
  for (let i = 0; i < qualities.length; i++) if (qualities[i].mod > (best?.mod ?? 0)) best = qualities[i];
  return best;
}
