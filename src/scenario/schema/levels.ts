import { INCAP, WOUND_LEVELS, type WoundLevel } from '../../game/combatant.js';
import { shorthand, tidy } from '../read/forms.js';

/** A box of a health track. The minus may be left out, as YAML and JSON drop it from -0 anyway. */
export const woundLevel = shorthand<WoundLevel>(
  `one of ${WOUND_LEVELS.join(', ')}`,
  (text) =>
    /^incap(acitated)?$/i.test(tidy(text))
      ? INCAP
      : /^-?[0-4]$/.test(tidy(text))
        ? Math.abs(Number(tidy(text)))
        : undefined,
  ['incap'],
);
