import type { Combatant } from '../game/combatant.js';
import type { WhichMods } from '../game/pdq-rules.js';
import type { Rules } from '../game/rules.js';
import type { Basis } from './basis.js';
import { isOwned, STEP } from './qualities.js';
import { ranksAbovePoor, Sheet } from './sheet.js';

/**
 * The room, in list entries, for all that are remembered of one combatant: some thousands of them, where she mostly has
 * some tens. Each further one is worked out whenever it is met.
 */
export const ROOM = 250_000;

const NONE = -1;

const unknown = (count: number): (Mods | null)[] => new Array(count).fill(null);

/**
 * A character's Qualities at certain ranks, and the sums that her rolls use. It never changes: harm and healing lead to
 * another. Fights come to the same few again and again, so each remembers where it has led.
 */
export class Mods {
  readonly attacking: Basis;
  readonly againstDamage: Basis;
  readonly againstFailure: Basis;
  readonly attack: number;
  readonly damageDefense: number;
  readonly failureDefense: number;
  readonly initiative: number;
  /** What her best power attack adds to a hit. */
  readonly power: number;
  /** The MOD of the armor-like Quality that would meet one, or 0, and its place. */
  readonly armorLike: number;
  readonly armorLikePlace: number;
  readonly lost: number;

  private readonly kept: boolean;
  private readonly afterHarm: (Mods | null)[];
  private readonly afterCure: (Mods | null)[];
  private readonly afterIdling: (Mods | null)[];
  private readonly afterDrop = unknown(1);
  private readonly afterScene = unknown(1);

  /**
   * @param of The MOD of each Quality.
   * @param turn Where in `sheet.absorbing` the next rank is looked for.
   */
  private constructor(
    readonly sheet: Sheet,
    private readonly known: Map<string, Mods>,
    readonly of: readonly number[],
    private readonly turn: number,
  ) {
    [this.attacking, this.againstDamage, this.againstFailure] = sheet.basesAt(of);
    this.attack = this.sum(this.attacking.qualities);
    this.damageDefense = this.sum(this.againstDamage.qualities);
    this.failureDefense = this.sum(this.againstFailure.qualities);
    this.initiative = this.sum(sheet.initiative);
    this.power = this.best(sheet.powerAttacks);
    this.armorLike = this.best(sheet.armorLikes);
    this.armorLikePlace = sheet.armorLikes.find((place) => of[place] === this.armorLike) ?? NONE;
    this.lost = ((this.sum(sheet.absorbing, 'undamaged') - this.sum(sheet.absorbing)) / STEP) | 0;
    this.kept = known.size * (of.length + sheet.capacity) < ROOM;
    this.afterHarm = unknown(this.kept ? sheet.capacity - this.lost + 1 : 0);
    this.afterCure = unknown(this.kept ? this.lost + 1 : 0);
    this.afterIdling = unknown(sheet.borrowed.length);
  }

  static undamaged(combatant: Combatant, { pdq }: Rules): Mods {
    const sheet = new Sheet(combatant, pdq);
    return new Mods(sheet, new Map(), sheet.undamaged, 0);
  }

  sum(places: readonly number[], which: WhichMods = 'current'): number {
    const mods = this.by(which);
    let sum = 0;
    for (let i = 0; i < places.length; i++) sum += mods[places[i]];
    return sum;
  }

  /** The highest MOD among these, if it is above 0. */
  best(places: readonly number[], which: WhichMods = 'current'): number {
    const mods = this.by(which);
    let best = 0;
    for (let i = 0; i < places.length; i++) best = Math.max(best, mods[places[i]]);
    return best;
  }

  by(which: WhichMods): readonly number[] {
    return which === 'current' ? this.of : this.sheet.undamaged;
  }

  /** Each rank lowers one Quality a step. She must have so many to lose. */
  harmed(ranks: number): Mods {
    return this.afterHarm[ranks] ?? this.harm(ranks);
  }

  /** She takes back the ranks that she would give up last. She must have lost so many. */
  cured(ranks: number): Mods {
    return this.afterCure[ranks] ?? this.cure(ranks);
  }

  /** Her best armor-like Quality has met a hit. */
  dropped(): Mods {
    return this.afterDrop[0] ?? this.drop();
  }

  /** She couldn't attune this one of `sheet.borrowed`. */
  idling(borrowed: number): Mods {
    const { afterIdling, of, sheet } = this;
    return afterIdling[borrowed] ?? this.lead(afterIdling, borrowed, of.with(sheet.borrowed[borrowed], 0));
  }

  /** In a new scene, what she borrows is whole again. */
  renewed(): Mods {
    return this.afterScene[0] ?? this.renew();
  }

  private harm(ranks: number): Mods {
    const { absorbing, evenly } = this.sheet;
    const mods = [...this.of];
    let { turn } = this;
    for (let left = ranks; left > 0; turn = (turn + 1) % absorbing.length) {
      const taken = Math.min(evenly ? 1 : left, ranksAbovePoor(mods[absorbing[turn]]));
      mods[absorbing[turn]] -= STEP * taken;
      left -= taken;
    }
    return this.lead(this.afterHarm, ranks, mods, evenly ? turn : 0);
  }

  private cure(ranks: number): Mods {
    const { absorbing, undamaged } = this.sheet;
    const mods = [...this.of];
    for (let i = absorbing.length - 1, left = ranks; left > 0; i--) {
      const place = absorbing[i];
      const given = Math.min(left, ranksAbovePoor(undamaged[place]) - ranksAbovePoor(mods[place]));
      mods[place] += STEP * given;
      left -= given;
    }
    return this.lead(this.afterCure, ranks, mods);
  }

  private drop(): Mods {
    const mod = this.armorLike - STEP * Math.min(this.sheet.rules.armorLikeDrop, ranksAbovePoor(this.armorLike));
    return this.lead(this.afterDrop, 0, this.of.with(this.armorLikePlace, mod));
  }

  private renew(): Mods {
    const { qualities, undamaged } = this.sheet;
    const mods = this.of.map((mod, place) => (isOwned(qualities[place]) ? mod : undamaged[place]));
    return this.lead(this.afterScene, 0, mods);
  }

  /** Finds or makes the one with these MODs, and notes the way to it. */
  private lead(ways: (Mods | null)[], way: number, mods: number[], turn = this.turn): Mods {
    const key = `${turn} ${mods}`;
    const next = this.known.get(key) ?? new Mods(this.sheet, this.known, mods, turn);
    if (next.kept) this.known.set(key, next);
    if (next.kept && this.kept) ways[way] = next;
    return next;
  }
}
