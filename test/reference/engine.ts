/**
 * A second simulator, written from the rules and sharing no code with src/. It rolls every die and steps every tick.
 * Keep it slow and obvious: a shortcut borrowed from the real engine would bring that engine's faults with it.
 */
import { Body } from './body.js';
import { startExalted } from './exalted.js';
import { isOver, sidesStanding } from './field.js';
import { qualitiesOf, Ranks, startPdq } from './pdq.js';

const onTrack = (rules) => rules.system === 'exalted' || rules.pdq.harm === 'track';

function enlist(side, who, rules, dice) {
  const qualities = qualitiesOf(who);
  const body = onTrack(rules) ? new Body(who, rules, dice) : new Ranks(who, qualities);
  const tally = { attacks: 0, hits: 0, glanced: 0, wounds: 0, dealt: 0, hitsTaken: 0, taken: 0, oneHitDown: false };
  return { side, who, qualities, body, target: null, ...tally };
}

/** Returns the number of the last tick. */
function play(field, limit) {
  const { fighters, rules } = field;
  const takeTurns = rules.system === 'exalted' ? startExalted(field) : startPdq(field);
  for (let tick = 0; tick < limit; tick++) {
    for (const { body } of fighters) body.upkeep(tick, false);
    if (isOver(fighters)) return tick;
    takeTurns(tick);
    if (isOver(fighters)) return tick;
  }
  return limit - 1;
}

export const keyOf = ({ scope, side, subject, metric }) => [scope, side, subject, metric].filter(Boolean).join(' ');

/** Plays one fight. Each figure is a pair, [amount, out of], so that a rate, a mean and a ratio all add up alike. */
export function fight({ rules, sides, limits }, dice) {
  const fighters = sides.flatMap((side) =>
    side.groups.flatMap(({ combatant, count }) =>
      Array.from({ length: count }, () => enlist(side, combatant, rules, dice)),
    ),
  );
  const figures = new Map();
  const note = (key, amount, outOf = 1) => {
    const [sum, count] = figures.get(key) ?? [0, 0];
    figures.set(key, [sum + Number(amount), count + outOf]);
  };
  const noteOf = ({ side, who }, metric, amount, outOf) =>
    note(`combatant ${side.name} ${who.name} ${metric}`, amount, outOf);

  const lastTick = play({ fighters, rules, dice }, limits.ticks);
  const left = sidesStanding(fighters);
  const won = (side) => left.size === 1 && left.has(side);
  note('fight draw', left.size === 0);
  note('fight stalemate', left.size > 1);
  note('fight duration.mean', Math.floor(lastTick / (rules.system === 'pdq' ? rules.pdq.roundTicks : 1)) + 1);
  note(
    'fight attacks.mean',
    fighters.reduce((sum, { attacks }) => sum + attacks, 0),
  );
  for (const side of sides) note(`side ${side.name} win`, won(side));
  for (const fighter of fighters) {
    const { body } = fighter;
    noteOf(fighter, 'down', body.isDown());
    noteOf(fighter, 'oneHitDown', fighter.oneHitDown);
    noteOf(fighter, 'bloodiedWin', won(fighter.side) && !body.isDown() && body.isBloodied());
    noteOf(fighter, 'hitRate', fighter.hits, fighter.attacks);
    noteOf(fighter, 'hitsTaken.mean', fighter.hitsTaken);
    noteOf(fighter, 'damageDealt.mean', fighter.dealt);
    noteOf(fighter, 'damageTaken.mean', fighter.taken);
    noteOf(fighter, 'motesSpent.mean', 0);
    const { attacks, hits, glanced, wounds } = fighter;
    const ends = {
      miss: attacks - hits,
      perfect: 0,
      noDamage: hits - glanced - wounds,
      wound: wounds,
      ...(onTrack(rules) && { hardness: glanced }),
    };
    for (const [end, count] of Object.entries(ends)) noteOf(fighter, `ends.${end}`, count, attacks);
  }
  if (!onTrack(rules)) return figures;

  for (const fighter of fighters) noteOf(fighter, 'killed', fighter.body.isDead());
  for (let tick = lastTick + 1; tick <= lastTick + limits.aftermath; tick++)
    for (const { body } of fighters) body.upkeep(tick, true);
  for (const fighter of fighters) {
    const { body } = fighter;
    noteOf(fighter, 'death', body.isDead());
    noteOf(fighter, 'bledOut', body.bledOut);
    noteOf(fighter, 'stillBleeding', body.bleeding && !body.isDead());
  }
  for (const side of sides) {
    const dead = fighters.filter((fighter) => fighter.side === side).map(({ body }) => body.isDead());
    note(`side ${side.name} anyDeath`, dead.includes(true));
    note(`side ${side.name} allDead`, !dead.includes(false));
  }
  return figures;
}
