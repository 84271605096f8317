import { type Combatant, isExtra, type Quality, type Wounds } from '../game/combatant.js';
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

/** One Quality at its current rank. Each `in` field is 1 if it counts towards that sum, or else 0. */
class Held {
  readonly name: string;
  readonly start: number;
  readonly inAttack: number;
  readonly inDamageDefense: number;
  readonly inFailureDefense: number;
  readonly inInitiative: number;
  mod = 0;

  constructor(quality: Quality, durable: boolean) {
    this.name = quality.name;
    this.start = modOf(quality.rank);
    this.inAttack = Number(attacksWith(quality));
    this.inDamageDefense = Number(defendsWith(quality, durable));
    this.inFailureDefense = Number(defendsWith(quality, true));
    this.inInitiative = Number(hasUse(quality, 'initiative'));
  }
}

/** The current ranks of a character's Qualities, and the sums of MODs that her rolls use. */
export class Ranks implements Health {
  readonly qualities: Held[];
  /** The ranks that she can lose before everything is Poor. */
  readonly capacity: number;
  readonly downAt: number;
  attack = 0;
  damageDefense = 0;
  failureDefense = 0;
  initiative = 0;
  lost = 0;
  down = false;

  private readonly powerAttacks: Held[];
  private readonly armorLikes: Held[];
  private readonly absorbing: Held[];
  private readonly evenly: boolean;
  private readonly extra: boolean;
  /** Where in `absorbing` the next rank is looked for. */
  private turn = 0;

  constructor(combatant: Combatant) {
    const { qualities } = combatant;
    this.qualities = qualities.map((quality) => new Held(quality, isDurable(combatant)));
    this.powerAttacks = this.qualities.filter((_, i) => hasUse(qualities[i], 'power-attack'));
    this.armorLikes = this.qualities.filter((_, i) => hasUse(qualities[i], 'armor-like'));
    this.absorbing = absorbOrder(combatant).map((i) => this.qualities[i]);
    this.evenly = combatant.tactics.absorb === 'evenly';
    this.extra = isExtra(combatant);
    this.capacity = this.qualities.reduce((sum, { start }) => sum + (start - POOR) / STEP, 0);
    this.downAt = this.extra ? 1 : this.capacity + 1;
    this.restore({ lethal: 0, bashing: 0 });
  }

  restore(wounds: Wounds): void {
    for (let i = 0; i < this.qualities.length; i++) {
      const quality = this.qualities[i];
      this.shift(quality, quality.start - quality.mod);
    }
    this.lost = this.turn = 0;
    this.down = false;
    this.absorb(wounds.lethal + wounds.bashing);
  }

  get bloodied(): boolean {
    return isBloodied(this.lost, this.capacity);
  }

  get left(): number {
    return this.down ? 0 : this.extra ? 1 : this.downAt - this.lost;
  }

  get toll(): number {
    return this.down ? this.capacity + 1 : this.lost;
  }

  get condition(): Condition {
    return { on: 'ranks', down: this.down, lost: this.lost, of: this.capacity };
  }

  /** What her best power attack adds to a hit. */
  get power(): number {
    return highest(this.powerAttacks)?.mod ?? 0;
  }

  /** The armor-like Quality that would meet a hit. */
  get armorLike(): Held | null {
    return highest(this.armorLikes);
  }

  /** Each rank of harm lowers one Quality a step. With none left to lower, she is down. */
  absorb(harm: number): void {
    const { absorbing } = this;
    let left = harm;
    for (; left > 0 && this.lost < this.capacity && !this.extra; left--) {
      while (absorbing[this.turn].mod === POOR) this.passTurn();
      this.lower(absorbing[this.turn]);
      if (this.evenly) this.passTurn();
    }
    if (left > 0) this.down = true;
  }

  lower(quality: Held): void {
    this.shift(quality, -STEP);
    this.lost++;
  }

  private passTurn(): void {
    this.turn = this.turn + 1 < this.absorbing.length ? this.turn + 1 : 0;
  }

  private shift(quality: Held, by: number): void {
    quality.mod += by;
    this.attack += by * quality.inAttack;
    this.damageDefense += by * quality.inDamageDefense;
    this.failureDefense += by * quality.inFailureDefense;
    this.initiative += by * quality.inInitiative;
  }
}

/** The first of the highest, if its MOD is above 0. */
function highest(qualities: Held[]): Held | null {
  let best: Held | null = null;
  for (let i = 0; i < qualities.length; i++) if (qualities[i].mod > (best?.mod ?? 0)) best = qualities[i];
  return best;
}
