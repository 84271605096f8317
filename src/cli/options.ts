import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../study/options.js';

const POWERS: Record<string, number> = { '': 0, k: 3, m: 6, b: 9 };

/** Reads 1000000, 1,000,000, 1_000_000, 1e6 and 1m alike. */
export function count(text: string): number {
  const plain = text.trim().replace(/^[1-9]\d{0,2}([,_ ]\d{3})+$/, (digits) => digits.replace(/\D/g, ''));
  const [, digits, exponent, suffix = ''] = /^(\d+(?:\.\d+)?)(?:e\+?(\d+)|([kmb]))?$/i.exec(plain) ?? [];
  // Nobody means one fight by 1.000, but some mean a thousand.
  const isAmbiguous = /^\d+\.\d+$/.test(plain);
  const value = Number(`${digits}e${exponent ?? POWERS[suffix.toLowerCase()]}`);
  if (Number.isInteger(value) && !isAmbiguous) return value;
  throw new InvalidArgumentError('It must be a whole number, such as 5000, 1,000,000, 1e6 or 2m.');
}

/** Reads 0.1% and ±0.1 % as 0.001. */
export function percentage(text: string): number {
  const [, digits] = /^±?\s*(\d+(?:\.\d+)?|\.\d+)\s*%$/.exec(text.trim()) ?? [];
  if (digits) return Number(`${digits}e-2`);
  throw new InvalidArgumentError('Write it as a percentage, with a point for decimals, such as 0.1%.');
}

/** For an option that may be repeated. */
export function each(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** For one that may also be a list, with commas. */
export function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())];
}

export interface ScenarioFlags {
  rules?: string[];
  set?: string[];
}

export function withScenario(command: Command): Command {
  return command
    .argument('<scenario>', 'a YAML or JSON file, or the name of a shipped scenario')
    .option('--rules <a,b>', "the scenario's variants or any presets; the first is the baseline", names)
    .option('--set <path=value>', 'change a value, as in combatants.dawn.weapon.damage=+=2; may be repeated', each);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same fights').argParser(count).default(DEFAULT_SEED);
}

export function formatOption(formats: object): Option {
  const choices = Object.keys(formats);
  return new Option('--format <format>', 'what is printed').choices(choices).default(choices[0]);
}
