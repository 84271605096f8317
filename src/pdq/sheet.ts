import type { Combatant, Quality, Use } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { Basis } from './basis.js';
import { attacksWith, defendsWith, hasUse, isDurable, isOwned, modOf, POOR, STEP, worthOf } from './qualities.js';

export const ranksAbovePoor = (mod: number): number => ((mod - POOR) / STEP) | 0;

/** What no fight changes about a character's Qualities. Each is known by its place in her list. */
export class Sheet {
  readonly qualities: Quality[];
  readonly undamaged: number[];
  readonly initiative: number[];
  readonly powerAttacks: number[];
  readonly armorLikes: number[];
  readonly borrowed: number[];
  /** Her own, as she gives them up: those that she names first, and then the least useful. */
  readonly absorbing: number[];
  readonly evenly: boolean;
  /** The ranks that she can lose before everything is Poor. */
  readonly capacity: number;

  private readonly bases = new Map<string, Basis[]>();

  constructor(
    private readonly combatant: Combatant,
    readonly rules: PdqRules,
  ) {
    const { qualities, tactics } = combatant;
    this.qualities = qualities;
    this.undamaged = qualities.map(({ rank }) => modOf(rank));
    this.initiative = this.usedFor('initiative');
    this.powerAttacks = this.usedFor('power-attack');
    this.armorLikes = this.usedFor('armor-like');
    this.borrowed = this.those((quality) => !isOwned(quality));

    const named = Array.isArray(tactics.absorb) ? tactics.absorb : [];
    const priority = (quality: Quality): number =>
      named.includes(quality.name) ? named.indexOf(quality.name) - named.length : worthOf(quality);
    this.absorbing = this.those(isOwned).sort((a, b) => priority(qualities[a]) - priority(qualities[b]));
    this.evenly = tactics.absorb === 'evenly';
    this.capacity = this.absorbing.reduce((sum, place) => sum + ranksAbovePoor(this.undamaged[place]), 0);
  }

  /**
   * Those of her attacks, and of her defence against Damage Ranks and against Failure Ranks. A borrowed artifact that she
   * couldn't attune, or has worn out, enters none.
   */
  basesAt(mods: readonly number[]): Basis[] {
    const { combatant, rules } = this;
    const idle = this.borrowed.filter((place) => mods[place] <= 0);
    const basis = (enters: (quality: Quality) => boolean): Basis =>
      new Basis(
        combatant,
        rules,
        this.those(enters).filter((place) => !idle.includes(place)),
      );
    const bases = this.bases.get(idle.join()) ?? [
      basis(attacksWith),
      basis((quality) => defendsWith(quality, isDurable(combatant))),
      basis((quality) => defendsWith(quality, true)),
    ];
    this.bases.set(idle.join(), bases);
    return bases;
  }

  those(are: (quality: Quality) => boolean): number[] {
    return [...this.qualities.keys()].filter((place) => are(this.qualities[place]));
  }

  usedFor(use: Use): number[] {
    return this.those((quality) => hasUse(quality, use));
  }
}
