/** Sensible play under PDQ: when a combatant uses a Charm that has no `if`. docs/pdq.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { stepsFor } from '../charms/boost.js';
import { Side } from '../charms/forecaster.js';
import { Limit, type Move, Purpose } from '../charms/move.js';
import { type Outlook, PARTS } from '../charms/outlook.js';
import { Phase } from '../charms/phase.js';
import { stakeOf } from '../charms/prospects.js';
import type { Prudence } from '../charms/prudence.js';
import type { AttackFacts } from '../charms/situation.js';
import type { Blow } from '../health/damage.js';
import type { Contest } from './contest.js';
import type { PdqProspects } from './prospects.js';

/** A clash, as the one who must choose sees it. */
export interface Deliberation extends AttackFacts {
  readonly phase: Phase;
  readonly contest: Contest;
  readonly blow: Blow;
  readonly striker: Adept;
  readonly defender: Adept;
}

/** She buys defence until it is this far ahead of the attack. */
const SAFE_LEAD = 2;
/** Four opposed rolls in five fall short of even by no more than this. */
const BAD_LUCK = 4;

/** An attack with this chance to fell needs no more. */
const SURE = 0.8;
/** A chance to be felled that is worth a perfect defence, whatever the threat. */
const RISKY = 0.05;

/** The harm that a perfect defence must save for each of its motes, unless the threat is dire. */
const HARM_PER_MOTE = 0.3;
const DIRE = 0.5;
/** A Charm that takes the place of upshifts in a defence counts as so many motes dearer. */
const DISPLACING = 4;

// An attack's threat is its expected damage, as a share of the harm that would fell its target.
const WORTH_A_PERFECT = 0.05 * PARTS;
const WORTH_A_PERFECT_ON_AN_EXTRA = 0.2 * PARTS;
const WORTH_MOTES = 0.03 * PARTS;
/** A flurry whose threat comes to this may end the fight. */
const DECISIVE = 0.5 * PARTS;

/** How freely she spends on an attack of hers. */
enum Zeal {
  undecided,
  /** Only what costs her nothing. */
  none,
  /** What she can spare. */
  some,
  all,
}

/** What an attack on her is worth. */
enum Peril {
  undecided,
  nothing,
  motes,
  perfect,
}

export class Judgement {
  // She sizes an attack up once in each phase, before she spends anything on it.
  private zeal = Zeal.undecided;
  private peril = Peril.undecided;

  constructor(
    private readonly prudence: Prudence,
    private readonly prospects: PdqProspects,
  ) {}

  /** A new phase of an attack begins. */
  look(): void {
    this.zeal = Zeal.undecided;
    this.peril = Peril.undecided;
  }

  /** She sizes the attack up, and finds it not worth a mote. */
  scorns(clash: Deliberation, adept: Adept): boolean {
    if (adept === clash.defender) {
      this.peril = this.perilOf(clash, clash.forecast());
      return this.peril === Peril.nothing;
    }
    this.zeal = this.zealFor(clash);
    return this.zeal === Zeal.none && adept.lastings.discount === 0;
  }

  toAttack(clash: Deliberation, move: Move, most: number): number {
    const wanted = this.wantedInAttack(clash, move, most);
    const declines = wanted > 0 && isWeighed(move) && !this.pays(clash, move, wanted, Side.attacker);
    return declines ? clash.striker.free(move, wanted) : wanted;
  }

  private wantedInAttack(clash: Deliberation, move: Move, most: number): number {
    const { prudence } = this;
    const { striker, contest } = clash;
    if (move.purpose === Purpose.mending) return prudence.spare(striker, move, most);
    if (this.zeal === Zeal.undecided) this.zeal = this.zealFor(clash);
    const steps = this.stepsAtZeal(striker, move, most);
    const gain = contest.attack.gainFrom(move);
    if (gain <= 0 || steps === 0) return steps;

    const rolled = clash.phase === Phase.reroll;
    if (rolled && !contest.attack.mayAdd(move, steps, 1 - clash.margin)) return 0;
    // On ranks the margin is harm, and she wants no more than will fell her target.
    if (contest.target.body !== null) return steps;
    return Math.min(
      steps,
      stepsFor(Math.max(0, clash.left - (rolled ? clash.margin : clash.dice - clash.dv - BAD_LUCK)), gain),
    );
  }

  toDefend(clash: Deliberation, move: Move, most: number): number {
    const { prudence } = this;
    const { defender, contest } = clash;
    if (this.peril === Peril.undecided) this.peril = this.perilOf(clash, clash.forecast());
    if (move.purpose === Purpose.perfect)
      return +(this.peril === Peril.perfect && !(clash.phase === Phase.defense && prudence.canWait(defender, move)));
    const steps = prudence.spare(defender, move, most);
    if (steps === 0) return 0;
    if (move.purpose === Purpose.mending) return this.pays(clash, move, steps, Side.target) ? steps : 0;
    if (move.purpose === Purpose.counterattack) return +prudence.deserves(contest.attacker, contest.target);
    if (this.peril === Peril.nothing || this.willBePerfect(clash)) return 0;
    const wanted = this.wantedInDefense(clash, move, steps);
    return wanted > 0 && isWeighed(move) && !this.pays(clash, move, wanted, Side.target) ? 0 : wanted;
  }

  /** The steps that she has a use for. */
  private wantedInDefense(clash: Deliberation, move: Move, steps: number): number {
    const { contest } = clash;
    const gain = contest.defense.gainFrom(move) + move.effect.dv;
    if (gain > 0)
      return Math.min(
        steps,
        stepsFor(Math.max(0, clash.phase === Phase.reroll ? clash.margin : clash.dice - clash.dv + SAFE_LEAD), gain),
      );
    const { lessDamage } = move.effect;
    const cancels = clash.phase === Phase.struck && lessDamage > 0 && contest.target.body === null;
    return cancels ? Math.min(steps, stepsFor(clash.margin + contest.attacker.ranks.mods.power, lessDamage)) : steps;
  }

  /** Whether what it does to this attack, and afterwards, is worth her health and the upshifts that she forgoes. */
  private pays(clash: Deliberation, move: Move, steps: number, side: Side): boolean {
    const { prospects } = this;
    const { attacker, target } = clash.contest;
    const her = side === Side.attacker ? attacker : target;
    const foe = side === Side.attacker ? target : attacker;
    const displacing = clash.phase === Phase.defense && move.limit === Limit.combo ? DISPLACING : 0;
    const cost = prospects.costOf(her, foe, move, steps, displacing);
    if (cost === 0) return true;
    const gain = this.gainFrom(clash, move, steps, side) / stakeOf(clash.left);
    return gain + prospects.worthOf(her, foe, move, steps, side) > cost;
  }

  /** The harm that it deals or saves in this attack, in `PARTS`. */
  private gainFrom(clash: Deliberation, move: Move, steps: number, side: Side): number {
    const { contest, phase, blow } = clash;
    const { attacker, target, attack, defense } = contest;
    const sign = side === Side.attacker ? 1 : -1;
    const points = side === Side.attacker ? attack.gainFrom(move) : defense.gainFrom(move) + move.effect.dv;
    const rolled = phase >= Phase.reroll;
    const net = (rolled ? clash.margin : clash.dice - clash.dv) + (phase < Phase.hit ? sign * points * steps : 0);
    const harm = this.prospects.forecast(attacker, target, blow, move.effect, steps, side, net, rolled);
    return sign * (harm - clash.forecast().parts);
  }

  /** Motes are dearer here than in Exalted, so a perfect defence must save more than they would buy elsewhere. */
  private perilOf(clash: Deliberation, outlook: Outlook): Peril {
    const { left, defender } = clash;
    const peril = perilIn(clash, outlook);
    const { perfectCost, boosts } = defender.charms;
    if (peril !== Peril.perfect || boosts.empty === true || outlook.parts >= DIRE * PARTS * left) return peril;
    return outlook.parts >= HARM_PER_MOTE * PARTS * perfectCost ? Peril.perfect : Peril.motes;
  }

  private zealFor(clash: Deliberation): Zeal {
    const { attacker, target } = clash.contest;
    if (!this.prudence.deserves(target, attacker)) return Zeal.none;
    const outlook = clash.forecast();
    if (outlook.chanceOf(clash.left) >= SURE || this.isWasted(clash, outlook)) return Zeal.none;
    return this.isDecisive(clash, outlook) ? Zeal.all : Zeal.some;
  }

  /** As it stands, the attack is already worth a perfect defence, and its target has one. */
  private isWasted(clash: Deliberation, outlook: Outlook): boolean {
    const phase = clash.phase === Phase.attack ? Phase.defense : Phase.struck;
    return (
      this.prudence.hasPerfect(clash.defender, phase, null, false) && this.perilOf(clash, outlook) === Peril.perfect
    );
  }

  /** She means to answer this attack with a perfect defence, which any other Charm would bar. */
  private willBePerfect({ defender, phase }: Deliberation): boolean {
    return this.peril === Peril.perfect && this.prudence.hasPerfect(defender, phase, null, true);
  }

  private stepsAtZeal(adept: Adept, move: Move, most: number): number {
    if (this.zeal === Zeal.all) return most;
    return this.zeal === Zeal.some ? this.prudence.spare(adept, move, most) : adept.free(move, most);
  }

  /** The attacks that her last enemy can't meet with a perfect defence may end the fight. Nothing is kept back from those. */
  private isDecisive({ contest, defender, left }: Deliberation, { parts }: Outlook): boolean {
    const { attacker, number } = contest;
    const attacks = number > 0 ? attacker.declared - number + 1 : 1;
    if (attacks * parts < DECISIVE * left) return false;
    const { charms, reserves } = defender;
    const turned = charms.perfects.length > 0 ? Math.floor(reserves.motes / charms.perfectCost) : 0;
    return (attacks - turned) * parts >= DECISIVE * left && this.prudence.hasOneEnemyLeft(attacker);
  }
}

/** Upshifts and rerolls for motes are what the rest are weighed against. */
const isWeighed = ({ foreseeable, purpose, health }: Move): boolean =>
  purpose !== Purpose.counterattack && (foreseeable === false || purpose === Purpose.other || health > 0);

function perilIn({ contest, left }: Deliberation, outlook: Outlook): Peril {
  const { parts } = outlook;
  const worthAPerfect = contest.attacker.extra === true ? WORTH_A_PERFECT_ON_AN_EXTRA : WORTH_A_PERFECT;
  if (outlook.chanceOf(left) >= RISKY || parts >= left * worthAPerfect) return Peril.perfect;
  return parts >= left * WORTH_MOTES ? Peril.motes : Peril.nothing;
}
