/** A sentence for each kind of event. */
import type { AidTask, AttackHeading, DamageStep, FightEvent } from '../../fight/events.js';
import { usesTrack } from '../../game/rules.js';
import { timeUnit } from '../../game/variant.js';
import { rankOf } from '../../pdq/qualities.js';
import type { Replay } from '../../run/replay.js';
import { counted, signed } from '../numbers.js';
import { aside, checked, dice, harm, state, successes, total, working } from './phrases.js';

type Event<Kind> = FightEvent & { kind: Kind };

function heading({ number, declared, counter }: AttackHeading, who: string, target: string): string {
  return `${who} ${counter ? 'counterattacks' : 'attacks'} ${target}${declared > 1 ? ` (${number} of ${declared})` : ''}`;
}

function attack(event: Event<'attack'>, who: string, target: string): string {
  const { against, result, margin, bonus = [] } = event;
  const opening = heading(event, who, target);
  const ending = margin > 0 ? `Hit by ${margin}.` : 'Miss.';
  if (against === 'total')
    return `${opening}: ${result} (${working(event.attack)}) against ${result - margin} (${working(event.defense)}). ${ending}`;
  const rolled = result > 0 ? aside([['rolled', result - total(bonus)], ...bonus]) : '';
  return `${opening}: ${dice(total(event.attack))}${aside(event.attack)}, ${successes(result)}${rolled} against DV ${result - margin} (${working(event.defense)}). ${ending}`;
}

function damage(step: DamageStep): string {
  const raw = total(step.raw);
  const opening = `Raw damage ${raw} (${working(step.raw)})`;
  if (raw <= step.hardness) return `${opening} doesn't beat hardness ${step.hardness}.`;
  const charms = step.moreDice === 0 ? '' : `, with ${signed(step.moreDice)} dice from Charms,`;
  const pool =
    step.dice > Math.max(0, raw - step.soak + step.moreDice) ? `${dice(step.dice)}, by the minimum` : dice(step.dice);
  const levels = counted(step.levels, `${step.type} level`);
  return `${opening} less soak ${step.soak}${charms} leaves ${pool}: ${levels}${step.fixed ? ', a third rounded up, as for any extra' : ''}.`;
}

function charm(
  { name, steps, motes, willpower, health, strain, motesLeft }: Event<'charm'>,
  who: string,
  onTrack: boolean,
): string {
  const costs = [
    motes > 0 && `${counted(motes, 'mote')} (${motesLeft} left)`,
    willpower > 0 && `${willpower} Willpower`,
    health > 0 && counted(health, onTrack ? 'health level' : 'Damage Rank'),
    strain > 0 && `${harm(0, strain, onTrack)} for the Combo`,
  ];
  return `${who} uses ${name}${steps > 1 ? ` ×${steps}` : ''}, for ${costs.filter(Boolean).join(' and ') || 'nothing'}.`;
}

const TRIALS = { hazard: 'resists', task: 'tries', curse: 'fights her Great Curse' };

const CAUSES = { timer: 'bleeds', turn: 'bleeds on her turn', action: 'bleeds with each action', dying: 'is dying' };

/** What she sets about, the Attribute that she rolls with Medicine, and what a success means. */
const AID: Record<AidTask, [doing: string, attribute: string, success: string]> = {
  diagnose: ['look for the internal bleeding of', 'Perception', 'She finds it'],
  plan: ['work out how to treat', 'Wits', 'She knows what to do'],
  operate: ['treat', 'Dexterity', 'The bleeding stops'],
  assist: ['help with the treatment of', '', ''],
  staunch: ['staunch a wound of', 'Strength', 'She holds it'],
  bind: ['bind a wound of', 'Wits', 'It is closed'],
  stabilize: ['stabilise', 'Wits', 'The dying stops'],
};

export function sentence(event: FightEvent, { fighters, variant }: Replay): string {
  const who = event.who === null ? '' : fighters[event.who].name;
  const target = 'target' in event ? fighters[event.target].name : '';
  switch (event.kind) {
    case 'enter':
    case 'aftermath':
      return `${who}: ${state(event.condition)}.`;
    case 'mend':
      return `  That leaves ${who}: ${state(event.condition)}.`;
    case 'join-battle':
      return `${who} rolls Join Battle on ${dice(event.dice)}: ${event.botch ? 'a botch' : successes(event.successes)}, first action on tick ${event.firstAction}.`;
    case 'initiative':
      return `Turn ${event.place} goes to ${who}, with initiative ${signed(event.mod)}.`;
    case 'wait':
      return `${who} has no enemy with room to attack, and waits.`;
    case 'aim':
      return `${who} takes aim.`;
    case 'rise':
      return `${who} gets to her feet.`;
    case 'yield':
    case 'flee':
      return `${who} ${event.kind}s, and is out of the fight.`;
    case 'coordinate':
      return `${who} coordinates ${event.group} against ${target}: ${checked(event, `Her DV falls by ${event.drop}`, 'It fails')}`;
    case 'charm':
      return charm(event, who, usesTrack(variant.rules));
    case 'stunt':
      if (variant.rules.system === 'pdq') return `${who} makes ${event.points > 1 ? 'an exceptional' : 'a'} stunt.`;
      return `${who} stunts, for ${counted(event.points, 'point')}.`;
    case 'regain':
      return `${who} regains ${counted(event.motes, 'mote')} from her ${event.cause}, and has ${event.motesLeft}.`;
    case 'cure':
      return `${who} gets back ${harm(event.lethal, event.bashing, event.condition.on === 'track')} from her ${event.cause}: ${state(event.condition)}.`;
    case 'attune':
      return event.attuned
        ? `${who} commits ${counted(event.motes, 'mote')} to the borrowed ${event.quality}.`
        : `${who} lacks the ${counted(event.motes, 'mote')} to attune the borrowed ${event.quality}, and goes without.`;
    case 'help':
      return `${who} gives up her turn to help ${target}.`;
    case 'reroll-dice':
      return `${who} had ${event.first} on the dice, rolls ${event.dice} of them again, and now has ${event.second}.`;
    case 'reroll':
      return `${who} had ${successes(event.first)}, rolls again for ${event.second}, and keeps the better.`;
    case 'attack':
      return attack(event, who, target);
    case 'perfect':
      return event.afterHit
        ? `  The hit does nothing to ${target}.`
        : `${heading(event, who, target)}, and a perfect defence turns it.`;
    case 'force':
      return `  Force ${total(event.force)}${aside(event.force)}.`;
    case 'damage':
      return `  ${damage(event)}`;
    case 'stun':
      return `  ${who} resists stunning: ${checked(event, 'She shakes it off', 'She is stunned')}`;
    case 'knockdown':
      return `  ${who} resists knockdown: ${checked(event, 'She keeps her feet', 'She is prone')}`;
    case 'armor-like':
      return `  ${who}'s ${event.quality} [${signed(event.mod)}] cuts the harm from ${event.harm} to ${event.left}, and drops ${counted(event.drop, 'rank')}.`;
    case 'wound':
      return `${who} takes ${event.levels} ${event.type}: ${state(event.condition)}.`;
    case 'ranks-lost': {
      const lowered = event.lowered.map(([name, mod]) => `${name} to ${rankOf(mod)}`).join(', ');
      return `${who} takes ${counted(event.ranks, event.failure ? 'Failure Rank' : 'Damage Rank')}${lowered && ` (${lowered})`}: ${state(event.condition)}.`;
    }
    case 'bleed':
      return `${who} ${CAUSES[event.cause]}, and loses ${counted(event.levels, 'level')}: ${state(event.condition)}.`;
    case 'clot-roll':
      return `${who} rolls to clot: ${checked(event, 'It succeeds', 'She bleeds on')}`;
    case 'clot':
      return `${who} clots${event.dice === null ? '' : `, on a roll of ${dice(event.dice)}`}, and stops bleeding.`;
    case 'aid-begins':
      return `${who} starts to ${AID[event.step][0]} ${target}, until tick ${event.until}.`;
    case 'aid': {
      const [doing, attribute, success] = AID[event.step];
      return `${who} rolls ${attribute} + Medicine to ${doing} ${target}: ${checked(event, success, 'She fails')}`;
    }
    case 'cut':
      return `${who} cuts ${target} open, for ${counted(event.levels, 'lethal level')}: ${state(event.condition)}.`;
    case 'trial': {
      const short = event.targetNumber - total(event.roll);
      return `${who} ${TRIALS[event.what]}: ${total(event.roll)} (${working(event.roll)}) against TN ${event.targetNumber}. ${short > 0 ? `Fails by ${short}` : 'Success'}.`;
    }
    case 'outrank':
      return `${who}'s ${event.quality} outranks the task, and she succeeds without a roll.`;
    case 'limit':
      return `  Her Limit is now ${event.limit}${event.breaks ? ', and it breaks' : ''}.`;
    case 'motivation':
      return `${who} furthers her Motivation, for ${event.xp} XP.`;
    case 'sleep':
      return `${who} regains ${event.points} Willpower from sleep.`;
    case 'end': {
      const length = counted(event.duration, timeUnit(variant).name.slice(0, -1));
      const verdicts = {
        win: `Won by ${variant.sides[event.winner ?? 0].name}`,
        draw: 'A draw, with nobody standing',
        stalemate: 'A stalemate',
      };
      return `${verdicts[event.outcome]}, after ${length}.`;
    }
  }
}
