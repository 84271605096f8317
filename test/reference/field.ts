/** What both systems share: who stands, who is attacked, and the tally of a hit. */

export const standing = (fighters) => fighters.filter((fighter) => !fighter.body.isDown());
export const sidesStanding = (fighters) => new Set(standing(fighters).map((fighter) => fighter.side));
export const isOver = (fighters) => sidesStanding(fighters).size < 2;
export const hasTag = (fighter, tag) => fighter.who.weapon.tags.includes(tag);

/** Keeps her target or picks a new one. `stands` is the field as she sees it. */
export function aim(actor, { fighters, rules, dice }, stands) {
  if (actor.target && stands(actor.target)) return actor.target;
  const crowdOn = (foe) => standing(fighters).filter((other) => other.target === foe && !hasTag(other, 'ranged'));
  const foes = fighters
    .filter((foe) => foe.side !== actor.side && stands(foe))
    .filter((foe) => hasTag(actor, 'ranged') || crowdOn(foe).length < rules.combat.maxAttackers);
  if (foes.length === 0) actor.target = null;
  else actor.target = actor.who.tactics.target === 'first' ? foes[0] : dice.pick(foes);
  return actor.target;
}

export function land(actor, target, harm, tick) {
  actor.hits++;
  if (harm > 0) actor.wounds++;
  actor.dealt += harm;
  target.hitsTaken++;
  target.taken += harm;
  if (harm >= target.body.harmToFell) target.oneHitDown = true;
  target.body.hit(harm, actor.who.weapon.damageType, tick);
}
