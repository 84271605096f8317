/** An effect that could never do anything would pass for a weak one, so it is refused. */
import { type Charm, EFFECTS, type Effect, type Trigger } from '../game/charm.js';
import { type Place, refuse } from '../game/problem.js';
import type { Rules } from '../game/rules.js';
import { MOST } from './limits.js';
import { placeOf } from './read/document.js';
import type { CharmEntry } from './schema/charm.js';

const OF_POOLS = ['dice', 'successes', 'targetNumber'];
const OF_EXALTED = ['ignorePenalties', 'ignoreOnslaught', 'alert', 'lessActionPenalty'];

function checkEffects({ name, trigger, lasts, effect, foe, speed }: Charm, entry: CharmEntry, place?: Place): void {
  const at = (key: keyof CharmEntry): Place | undefined => placeOf(entry, key) ?? place;
  const effects = Object.keys(effect) as (keyof Effect)[];
  const lastsOnHer = lasts !== 0 && foe === null;
  const works = (key: keyof Effect, on: Trigger): boolean =>
    EFFECTS[key].on.includes(on) || (lastsOnHer && EFFECTS[key].lasts);
  if (trigger.length === 0 && (effects.length > 0 || foe !== null)) refuse(`"${name}" needs a "trigger".`, place);
  for (const key of effects) {
    const { on, lasts: canLast } = EFFECTS[key];
    const ways = [on.length > 0 && `the trigger ${on.join(' or ')}`, canLast && '"lasts"']
      .filter(Boolean)
      .join(', or ');
    if (!trigger.some((one) => works(key, one)))
      refuse(`"${key}" does nothing on ${trigger.join(' or ')}. It needs ${ways}.`, placeOf(entry.effect ?? {}, key));
  }
  const idle = trigger.find((on) => effects.length > 0 && foe === null && !effects.some((key) => works(key, on)));
  if (idle) refuse(`None of the effects of "${name}" does anything on ${idle}.`, at('trigger'));
  const fleeting = (Object.keys(foe ?? {}) as (keyof Effect)[]).find((key) => !EFFECTS[key].lasts);
  if (fleeting)
    refuse(`"${fleeting}" can't be laid on a foe, since it can't last.`, placeOf(entry.foe ?? {}, fleeting));
  if (foe !== null && lasts === 0)
    refuse('What is laid on a foe needs "lasts": a number of ticks, or scene.', at('foe'));
  if (lasts !== 0 && trigger.some((on) => on === 'clot' || on === 'aid' || on === 'task'))
    refuse("A Charm for clotting, aid or a task can't last.", at('lasts'));
  const instant = effects.find((key) => lastsOnHer && !EFFECTS[key].lasts);
  if (instant) refuse(`"${instant}" can't last. Give it a Charm of its own.`, placeOf(entry.effect ?? {}, instant));
  if (lastsOnHer && (effect.dice || effect.successes || effect.shifts) && trigger.includes('defense')) {
    refuse('Dice, successes and shifts that last go to her attacks. For a lasting defence, use "dv".', at('effect'));
  }
  if (speed > 0 && (trigger.join() !== 'turn' || effect.attacks))
    refuse('"speed" is for a turn Charm that takes the place of her attacks.', at('speed'));
  if (effect.alert && !lastsOnHer && effects.length > 1)
    refuse('"alert" needs a Charm of its own, or one that lasts.', at('effect'));
}

function checkSteps(charm: Charm, entry: CharmEntry, place?: Place): void {
  const { name, effect } = charm;
  const largest = Math.max(
    ...Object.values({ ...charm.effect, ...charm.foe }).map((amount) => Math.abs(Number(amount) || 0)),
  );
  if (entry.upTo !== 'cap' && charm.upTo * largest > MOST.figure)
    refuse(`All the steps of "${name}" would add more than ${MOST.figure}.`, place);
  if (
    entry.upTo === 'cap' &&
    (charm.uncapped || Object.keys(effect).some((key) => !['dice', 'successes', 'shifts'].includes(key)))
  ) {
    refuse(
      '"upTo: cap" is for a Charm that only adds dice, successes or shifts, within the cap.',
      placeOf(entry, 'upTo'),
    );
  }
  if (charm.byMod && charm.trigger.includes('turn'))
    refuse('"upTo: mod" is for a Charm that goes with a roll.', placeOf(entry, 'upTo'));
}

/** What it has that this system doesn't play, if anything. */
function foreignPart({ effect, foe, trigger, cost, byMod }: Charm, { system }: Rules): string | undefined {
  const effects = Object.keys({ ...effect, ...foe });
  if (system === 'exalted') return effects.includes('shifts') ? 'shifts' : byMod ? 'upTo: mod' : undefined;
  // On a track, clotting and first aid are still pools of d10s.
  const rollsPools = trigger.every((on) => on === 'clot' || on === 'aid');
  return cost.willpower > 0
    ? 'willpower'
    : effects.find((key) => OF_EXALTED.includes(key) || (OF_POOLS.includes(key) && !rollsPools));
}

export function checkCharm(charm: Charm, entry: CharmEntry, rules: Rules, place?: Place): void {
  const foreign = charm.if === 0 ? undefined : foreignPart(charm, rules);
  const [here, there] = rules.system === 'pdq' ? ['PDQ', 'exalted'] : ['Exalted', 'pdq'];
  if (foreign)
    refuse(
      `"${charm.name}" has "${foreign}", which means nothing under ${here} rules. To use it only in the other system, give it "system: ${there}".`,
      place,
    );
  checkEffects(charm, entry, place);
  checkSteps(charm, entry, place);
}
