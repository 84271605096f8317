import { FirstAid } from '../aid/first-aid.js';
import { Company } from '../charms/company.js';
import type { EssenceRules } from '../charms/essence-rules.js';
import { Prudence } from '../charms/prudence.js';
import type { Arena, Extension } from '../fight/arena.js';
import { TRIGGERS } from '../game/charm.js';
import { type Combatant, mayLeave } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { hasAid, someone, type Variant } from '../game/variant.js';
import { Bands } from './bands.js';
import { Clash } from './clash.js';
import type { Contest } from './contest.js';
import { attunementOf, motePoolsOf } from './essence.js';
import type { PdqFighter } from './fighter.js';
import { PdqForecaster } from './forecast.js';
import { PdqProspects } from './prospects.js';
import { Turns } from './turns.js';

function essenceRules(rules: Rules, fighters: readonly PdqFighter[]): EssenceRules {
  const { charms } = rules.pdq;
  return {
    pool: (combatant) => {
      const { personal, peripheral, attuned } = motePoolsOf(combatant, rules);
      return Math.max(0, personal + peripheral - attuned);
    },
    mostDice: (_, attribute, ability) => attribute + ability,
    // Clotting and first aid are rolled between turns, and are no action or reaction.
    isLimited: (_charm, _combatant, trigger) => trigger !== 'clot' && trigger !== 'aid',
    limitFor: ({ index }) => fighters[index].allowance,
    combo: { willpower: 0, strain: charms.comboRanks },
    rerollsAfter: charms.reroll === 'after' ? TRIGGERS : ['clot', 'aid'],
    delay: 0,
  };
}

/** The parts of the conversion beyond the plain fight. */
export class Subtleties {
  readonly extensions: Extension[];
  readonly company: Company;
  readonly turns: Turns;
  /** Null where nothing touches an attack. */
  readonly clash: Clash | null;

  constructor(
    private readonly arena: Arena<PdqFighter>,
    contest: Contest,
    private readonly variant: Variant,
  ) {
    const { rules } = variant;
    const company = new Company(arena, rules, essenceRules(rules, arena.fighters));
    const aid = isAided(variant) ? new FirstAid(arena, company, variant) : null;
    const prudence = new Prudence(arena);
    const forecaster = new PdqForecaster(arena.fighters, rules);
    const parts = { company, forecaster, prudence, prospects: new PdqProspects(arena, prudence, forecaster, rules) };
    const bands = someone(variant, ({ tactics }) => tactics.coordinate !== 0)
      ? new Bands(arena, company, aid, rules.combat.maxAttackers)
      : null;
    this.company = company;
    this.extensions = [company, prudence, ...(aid ? [aid] : [])];
    this.turns = new Turns(arena, { ...parts, aid, bands });
    this.clash = someone(variant, touchesAttacks) ? new Clash(contest, arena, parts, rules) : null;
  }

  /** A borrowed artifact is attuned anew for each fight. If she lacks the motes, it does nothing for her. */
  attune(fighter: PdqFighter): void {
    const { adept, ranks } = fighter;
    const { borrowed, qualities } = ranks.mods.sheet;
    for (let i = 0; i < borrowed.length && fighter.standing; i++) {
      const quality = qualities[borrowed[i]];
      const motes = attunementOf(quality, this.variant.rules);
      const attuned = motes <= adept.reserves.motes;
      if (attuned) adept.reserves.commit(motes);
      else ranks.mods = ranks.mods.idling(i);
      this.arena.tell(fighter, { kind: 'attune', quality: quality.name, motes, attuned });
    }
  }
}

function isAided({ rules, sides }: Variant): boolean {
  return usesTrack(rules) && sides.some(hasAid);
}

function touchesAttacks({ charms, stunts, specialMoves, tactics }: Combatant): boolean {
  const tactical = [tactics.flipOut, tactics.cagey, tactics.coordinate].some((tactic) => tactic !== 0);
  return charms.length + specialMoves.length > 0 || stunts.some(Boolean) || tactical;
}

export function isPlain(variant: Variant): boolean {
  const chooses = (one: Combatant): boolean =>
    one.tactics.flurry === 'best' || mayLeave(one) || one.qualities.some(({ artifact }) => artifact === 'borrowed');
  return (
    variant.scene === undefined && !isAided(variant) && !someone(variant, (one) => touchesAttacks(one) || chooses(one))
  );
}
