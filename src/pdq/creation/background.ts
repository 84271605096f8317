/** The steps that are told in words. What the words say is for the table to judge. */
import { type Build, declared, type Findings } from './build.js';

export function background({ character, kind }: Build): Findings {
  const { tell } = character.creation;
  return {
    items: declared('Tell', tell),
    broken: [
      kind === 'lunar' && tell === null && 'has no "tell", which every Lunar needs',
      kind !== 'lunar' && tell !== null && 'has a Tell, which only a Lunar has',
      character.type === 'mortal' && character.durable && 'is durable, which a mortal hero is not',
    ],
  };
}

export function pursuit({ character: { creation } }: Build): Findings {
  return {
    items: declared('Pursuit', creation.pursuit),
    broken: [creation.pursuit === null && 'has no "pursuit", which everyone needs'],
  };
}

export function motivation({ character: { creation } }: Build): Findings {
  return {
    items: declared('Motivation', creation.motivation),
    broken: [creation.motivation === null && 'has no "motivation", which everyone needs'],
  };
}

const CURSE_PARTS = ['name', 'trigger', 'effect'] as const;

export function greatCurse({ character, isExalt }: Build): Findings {
  const curse = character.creation.greatCurse;
  if (curse === null) return { items: [], broken: [isExalt && 'has no "greatCurse", which every Exalt bears'] };
  const missing = CURSE_PARTS.filter((part) => curse[part] === null).map((part) => `"${part}"`);
  return {
    items: [
      ...declared('Great Curse', curse.name),
      ...declared('its trigger', curse.trigger),
      ...declared('its effect', curse.effect),
    ],
    broken: [
      !isExalt && 'has a Great Curse, which only Exalts bear',
      isExalt && missing.length > 0 && `gives her Great Curse no ${missing.join(' or ')}`,
    ],
  };
}
