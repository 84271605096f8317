import { DRAWS } from '../dice/luck.js';
import type { Arena } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import { GroupStat } from '../fight/score.js';
import { type Charm, TRIGGERS, type Trigger } from '../game/charm.js';
import { type Combatant, isExtra } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import { Combos } from './combos.js';
import { Lastings } from './lasting.js';
import { Move, Purpose } from './move.js';
import { Reserves } from './reserves.js';
import { type AttackFacts, type Party, type Reader, Situation } from './situation.js';

/** A roll, a defence or a turn that Charms can be spent on. Each system says what they do to it. */
export interface Occasion {
  /** The most of these steps that would do anything. */
  useful(adept: Adept, move: Move, steps: number): number;
  /** How many of these steps a competent player would buy. */
  sensible(adept: Adept, move: Move, steps: number): number;
  apply(adept: Adept, move: Move, steps: number): void;
}

/** A point of Willpower isn't a Charm, but it is bought like one. */
function willpowerAsCharm({ tactics }: Combatant): Charm {
  const cost = { motes: 0, willpower: 1, health: 0 };
  const plain = { foe: null, upTo: 1, lasts: 0, speed: 0, with: 'either', excellency: false, reflexive: true } as const;
  return {
    ...plain,
    name: 'Willpower',
    trigger: ['attack', 'defense'],
    cost,
    effect: { successes: 1 },
    if: tactics.willpower,
    uncapped: true,
  };
}

function movesOf(combatant: Combatant, rules: Rules): Move[] {
  const { charms, tactics, type } = combatant;
  const isFree = (charm: Charm): boolean =>
    rules.combat.combos === 'free' || (type === 'dragon-blooded' && charm.reflexive);
  const inUse = charms.filter((charm) => charm.if !== 0 && (charm.if !== null || tactics.charms !== 'never'));
  return [
    ...inUse.map((charm) => new Move(charm, combatant, isFree(charm) ? 'none' : 'combo')),
    ...(tactics.willpower === 0 || isExtra(combatant)
      ? []
      : [new Move(willpowerAsCharm(combatant), combatant, 'once')]),
  ];
}

/** A fighter's Charms, motes and stunts, and whatever lies on her. */
export class Adept implements Party {
  readonly reserves: Reserves;
  readonly lastings = new Lastings();
  readonly combos = new Combos();
  /** In listed order. A reroll waits until the roll is seen, and an alert comes before any other defence. */
  readonly on: Record<Trigger, Move[]>;
  readonly rerolls: Record<Trigger, Move[]>;
  readonly alerts: Move[];
  /** Her perfect defences, the cheapest first. */
  readonly perfects: Move[];
  /** The draws below which she stunts for 3 points, 2 and 1. */
  private readonly stuntDraws: number[];
  private readonly situation: Situation;
  private readonly reserve: number;
  private readonly cheapest: number;
  private bestStunt = 0;

  constructor(
    readonly fighter: Fighter,
    pool: number,
    private readonly arena: Arena,
    private readonly rules: Rules,
    allies: readonly Fighter[],
  ) {
    const { combatant } = fighter;
    const { stunts, tactics, charms } = combatant;
    const moves = movesOf(combatant, rules);
    const byTrigger = (wanted: (move: Move, trigger: Trigger) => boolean): Record<Trigger, Move[]> =>
      Object.fromEntries(
        TRIGGERS.map((trigger) => [
          trigger,
          moves.filter((move) => move.charm.trigger.includes(trigger) && wanted(move, trigger)),
        ]),
      ) as Record<Trigger, Move[]>;
    const waits = ({ effect }: Move, trigger: Trigger): boolean => effect.reroll && trigger !== 'defense';
    this.on = byTrigger((move, trigger) => !waits(move, trigger) && move.purpose !== Purpose.alert);
    this.rerolls = byTrigger(waits);
    this.alerts = byTrigger(({ effect }) => effect.alert).defense;
    this.perfects = moves.filter(({ effect }) => effect.perfect).sort((a, b) => a.motes - b.motes);

    this.reserves = new Reserves(
      pool,
      Math.max(0, pool - combatant.motesSpent),
      isExtra(combatant) ? 0 : combatant.willpower,
    );
    this.reserve = tactics.reserve === 'auto' ? 0 : tactics.reserve;
    this.cheapest = Math.min(...charms.map(({ cost }) => cost.motes || Infinity));
    const [one, two, three] = isExtra(combatant) ? [0, 0, 0] : stunts;
    this.stuntDraws = [three, three + two, three + two + one].map((chance) => Math.round(chance * DRAWS));
    this.situation = new Situation(this, arena, allies);
  }

  reset(): void {
    this.reserves.restore();
    this.lastings.clear();
    this.combos.refresh();
    this.bestStunt = 0;
  }

  /** Her action is due. */
  refresh(): void {
    this.combos.refresh();
    if (this.bestStunt > 0) this.regain(this.bestStunt);
    this.bestStunt = 0;
  }

  record(): void {
    const { reserves, fighter } = this;
    const { score } = this.arena;
    score.add(fighter.column + GroupStat.motesSpent, reserves.motesSpent);
    score.add(fighter.column + GroupStat.willpowerSpent, reserves.willpowerSpent);
    score.add(fighter.column + GroupStat.outOfMotes, +(reserves.lowest < this.cheapest));
  }

  holds(condition: Reader | null, foe: Party | null, attack: AttackFacts | null = null): boolean {
    if (condition === null) return false;
    this.situation.foe = foe;
    this.situation.attack = attack;
    return condition(this.situation) !== 0;
  }

  /** The points of her stunt on this roll, or 0. */
  stunt(): number {
    const { stuntDraws, arena } = this;
    if (stuntDraws[2] === 0) return 0;
    const draw = arena.fortune.skill.draw();
    const points = +(draw < stuntDraws[0]) + +(draw < stuntDraws[1]) + +(draw < stuntDraws[2]);
    if (arena.watched && points > 0) arena.tell(this.fighter, { kind: 'stunt', points });
    return points;
  }

  stuntSucceeded(points: number): void {
    if (this.rules.stunts.regain === 'best') this.bestStunt = Math.max(this.bestStunt, points);
    else if (points > 0) this.regain(points);
  }

  /** The steps that she can pay for, with so many motes kept back. */
  affordable(move: Move, kept: number): number {
    const { reserves } = this;
    if (move.willpower + this.combos.priceOf(move) > reserves.willpower) return 0;
    let steps = move.upTo;
    if (move.motes > 0)
      steps = Math.min(steps, ((Math.max(0, reserves.motes - kept) + this.discountOn(move)) / move.motes) | 0);
    // She never pays the level that would put her down.
    return move.health > 0 ? Math.min(steps, ((this.fighter.health.left - 1) / move.health) | 0) : steps;
  }

  /** Tries each Charm in turn, and uses those that she can afford and wants to. */
  use(
    moves: Move[],
    occasion: Occasion,
    foe: Adept | null,
    attack: AttackFacts | null,
    patient: Fighter = this.fighter,
  ): void {
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      let steps = this.affordable(move, move.purpose === Purpose.perfect ? 0 : this.reserve);
      if (steps > 0 && (move.lasts > 0 || move.purpose === Purpose.mending))
        steps = this.needed(move, steps, foe, patient);
      if (steps > 0) steps = occasion.useful(this, move, steps);
      if (steps <= 0) continue;
      if (move.condition === null) steps = occasion.sensible(this, move, steps);
      else if (!this.holds(move.condition, foe, attack)) continue;
      if (steps <= 0) continue;
      this.activate(move, steps, foe, patient);
      occasion.apply(this, move, steps);
    }
  }

  discountOn(move: Move): number {
    return move.excellency === true && this.lastings.count > 0 ? this.lastings.total('discount', this.arena.tick) : 0;
  }

  /** A lasting Charm is no use while it runs, nor a mending one on the hale. */
  private needed(move: Move, steps: number, foe: Adept | null, { body, health }: Fighter): number {
    const { tick } = this.arena;
    if (move.onFoe !== null) return foe === null || foe.lastings.has(move.onFoe, tick) ? 0 : steps;
    if (move.lasts > 0) return this.lastings.has(move, tick) ? 0 : steps;
    body?.catchUp(tick);
    const forHealing = move.effect.heal > 0 ? Math.ceil(health.toll / move.effect.heal) : 0;
    return Math.min(steps, Math.max(forHealing, Number(move.effect.stopBleeding && body?.bleeding === true)));
  }

  private activate(move: Move, steps: number, foe: Adept | null, patient: Fighter): void {
    const { arena, reserves, fighter } = this;
    const { tick } = arena;
    const motes = Math.max(0, move.motes * steps - this.discountOn(move));
    const willpower = move.willpower + this.combos.priceOf(move);
    const health = move.health * steps;
    reserves.spend(motes, willpower);
    this.combos.note(move);
    if (arena.watched)
      arena.tell(fighter, {
        kind: 'charm',
        name: move.name,
        steps,
        motes,
        willpower,
        health,
        motesLeft: reserves.motes,
      });

    if (health > 0) this.mend(fighter, -health, false);
    if (move.effect.heal > 0 || move.effect.stopBleeding === true)
      this.mend(patient, move.effect.heal * steps, move.effect.stopBleeding);
    if (move.lasts === 0) return;
    this.lastings.lay(move, steps, tick, tick + move.lasts, motes);
    // Like damage, it lands when everyone has acted.
    if (move.onFoe !== null) foe?.lastings.lay(move.onFoe, steps, tick + 1, tick + 1 + move.lasts);
  }

  private mend(fighter: Fighter, levels: number, stopBleeding: boolean): void {
    const { arena } = this;
    const { body } = fighter;
    body?.catchUp(arena.tick);
    if (body === null || body.dead) return;
    if (stopBleeding) body.stopBleeding();
    if (levels < 0) body.pay(-levels, arena.tick);
    else body.heal(levels, arena.tick);
    arena.checkOn(fighter);
    if (arena.watched) arena.tell(fighter, { kind: 'mend', condition: body.condition });
  }

  private regain(stuntPoints: number): void {
    const { arena, reserves } = this;
    const motes = reserves.regain(stuntPoints * this.rules.stunts.motesPerPoint, this.lastings.committed(arena.tick));
    if (arena.watched && motes > 0) arena.tell(this.fighter, { kind: 'regain', motes, motesLeft: reserves.motes });
  }
}
