import { type Charm, TRIGGERS, type Trigger } from '../game/charm.js';
import { type Combatant, isExtra } from '../game/combatant.js';
import type { EssenceRules } from './essence-rules.js';
import { Touches } from './influence.js';
import { Limit, Move, Purpose } from './move.js';

const BEYOND_ANY_POOL = 1 << 28;

/** Measured: to save her motes for any lesser soak loses more fights than it wins. */
const GOOD_SOAK = { mostMotes: 5, leastDice: 5 };

function isGoodSoak({ motes, willpower, health, effect, upTo, condition }: Move): boolean {
  const isCheap = willpower + health === 0 && motes <= Math.min(effect.lessDice, GOOD_SOAK.mostMotes);
  return condition === null && isCheap && effect.lessDice * upTo >= GOOD_SOAK.leastDice;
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
    unlimited: false,
    byMod: false,
    quality: null,
    essence: 1,
    knack: false,
  };
}

/** The Charms that she tries at one moment, in her own order. */
export class Menu {
  readonly empty: boolean;
  /** With fewer motes than this she needn't look at it. */
  readonly least: number;

  constructor(readonly moves: Move[]) {
    this.empty = moves.length === 0;
    this.least = Math.min(BEYOND_ANY_POOL, ...moves.map(({ motes }) => motes)) | 0;
  }
}

/** A combatant's Charms, sorted by when they are tried. */
export class Repertoire {
  readonly moves: Move[];
  readonly on: Record<Trigger, Menu>;
  /** These wait until the roll is seen. */
  readonly rerolls: Record<Trigger, Menu>;
  /** These come before any other defence. */
  readonly alerts: Menu;
  /** All that she may try in an attack of hers, and in one on her. */
  readonly offense: Menu;
  readonly defense: Menu;
  /** Her attack Charms that cost motes. */
  readonly paidAttacks: Menu;
  /** Her perfect defences, the cheapest first. */
  readonly perfects: Move[];
  /** What the first of them costs. With none, more than anyone has. */
  readonly perfectCost: number;
  readonly parriesPerfectly: boolean;
  /** Those that spend motes on the roll of an attack or a defence. */
  readonly boosts: Menu;
  /** She can count on a mote to take a damage die off a hit. */
  readonly soaksWell: boolean;
  /** The motes that she sets aside for extra attacks, for each point of Willpower that she has. */
  readonly setAside: number;
  /** She has one of those three, which are better uses for motes than most. */
  readonly savesUp: boolean;
  /** Her own Charms can keep her from bleeding to death. */
  readonly mendsHerself: boolean;
  /** With fewer motes than this she has run out. */
  readonly cheapest: number;

  constructor(combatant: Combatant, essence: EssenceRules) {
    const { charms, tactics } = combatant;
    const limitOf = (charm: Charm, trigger: Trigger = 'attack'): Limit =>
      !charm.unlimited && essence.isLimited(charm, combatant, trigger) ? Limit.combo : Limit.none;
    const inUse = charms.filter((charm) => charm.if !== 0 && (charm.if !== null || tactics.charms !== 'never'));
    const moves = inUse.map((charm, i) => new Move(charm, i, combatant, limitOf(charm)));
    if (tactics.willpower !== 0 && !isExtra(combatant))
      moves.push(new Move(willpowerAsCharm(combatant), moves.length, combatant, Limit.once));

    const limitedFor = (move: Move, trigger: Trigger): Move =>
      move.limit === Limit.combo && limitOf(move.charm, trigger) === Limit.none
        ? new Move(move.charm, move.index, combatant, Limit.none)
        : move;
    const byTrigger = (wanted: (move: Move, trigger: Trigger) => boolean): Record<Trigger, Menu> => {
      const on = (trigger: Trigger): Move[] =>
        moves
          .filter((move) => move.charm.trigger.includes(trigger) && wanted(move, trigger))
          .map((move) => limitedFor(move, trigger));
      return Object.fromEntries(TRIGGERS.map((trigger) => [trigger, new Menu(on(trigger))])) as Record<Trigger, Menu>;
    };
    const waits = ({ effect }: Move, trigger: Trigger): boolean =>
      effect.reroll && essence.rerollsAfter.includes(trigger);
    this.moves = moves;
    this.on = byTrigger((move, trigger) => !waits(move, trigger) && move.purpose !== Purpose.alert);
    this.rerolls = byTrigger(waits);
    this.alerts = byTrigger(({ effect }) => effect.alert).defense;
    const { on, rerolls } = this;
    this.offense = new Menu([on.attack, rerolls.attack, on.hit].flatMap((menu) => menu.moves));
    this.defense = new Menu([this.alerts, on.defense, rerolls.defense, on.struck].flatMap((menu) => menu.moves));
    this.paidAttacks = new Menu(on.attack.moves.filter(({ motes }) => motes > 0));
    this.perfects = moves.filter(({ effect }) => effect.perfect).sort((a, b) => a.motes - b.motes);
    this.perfectCost = this.perfects[0]?.motes ?? BEYOND_ANY_POOL;
    this.parriesPerfectly = this.perfects.some(({ own }) => (own.defenses & Touches.parry) !== 0);
    this.boosts = new Menu(
      [...this.offense.moves, ...this.defense.moves].filter(
        ({ motes, foreseeable, own }) => motes > 0 && foreseeable && (own.touches & Touches.roll) !== 0,
      ),
    );
    this.soaksWell = on.struck.moves.some((move) => move.motes > 0 && isGoodSoak(move));
    const flurry = on.turn.moves.find(({ purpose, willpower }) => purpose === Purpose.attacks && willpower > 0);
    this.setAside = flurry && tactics.reserve === 'auto' ? Math.ceil(flurry.motes / flurry.willpower) | 0 : 0;
    this.savesUp = this.soaksWell || this.perfects.length + this.setAside > 0;
    const mends = ({ effect, charm }: Move): boolean =>
      (effect.heal > 0 || effect.stopBleeding) && charm.trigger.join() !== 'aid';
    this.mendsHerself = moves.some((move) => mends(move) || move.charm.trigger.includes('clot'));
    this.cheapest = Math.min(
      ...charms.filter(({ trigger }) => trigger.length > 0).map(({ cost }) => cost.motes || Infinity),
    );
  }
}
