/** The forms of a scenario file, as they are once it has been read: nothing left out, and nothing to put right. */
import * as z from 'zod';
import { ZodMiniObject, type ZodMiniRecord } from 'zod/mini';
import { INCAP } from '../game/combatant.js';
import { Problems } from '../game/problem.js';
import { MOST } from '../scenario/limits.js';
import { listFormOf, mapFormOf } from '../scenario/read/conform.js';
import { whole } from '../scenario/read/forms.js';
import { woundLevel } from '../scenario/schema/levels.js';

/** A value that the form would leave as it is. */
export function exactly<T>(form: z.core.$ZodType<T>): z.ZodType<Exclude<T, undefined | object>> {
  return z.custom<never>(
    (value) => value !== undefined && typeof value !== 'object' && z.safeParse(form, value).data === value,
  );
}

/** It stops at the first bad item, where zod would describe millions. */
export function list<T>(item: z.ZodType<T>, least = 0, most: number = MOST.values): z.ZodType<T[]> {
  return z
    .custom<T[]>((items) => Array.isArray(items) && items.length >= least && items.length <= most)
    .check(({ value, issues }) => {
      for (const [index, input] of value.entries()) {
        const [issue] = item.safeParse(input).error?.issues ?? [];
        if (!issue) continue;
        issues.push({ code: 'custom', input, path: [index, ...issue.path] });
        return;
      }
    });
}

type Settled<T> = T extends object ? { [Key in keyof T]-?: Settled<Exclude<T[Key], undefined>> } : T;

export function settled<T>(form: z.core.$ZodType<T>): z.ZodType<Settled<Exclude<T, undefined>>> {
  const [map, items] = [mapFormOf(form), listFormOf(form)];
  if (map instanceof ZodMiniObject) return z.strictObject(settledFields(map)) as never;
  if (items) return list(settled(items.item)) as never;
  // A file says "incap" where the engine has a number.
  return exactly<unknown>((form as z.core.$ZodType) === woundLevel ? whole(0, INCAP) : form) as never;
}

type Fields<T> = { [Key in keyof T]-?: z.ZodType<Settled<Exclude<T[Key], undefined>>> };

/** Each field of a map, settled. */
export function settledFields<T>(form: z.core.$ZodType<T>): Fields<Exclude<T, undefined>> {
  const { shape } = mapFormOf(form) as ZodMiniObject;
  return Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, settled(field)])) as never;
}

/** The form of one field of a map, or of each entry of a map by names. */
export function within(form: z.core.$ZodType, key?: string): z.core.$ZodType {
  const map = mapFormOf(form);
  return map instanceof ZodMiniObject ? map.shape[key as string] : (map as ZodMiniRecord).def.valueType;
}

/** Whether one of a scenario's own checks finds nothing to refuse. */
export function passes<Given extends unknown[]>(check: (...given: Given) => void, ...given: Given): boolean {
  return new Problems().attempt(() => check(...given) ?? true) === true;
}
