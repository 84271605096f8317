/** Figures as people read them. */
import type { Estimate } from '../stats/intervals.js';
import { isDetectable, type Row } from '../stats/rows.js';

export const NO_EFFECT = 'no detectable effect';

export function whole(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

/** The decimals at which a positive amount doesn't round to 0. */
function decimalsToShow(amount: number, least: number): number {
  return amount > 0 ? Math.min(20, Math.max(least, -Math.floor(Math.log10(amount)))) : least;
}

/** Never 0% or 100%: what wasn't seen can still happen, so those are put in words. */
export function percent(rate: number): string {
  if (rate === 0 || rate === 1) return rate === 0 ? 'none' : 'all';
  return `${(100 * rate).toFixed(decimalsToShow(100 * Math.min(rate, 1 - rate), 1))}%`;
}

function amount(value: number, decimals: number): string {
  return value.toFixed(decimalsToShow(Math.abs(value), decimals));
}

/** The longer arm of the interval, rounded up, so that it never claims too much. */
function reachOf({ value, low, high }: Estimate, scale: number, decimals: number): string {
  const reach = scale * Math.max(value - low, high - value);
  const places = decimalsToShow(reach, decimals);
  return reach > 0 ? ` ±${(Math.ceil(reach * 10 ** places - 1e-9) / 10 ** places).toFixed(places)}` : '';
}

function decimalsOf({ metric, unit }: Row): number {
  return /\.p\d+$/.test(metric) ? 0 : unit === 'fraction' ? 1 : 2;
}

export function showRow(row: Row): string {
  const decimals = decimalsOf(row);
  if (row.unit !== 'fraction') return `${amount(row.value, decimals)}${reachOf(row, 1, decimals)}`;
  if (row.value === 0) return `none (<${percent(row.high)})`;
  if (row.value === 1) return `all (>${percent(row.low)})`;
  return `${percent(row.value)}${reachOf(row, 100, decimals)}`;
}

/** Differences of rates are in percentage points. */
export function showDifference(row: Row): string {
  if (!isDetectable(row)) return NO_EFFECT;
  const decimals = decimalsOf(row);
  const scale = row.unit === 'fraction' ? 100 : 1;
  return `${row.value > 0 ? '+' : ''}${amount(scale * row.value, decimals)}${reachOf(row, scale, decimals)}${scale > 1 ? ' pts' : ''}`;
}
