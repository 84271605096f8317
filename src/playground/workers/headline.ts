/** The few figures that the page itself shows at once. The rest are for the painter. */
import { type Group, headCount, type Side, type Variant } from '../../game/variant.js';
import { VARIANT_COLOURS } from '../../report/charts/theme.js';
import { hasFighting, partyOf } from '../../report/shown.js';
import { asRead } from '../../scenario/reads.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Difference, Row } from '../../stats/rows.js';
import type { Results } from '../../study/results.js';
import { isAltered } from '../text/panel.js';

export interface Figure {
  label: string;
  row: Row;
  /** From the baseline. */
  change?: Difference;
}

/** How one fight ends: who wins it, and then draws and stalemates. */
export interface Contest {
  scene?: string;
  wins: Figure[];
  ties: Figure[];
}

export interface Headline {
  variant: string;
  isAltered: boolean;
  /** All that its fights depend on. */
  content: string;
  contests: Contest[];
  facts: Figure[];
}

const MOST_SIDES = 8;
const MOST_SCENES = 6;
const MOST_TOLLS = 4;

function headlineOf(variant: Variant, { rows, differences }: Results): Headline {
  function figure(label: string, metric: string, subject = '', scene?: string, side?: string): Figure[] {
    const isIt = (row: Row): boolean =>
      row.metric === metric &&
      row.variant === variant.name &&
      row.subject === subject &&
      row.scene === scene &&
      (row.scope !== 'combatant' || row.side === side);
    const row = rows.find(isIt);
    return row ? [{ label, row, change: differences.find(isIt) }] : [];
  }
  const sides = variant.sides.slice(0, MOST_SIDES);
  const fights = variant.scenes.filter(({ kind }) => kind === 'fight').map(({ name }) => name);
  const contests = (variant.scenes.length > 0 ? fights.slice(0, MOST_SCENES) : [undefined]).map((scene) => ({
    scene,
    wins: sides.flatMap(({ name }) => figure(name, 'win', name, scene)),
    ties: ['draw', 'stalemate'].flatMap((metric) => figure(metric, metric, '', scene)),
  }));
  const party = variant.scenes.length > 0 ? [partyOf(variant)] : [];
  const fate = (side: Side, { combatant: { name }, count }: Group): Figure[] => {
    const who = `${count > 1 ? 'each ' : ''}${name}`;
    const fates = [
      figure(`${who} dies`, 'death', name, undefined, side.name),
      figure(`${who} goes down`, 'down', name, undefined, side.name),
    ];
    return fates.flat().slice(0, 1);
  };
  // A side with no foe is told member by member.
  const told = party.length > 0 ? party : sides;
  const tolls = told.slice(0, MOST_TOLLS).flatMap((side) => {
    if (sides.length === 1) return side.groups.slice(0, MOST_TOLLS).flatMap((group) => fate(side, group));
    const deaths = headCount(side.groups) > 1 ? figure(`a death among ${side.name}`, 'anyDeath', side.name) : [];
    return deaths.length > 0 ? deaths : fate(side, side.groups[0]);
  });
  const [length] = figure('', 'duration.p50');
  return {
    variant: variant.name,
    isAltered: isAltered(variant),
    content: asRead(variant),
    contests: contests.filter(({ wins }) => wins.length > 1),
    facts: [
      ...party.flatMap(({ name }) => figure(`whole run won by ${name}`, 'win', name)),
      ...(length && hasFighting(variant) ? [{ ...length, label: `median ${length.row.unit}` }] : []),
      ...tolls,
    ],
  };
}

export function headlinesOf({ variants }: Scenario, results: Results): Headline[] {
  return variants.slice(0, VARIANT_COLOURS.length).map((variant) => headlineOf(variant, results));
}
