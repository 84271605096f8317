/** The most that Unbowed takes. Each is far above real use, and docs/scenarios.md lists them. */
export const MOST = {
  fileBytes: 1_000_000,
  files: 100,
  /** Values in one file, once its aliases are written out. */
  values: 200_000,
  nesting: 32,
  /** Things that extend one another in a line. */
  lineage: 32,
  nameLength: 200,
  conditionLength: 500,
  combos: 30,
  variants: 100,
  scenes: 100,
  hours: 100_000,
  fighters: 10_000,
  /** A trait, a weapon's or an armour's figure, a multiplier. */
  figure: 1000,
  motes: 100_000,
  boxes: 10_000,
  ticks: 100_000,
} as const;
