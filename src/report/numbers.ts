/** Figures as people read them. */
import type { Estimate } from '../stats/intervals.js';
import { isDetectable, type Row } from '../stats/rows.js';

export const NO_EFFECT = 'no detectable effect';

/** `Intl` takes long to start, and a plain count needs only its commas. */
export function whole(count: number): string {
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : count.toLocaleString('en');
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

/** The longer arm of the interval, to as many decimals as the figure has. It is rounded up, so it never claims too much. */
function withReach(figure: string, { value, low, high }: Estimate, scale: number): string {
  const reach = scale * Math.max(value - low, high - value);
  const places = /\.(\d+)/.exec(figure)?.[1].length ?? 0;
  return reach > 0 ? `${figure} ±${(Math.ceil(reach * 10 ** places) / 10 ** places).toFixed(places)}` : figure;
}

function decimalsOf({ metric, unit }: Row): number {
  return /\.p\d+$/.test(metric) ? 0 : unit === 'fraction' ? 1 : 2;
}

export function showRow(row: Row): string {
  if (row.unit !== 'fraction') return withReach(amount(row.value, decimalsOf(row)), row, 1);
  if (row.value < 0) return `-${withReach(percent(-row.value), row, 100)}`;
  if (row.value === 0) return `none (<${percent(row.high)})`;
  if (row.value === 1) return `all (>${percent(row.low)})`;
  return withReach(percent(row.value), row, 100);
}

/** Differences of rates are in percentage points. */
export function showDifference(row: Row): string {
  if (!isDetectable(row)) return NO_EFFECT;
  const [scale, unit] = row.unit === 'fraction' ? [100, ' pts'] : [1, ''];
  return `${row.value > 0 ? '+' : ''}${withReach(amount(scale * row.value, decimalsOf(row)), row, scale)}${unit}`;
}
