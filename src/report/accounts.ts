/** Accounts of points and XP, as `check` prints them after the sheets. */
import { allowance } from '../pdq/creation/words.js';
import type { CharacterAccount } from '../study/accounts.js';
import type { Sheet } from '../study/sheets.js';
import { sheetsCsv } from './csv.js';
import { showSheets } from './sheets.js';
import { table } from './table.js';

type Item = CharacterAccount['items'][number];

function detailOf({ detail, favored }: Item): string {
  return favored ? `${detail}, favoured` : detail;
}

function showAccount({ items, points, xp, broken, unusual }: CharacterAccount): string {
  const rows = items.map((item, i) => [
    item.step === items[i - 1]?.step ? '' : `  ${item.step}`,
    `${item.points || ''}`,
    `${item.xp || ''}`,
    item.what,
    detailOf(item),
  ]);
  const ledger = [
    table([['  step', 'points', 'XP'], ...rows]),
    `  Quality points: ${points.spent} spent of ${allowance(points)}, ${points.favored} of them favoured`,
    `  XP: ${xp.spent} spent of ${xp.total}, ${xp.left < 0 ? `${-xp.left} too many` : `${xp.left} left`}`,
  ];
  return [
    ...(items.length > 0 ? ledger : []),
    ...unusual.map(({ step, sentence }) => `  Unusual, step ${step}: ${sentence}`),
    ...broken.map(({ step, sentence }) => `  Broken, step ${step}: ${sentence}`),
    ...(broken.length === 0 ? ['  No rule is broken.'] : []),
  ].join('\n');
}

/** An account that several variants agree on is shown once. */
function showAccounts(accounts: CharacterAccount[]): string[] {
  const alike = Map.groupBy(accounts, (account) => JSON.stringify({ ...account, variant: null }));
  return [...alike.values()].map((same) => {
    const under = same.map(({ variant }) => variant).join(', ');
    return `How ${same[0].combatant} was made, under ${under}\n${showAccount(same[0])}`;
  });
}

function figuresOf({ items, points, xp, broken, unusual }: CharacterAccount): Sheet['figures'][] {
  const itemised = items.map((item) => {
    const [unit, cost] = item.points > 0 ? ['points', item.points] : ['XP', item.xp];
    return cost > 0
      ? { [`step ${item.step} ${unit}: ${item.what}, ${detailOf(item)}`]: cost }
      : { [`step ${item.step}: ${item.what}`]: detailOf(item) };
  });
  return [
    ...itemised,
    { pointsSpent: points.spent, pointsFavored: points.favored, pointsLeast: points.least, pointsMost: points.most },
    { xpSpent: xp.spent, xpTotal: xp.total, xpLeft: xp.left, rulesBroken: broken.length },
    ...unusual.map(({ step, sentence }) => ({ [`unusual, step ${step}`]: sentence })),
    ...broken.map(({ step, sentence }) => ({ [`broken, step ${step}`]: sentence })),
  ];
}

export function checkText(sheets: Sheet[], accounts: CharacterAccount[]): string {
  return [showSheets(sheets), ...showAccounts(accounts)].join('\n\n');
}

/** Each account goes in the sheet that it belongs to. */
export function checkJson(sheets: Sheet[], accounts: CharacterAccount[]): string {
  const owned = new Map(accounts.map(({ variant, combatant, ...account }) => [`${variant}\n${combatant}`, account]));
  const full = sheets.map((sheet) => ({ ...sheet, account: owned.get(`${sheet.variant}\n${sheet.combatant}`) }));
  return JSON.stringify(full, null, 2);
}

/** Each line of an account is one more figure. */
export function checkCsv(sheets: Sheet[], accounts: CharacterAccount[]): string {
  const lines = accounts.flatMap((account) => {
    const { variant, combatant } = account;
    return figuresOf(account).map((figures) => ({ variant, combatant, figures, warnings: [] }));
  });
  return sheetsCsv([...sheets, ...lines]);
}
