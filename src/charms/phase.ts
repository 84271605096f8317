/** The moments of an attack at which Charms are offered, in order. */
export enum Phase {
  attack,
  defense,
  reroll,
  hit,
  struck,
}
