import { isExtra, isMortal, rollDamage } from './body.js';
import { aim, hasTag, land, standing } from './field.js';

function roll(fighter, pool, { rules, dice }) {
  return dice.d10s(pool - fighter.body.penalty(), rules.dice.targetNumber, !isExtra(fighter.who));
}

function skillOf({ traits, weapon }) {
  return traits.dexterity + traits[weapon.ability] + traits.specialty;
}

function bestDefense(target, actor) {
  const { traits, essence, weapon, armor } = target.who;
  const round = isMortal(target.who) ? Math.floor : Math.ceil;
  const dodge = round((traits.dexterity + traits.dodge + (essence >= 2 ? essence : 0)) / 2) - armor.mobility;
  const bareHandsFail = hasTag(actor, 'ranged') || actor.who.weapon.damageType !== 'bashing';
  const cannotParry = hasTag(target, 'ranged') || (hasTag(target, 'natural') && bareHandsFail);
  return Math.max(dodge, cannotParry ? 0 : round((skillOf(target.who) + weapon.defense) / 2));
}

/** Rolls one action, and returns its hits without landing them. */
function act(actor, field) {
  const { weapon, tactics } = actor.who;
  const swings = [];
  const swingsAt = (foe) => swings.filter((swing) => swing.target === foe);
  const pending = (foe) => swingsAt(foe).reduce((sum, swing) => sum + swing.harm, 0);
  const stands = (foe) => !foe.body.isDown(pending(foe));
  if (!aim(actor, field, stands)) return { actor, declared: 0, speed: 5, hits: [] };

  const declared = Math.min(tactics.flurry, weapon.rate);
  for (let attack = 1; attack <= declared; attack++) {
    const target = aim(actor, field, stands);
    if (!target) break;
    const pool = skillOf(actor.who) + weapon.accuracy - (declared > 1 ? declared + attack - 1 : 0);
    const penalties = target.actionPenalty + target.body.penalty(pending(target)) + swingsAt(target).length;
    const margin = roll(actor, pool, field).successes - Math.max(0, bestDefense(target, actor) - penalties);
    const hit = margin >= 1;
    swings.push({ target, hit, harm: hit ? rollDamage(actor, target.who, margin, field.rules, field.dice) : 0 });
    actor.attacks++;
  }
  return { actor, declared, speed: weapon.speed, hits: swings.filter((swing) => swing.hit) };
}

/** Joins battle, and returns what happens on a tick after its upkeep. */
export function startExalted(field) {
  const order = field.dice.shuffled(standing(field.fighters));
  const rolls = order.map((fighter) => roll(fighter, fighter.who.traits.wits + fighter.who.traits.awareness, field));
  const best = Math.max(...rolls.map(({ successes }) => successes));
  order.forEach((fighter, index) => {
    fighter.due = rolls[index].botch ? 6 : Math.min(6, best - rolls[index].successes);
    fighter.actionPenalty = 0;
  });

  return (tick) => {
    const actors = standing(order).filter((fighter) => fighter.due === tick);
    for (const actor of actors) actor.actionPenalty = 0;
    const actions = actors.map((actor) => act(actor, field));
    for (const { actor, declared, speed } of actions) {
      actor.actionPenalty = declared;
      actor.body.afterTurn(declared, tick);
      actor.due = tick + speed;
    }
    for (const { actor, hits } of actions) for (const { target, harm } of hits) land(actor, target, harm, tick);
  };
}
