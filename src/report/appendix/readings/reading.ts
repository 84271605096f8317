import type { Test } from './bearings.js';

export interface Reading {
  text: string;
  bears: Test;
  /** Whether a variant still follows it. Without this, it always does. */
  holds?: Test;
  /** An edit that reads it another way. */
  otherwise: string;
}

export interface Readings {
  open: Reading[];
  /** Those that have no setting. */
  fixed: [Test, string][];
}
