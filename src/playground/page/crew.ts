import { DESK, PAINTER } from 'unbowed:built';
import type { Desk } from '../workers/desk.js';
import { Hand } from '../workers/hand.js';
import type { Painter } from '../workers/painter.js';

/** These two take a while to start, so only a scenario that has them stuck is worth replacing them for. */
const GRACE_MS = 2500;

export const desk = new Hand<Desk>(DESK, GRACE_MS);
export const painter = new Hand<Painter>(PAINTER, GRACE_MS);
