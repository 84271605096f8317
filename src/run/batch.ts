import { fortuneOf } from '../fight/fight.js';
import { type Score, SHEET_ROWS, scoresFor } from '../fight/score.js';
import { groupsOf, headCount, partsOf, type Variant } from '../game/variant.js';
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

/** About this many fighters take the field in a batch: some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = 100_000;

/** It depends on the scenario alone, never on the workers or the clock. */
export function batchSize(variants: Variant[]): number {
  return Math.ceil(FIGHTERS_PER_BATCH / headCount(partsOf(variants).flatMap(groupsOf)));
}

class Table {
  private readonly scores: Score[];
  private readonly players: Player[];
  private readonly ledger: Ledger;
  private readonly post: (totals: Float64Array) => void;

  constructor({ variants, seed }: Batch) {
    const scores = scoresFor(variants);
    this.scores = scores;
    const ofScenes = scores.slice(variants.length);
    this.players = variants.map((variant, i) =>
      playerOf(variant, (scene) => fortuneOf(seed, scene), [scores[i], ...ofScenes.splice(0, variant.scenes.length)]),
    );
    this.ledger = new Ledger(measuresOf(variants));
    this.post = this.ledger.posterFor(scores[0].cells);
  }

  play(first: number, count: number): BatchTally {
    const { scores } = this;
    // Variants share one sheet.
    const [{ cells }] = scores;
    const totals = new Float64Array(this.ledger.size);
    for (let done = 0; done < count; done += SHEET_ROWS) {
      for (const player of this.players) player.fill(first + done, Math.min(SHEET_ROWS, count - done));
      this.post(totals);
      cells.fill(0);
    }
    return { fights: count, totals: [...totals], spreads: scores.map(spreadsOf) };
  }
}

function spreadsOf({ durations, examples, wounds, falls }: Score): Spreads {
  const counts = durations.drain();
  return {
    durations: counts,
    examples: counts.map((count, duration) => (count > 0 ? (examples.get(duration) as number) : 0)),
    wounds: wounds.map((histogram) => histogram.drain()),
    falls: falls.map((histogram) => histogram.drain()),
  };
}

/** A worker gets one scenario many times over, and compiles it once. */
let latest: { key: string; table: Table } | undefined;

export function playBatch(batch: Batch): BatchTally {
  const key = JSON.stringify([batch.seed, batch.variants]);
  if (latest?.key !== key) latest = { key, table: new Table(batch) };
  return latest.table.play(batch.first, batch.fights);
}
