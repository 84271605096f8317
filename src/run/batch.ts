import { fortuneOf } from '../fight/fight.js';
import { type Score, SHEET_ROWS, scoresFor } from '../fight/score.js';
import { groupsOf, headCount, PLAIN_LIMITS, partsOf, type Variant } from '../game/variant.js';
import { Ledger } from '../stats/ledger.js';
import { measuresOf } from '../stats/measures.js';
import type { BatchTally, Spreads } from '../stats/tally.js';
import { type Player, playerOf } from './player.js';

/** A range of fights, each played under every variant. It is plain JSON, and so is its tally. */
export interface Batch {
  variants: Variant[];
  seed: number;
  /** Fights are numbered from 1. */
  first: number;
  fights: number;
}

/** A batch on its way to a thread. Its variants are JSON in shared memory, which isn't copied for each batch. */
export type Parcel = Omit<Batch, 'variants'> & { json: Uint8Array };

/** About this many fighters take the field in a batch: some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = 100_000;

/** It depends on the scenario alone, never on the workers or the clock. */
export function batchSize(variants: Variant[]): number {
  // Under a longer limit, fights may be that much longer, or no longer at all.
  const { ticks } = PLAIN_LIMITS;
  const stretch = Math.sqrt(Math.max(ticks, ...variants.map(({ limits }) => limits.ticks)) / ticks);
  return Math.ceil(FIGHTERS_PER_BATCH / stretch / headCount(partsOf(variants).flatMap(groupsOf)));
}

class Table {
  private readonly scores: Score[];
  private readonly players: Player[];
  private readonly totals: Float64Array;
  private readonly post: (totals: Float64Array) => void;

  constructor(variants: Variant[], seed: number) {
    const scores = scoresFor(variants);
    this.scores = scores;
    const ofScenes = scores.slice(variants.length);
    this.players = variants.map((variant, i) =>
      playerOf(variant, (scene) => fortuneOf(seed, scene), [scores[i], ...ofScenes.splice(0, variant.scenes.length)]),
    );
    const ledger = new Ledger(measuresOf(variants));
    this.totals = new Float64Array(ledger.size);
    this.post = ledger.posterFor(scores[0].cells);
  }

  play(first: number, count: number): BatchTally {
    const { scores, totals } = this;
    // Variants share one sheet.
    const [{ cells }] = scores;
    totals.fill(0);
    for (let done = 0; done < count; done += SHEET_ROWS) {
      for (const player of this.players) player.fill(first + done, Math.min(SHEET_ROWS, count - done));
      this.post(totals);
      cells.fill(0);
    }
    return { fights: count, totals: [...totals], spreads: scores.map(spreadsOf) };
  }
}

function spreadsOf({ durations, examples, wounds, falls }: Score): Spreads {
  return {
    durations: durations.drain(),
    examples: examples.drain(),
    wounds: wounds.map((histogram) => histogram.drain()),
    falls: falls.map((histogram) => histogram.drain()),
  };
}

/** A worker gets one scenario many times over, and compiles it once. */
let latest: { json: string; seed: number; table: Table } | undefined;

function tableFor(batch: Batch | Parcel): Table {
  const { seed } = batch;
  const json = 'json' in batch ? new TextDecoder().decode(batch.json) : JSON.stringify(batch.variants);
  if (latest?.json !== json || latest.seed !== seed) latest = { json, seed, table: new Table(JSON.parse(json), seed) };
  return latest.table;
}

export function playBatch(batch: Batch | Parcel): BatchTally {
  return tableFor(batch).play(batch.first, batch.fights);
}
