/** What Charms, stunts and rests do to someone's health, outside any hit. */
import type { Arena } from '../fight/arena.js';
import type { Boon } from '../fight/events.js';
import type { Fighter } from '../fight/fighter.js';

function review(arena: Arena, fighter: Fighter): void {
  arena.checkOn(fighter);
  if (arena.watched) arena.tell(fighter, { kind: 'mend', condition: fighter.condition });
}

/** The price of a Charm, and the strain of a Combo. */
export function suffer(arena: Arena, fighter: Fighter, lethal: number, strain: number): void {
  fighter.body?.catchUp(arena.tick);
  if (lethal > 0) fighter.health.pay(lethal, arena.tick);
  if (strain > 0) fighter.health.strain(strain, arena.tick);
  review(arena, fighter);
}

export function mend(arena: Arena, fighter: Fighter, levels: number, stopBleeding: boolean): void {
  const { body, health } = fighter;
  body?.catchUp(arena.tick);
  if (body?.dead) return;
  if (stopBleeding) body?.stopBleeding();
  health.heal(levels, arena.tick);
  // Down is final, however much she is healed.
  if (!fighter.standing) body?.rest(arena.tick);
  review(arena, fighter);
}

/** She gets back so many Damage Ranks or lethal levels, and so many Failure Ranks or bashing ones. */
export function cure(arena: Arena, fighter: Fighter, damage: number, failure: number, cause: Boon): void {
  const { health, body } = fighter;
  body?.catchUp(arena.tick);
  if (body?.dead) return;
  const lethal = Math.min(damage, health.lethal);
  const bashing = Math.min(failure, health.bashing);
  health.cure(damage, failure, arena.tick);
  arena.checkOn(fighter);
  if (arena.watched && lethal + bashing > 0)
    arena.tell(fighter, { kind: 'cure', cause, lethal, bashing, condition: health.condition });
}
