import { Forecaster } from '../charms/forecaster.js';
import { Outlook } from '../charms/outlook.js';
import { atLeast, certainly } from '../dice/odds.js';
import { RANKS } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Blow } from '../health/damage.js';
import type { PdqFighter } from './fighter.js';
import { harmOdds, marginOdds } from './harm.js';
import { STEP } from './qualities.js';

/** Two ranks make one number, with this as its base. */
const SPAN = RANKS.length;

export class PdqForecaster {
  private readonly known: Forecaster<PdqFighter, boolean>;

  constructor(fighters: readonly PdqFighter[], rules: Rules) {
    this.known = new Forecaster(fighters, rules, (rolled, blow, target, ranks, net) => {
      const margins = rolled ? certainly(Math.max(0, net)) : marginOdds(net, rules.pdq);
      const strike = { net, margins, blow, power: STEP * (ranks % SPAN) };
      const cover = {
        protection: target.body && target.protection,
        armorLike: STEP * Math.floor(ranks / SPAN),
        armorLikeAt: target.combatant.tactics.armorLikeAt,
      };
      return new Outlook(atLeast(margins, 1), harmOdds(strike, cover, rules.pdq));
    });
  }

  /** @param net All that is added to the attack's dice, less the defence's. Once they are `rolled`, the margin. */
  of(attacker: PdqFighter, target: PdqFighter, blow: Blow, net: number, rolled: boolean): Outlook {
    const mods = attacker.ranks.mods.power + SPAN * target.ranks.mods.armorLike;
    return this.known.of(attacker, target, rolled, blow, (mods / STEP) | 0, net);
  }
}
