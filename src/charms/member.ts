import { Fighter } from '../fight/fighter.js';
import type { Adept } from './adept.js';

/** A fighter who may be in a `Company`. Both systems build on this. */
export class Member extends Fighter {
  /** Her company gives her one. A plain fight has no company, and never asks. */
  adept = null as unknown as Adept;
  /** She has no choice to make when her action is due: she stays in the fight, and makes her usual attacks. */
  routine = true;
}
