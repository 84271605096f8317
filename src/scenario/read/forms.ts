/** The schema's building blocks. Each takes a value as people type it, and can say what it expected. */
// Zod's full forms, with their many methods, take twice as long to build, and every start builds hundreds.
import * as z from 'zod/mini';
import { findName, fold, plainDashes } from '../../game/names.js';
import { MOST } from '../limits.js';

export interface Expectation {
  /** Finishes "It must be …". */
  phrase: string;
  /** The words that are allowed, for a "did you mean". */
  words?: readonly string[];
  whole?: boolean;
}

export const expectations = z.registry<Expectation>();

export function expecting<T extends z.ZodMiniType>(schema: T, expectation: Expectation): T {
  expectations.add(schema, expectation);
  return schema;
}

/** Typed text with a word processor's dashes, and the spaces after a sign, put right. */
export function tidy(value: unknown): string {
  return plainDashes(String(value).normalize('NFKC'))
    .trim()
    .replace(/^([+-])\s+/, '$1');
}

/** A form that is given its value once that has been put right. */
function after<T>(putRight: (value: unknown) => unknown, schema: z.ZodMiniType<T>): z.ZodMiniType<T> {
  return z.pipe(z.transform(putRight), schema);
}

export function toNumber(value: unknown): unknown {
  const isNumber = typeof value === 'string' && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(tidy(value));
  // Adding 0 turns -0 into 0.
  return isNumber ? Number(tidy(value)) + 0 : value;
}

/** Building a form is slow enough to show in every start, so those for one range are built once. */
const WHOLES = new Map<string, z.ZodMiniType<number>>();

export function whole(least: number, most: number = MOST.figure): z.ZodMiniType<number> {
  const phrase = `a whole number from ${least} to ${most}`;
  return WHOLES.getOrInsertComputed(phrase, () =>
    expecting(after(toNumber, z.int().check(z.gte(least), z.lte(most))), { phrase, whole: true }),
  );
}

export function decimal(least: number, most: number = MOST.figure): z.ZodMiniType<number> {
  return expecting(after(toNumber, z.number().check(z.gte(least), z.lte(most))), {
    phrase: `a number from ${least} to ${most}`,
  });
}

export function oneOf<const T extends string>(words: readonly T[]): z.ZodMiniType<T> {
  const schema = after((value) => findName(String(value), words) ?? value, z.enum(words));
  return expecting(schema, { phrase: words.length > 1 ? `one of ${words.join(', ')}` : words[0], words });
}

export const TRUTHS = new Map(
  [true, false].flatMap((truth) =>
    (truth ? ['true', 'yes', 'on'] : ['false', 'no', 'off']).map((word) => [word, truth] as const),
  ),
);

export const yesOrNo: z.ZodMiniType<boolean> = expecting(
  after((value) => TRUTHS.get(fold(String(value))) ?? value, z.boolean()),
  { phrase: 'true or false' },
);

function textUpTo(length: number): z.ZodMiniType<string> {
  const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
  // A control character in a name could rewrite the user's terminal.
  const schema = after(
    asText,
    z.string().check(z.trim(), z.minLength(1), z.maxLength(length), z.regex(/^[^\p{Cc}\uFFFE\uFFFF]*$/u)),
  );
  return expecting(schema, { phrase: `one line of text, at most ${length} characters long` });
}

export const name = textUpTo(MOST.nameLength);
export const line = textUpTo(1000);

/** These two stay text here, and are parsed once it is known whose they are. */
export const condition = expecting(after(String, line), { phrase: 'a condition, always or never' });
export const formula = expecting(line.check(z.refine((text) => /[a-z]\./i.test(text))), {
  phrase: 'a formula such as self.essence + 1',
});

const scalar = z.union([z.string(), z.number()]);

/** A short way to write something, which `expand` turns into the long way or, if it doesn't fit, into undefined. */
export function shorthand<T>(
  phrase: string,
  expand: (text: string) => T | undefined,
  words?: readonly string[],
): z.ZodMiniType<T> {
  const schema = z.pipe(
    scalar,
    z.transform((value, context) => {
      const expanded = expand(String(value));
      if (expanded === undefined) context.issues.push({ code: 'custom', input: value });
      return expanded as T;
    }),
  );
  return expecting(schema, { phrase, words });
}

export const chance = shorthand('a chance from 0 to 1, or from 0% to 100%', (text) => {
  const value = toNumber(text.replace(/ ?%$/, 'e-2'));
  return typeof value === 'number' && value >= 0 && value <= 1 ? value : undefined;
});

type Fields<Shape extends z.core.$ZodShape> = z.ZodMiniObject<
  { [Key in keyof Shape]: z.ZodMiniOptional<Shape[Key]> },
  z.core.$strict
>;

/**
 * A map with these keys and no others, any of which may be left out. `conform` walks maps itself and requires
 * no key, so only the type is partial: wrapping each field would slow every start.
 */
export function fields<Shape extends Record<string, z.ZodMiniType>>(shape: Shape): Fields<Shape> {
  return z.strictObject(shape) as never;
}

/** A map whose keys are the user's own names. */
export function named<T extends z.ZodMiniType>(item: T): z.ZodMiniRecord<z.ZodMiniString, T> {
  return z.record(z.string(), item);
}

/** One field's value that stands for several fields, as `11L/4` does. */
export class Spread {
  constructor(readonly fields: Record<string, unknown>) {}
}
