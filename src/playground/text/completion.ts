/** What could be typed at a place in a scenario, by the schema. The rest of the text may well be broken. */
import { isMap, isPair, isSeq, type Pair, visit } from 'yaml';
import * as z from 'zod/mini';
import { findName, fold } from '../../game/names.js';
import { catalogue, type Library } from '../../scenario/library.js';
import { expectationsOf, listFormOf, mapFormOf } from '../../scenario/read/conform.js';
import { keysOf } from '../../scenario/read/document.js';
import { yesOrNo } from '../../scenario/read/forms.js';
import { descriptionOf } from '../../scenario/schema/descriptions.js';
import { scenarioSchema } from '../../scenario/schema/scenario.js';
import { documentOf, textOf } from './manuscript.js';

export interface Choice {
  label: string;
  apply: string;
  info?: string;
}

type Schema = z.core.$ZodType;

/** It stands in for the word that is being typed. */
const MARK = 'unbowedcursor';

/** Under each key, the shelf whose names stand there. */
const SHELVES: Record<string, keyof Library | 'sides'> = {
  rules: 'rules',
  weapon: 'weapons',
  weapons: 'weapons',
  armor: 'armor',
  charms: 'charms',
  combos: 'charms',
  combatants: 'combatants',
  sides: 'combatants',
  ambush: 'sides',
  fight: 'sides',
};

/** @param from The word that is being typed is from here up to `to`. */
export function choicesAt(text: string, from: number, to: number): Choice[] {
  const [before, after] = [text.slice(0, from), text.slice(to).replace(/^[\w-]+/, '')];
  const hasColon = after.startsWith(':');
  const opensLine = /(^|\n) *$/.test(before) && !hasColon;
  const document = documentOf(`${before}${MARK}${opensLine ? ': ' : ''}${after}`);

  function namesOn(shelf: keyof Library | 'sides'): string[] {
    const own = isMap(document.contents) && document.contents.items.find(({ key }) => fold(textOf(key)) === shelf);
    const written = own && isMap(own.value) ? own.value.items.map(({ key }) => textOf(key)) : [];
    return [...written, ...(shelf === 'sides' ? [] : keysOf(catalogue()[shelf]))];
  }

  let choices: Choice[] = [];
  visit(document, {
    Scalar(role, node, ancestors) {
      if (node.value !== MARK) return undefined;
      const isKey = role === 'key';
      let schema: Schema | undefined = scenarioSchema;
      // The schema's own keys on the way there, without the user's names.
      const keys: string[] = [];
      for (const ancestor of isKey ? ancestors.slice(0, -1) : ancestors) {
        if (schema && isSeq(ancestor)) schema = listFormOf(schema)?.item;
        if (!schema || !isPair(ancestor)) continue;
        const form = mapFormOf(schema);
        const key =
          form instanceof z.ZodMiniObject ? findName(textOf(ancestor.key), Object.keys(form.shape)) : undefined;
        keys.push(...(key ? [key] : []));
        schema = form instanceof z.ZodMiniObject ? (key ? form.shape[key] : undefined) : form?.def.valueType;
      }
      if (!schema) return visit.BREAK;

      const form = mapFormOf(schema);
      const shelf = SHELVES[keys.findLast((key) => key !== 'extends') ?? ''];
      const holder = ancestors[ancestors.length - 2];
      const taken = isKey && isMap(holder) ? holder.items.map(({ key }: Pair) => textOf(key)) : [];
      if (isKey && form instanceof z.ZodMiniObject) {
        choices = Object.keys(form.shape).map((label) => ({
          label,
          apply: label,
          info: descriptionOf([...keys, label]),
        }));
      } else {
        const forms = expectationsOf(listFormOf(schema)?.item ?? schema).concat(expectationsOf(schema));
        const truths = forms.includes(expectationsOf(yesOrNo)[0]) ? ['true', 'false'] : [];
        const takesName = shelf && (!isKey || keys.length > 1 || keys[0] === 'sides');
        const words = [...forms.flatMap((one) => one.words ?? []), ...truths, ...(takesName ? namesOn(shelf) : [])];
        choices = [...new Set(words)].map((label) => ({ label, apply: label }));
      }
      choices = choices
        .filter(({ label }) => label !== MARK && !label.startsWith('$') && !findName(label, taken))
        .map((choice) => (isKey && !hasColon ? { ...choice, apply: `${choice.label}: ` } : choice));
      return visit.BREAK;
    },
  });
  return choices;
}
