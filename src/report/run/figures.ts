/** Every row of a run, as tables with a column for each variant. */
import { headCount, type Variant } from '../../game/variant.js';
import type { Subject } from '../../stats/measures.js';
import { METRICS } from '../../stats/metrics.js';
import type { Difference, Row } from '../../stats/rows.js';
import { castOf, finder, THE_FIGHT } from '../cast.js';
import type { Evidence } from '../evidence.js';
import { showDifference, showRow } from '../numbers.js';
import { aside, type Block, named, say, type Table, type Text, variant } from '../page/page.js';
import { describeScene } from '../scenes.js';
import { partyOf, shownSides } from '../shown.js';

interface Line {
  label: Text;
  subject: Subject;
  metric: string;
}

const OF_A_SIDE: Record<string, string> = {
  win: 'won by',
  anyDeath: 'a death among',
  allDead: 'none left alive of',
  anySuccess: 'a success among',
};

/** What a scene leaves a combatant with. The CSV has her other figures there. */
const OF_A_SCENE = /^(success|down|death|standing|lethal|bashing|damageRanks|failureRanks|motesLeft|limit|xp)/;

function linesOf(subject: Subject): Line[] {
  return METRICS.filter(({ scope }) => scope === subject.scope).map(({ name, label }) => ({
    label: subject.scope === 'side' ? say`${OF_A_SIDE[name] ?? `${label}:`} ${named(subject.subject)}` : label,
    subject,
    metric: name,
  }));
}

export function figures(variants: Variant[], rows: Row[], differences: Difference[], evidence: Evidence): Block[] {
  const [rowAt, differenceAt] = [finder(rows), finder(differences)];
  const tableOf = (lines: Line[]): Table => ({
    kind: 'table',
    head: ['', ...variants.map(({ name }) => variant(name))],
    rows: lines.flatMap(({ label, subject, metric }) => {
      const own = variants.map(({ name }) => rowAt(name, subject, metric));
      const units = [...new Set(own.flatMap((row) => row?.unit ?? []))];
      const cells = own.map((row): Text => {
        if (!row) return '–';
        const change = differenceAt(row.variant, subject, metric);
        const shown = `${showRow(row)}${units.length > 1 ? ` ${row.unit}` : ''}`;
        return change && evidence.isReal(change) ? [shown, aside(showDifference(change))] : shown;
      });
      const needsUnit = units.length === 1 && /^(duration|damageDealt|damageTaken)/.test(metric);
      return units.length > 0 ? [[needsUnit ? say`${label}, in ${units[0]}` : label, ...cells]] : [];
    }),
  });
  const ofSides = shownSides(variants).flatMap((subject) => linesOf({ scope: 'side', subject }));
  const isWin = ({ metric }: Line): boolean => metric === 'win';
  // A side of one has the deaths of its one member.
  const isBand = ({ subject }: Line): boolean =>
    variants.some(({ sides }) => sides.some(({ name, groups }) => name === subject.subject && headCount(groups) > 1));
  const { cast } = castOf(variants);
  const ofScenes = variants[0].scenes.map((scene, index): Block => {
    const within = (subject: Subject): Line[] => linesOf({ ...subject, scene: scene.name });
    const ofParty = cast
      .filter(({ side }) => side === partyOf(variants[0]).name)
      .flatMap((member) =>
        within(member)
          .filter(({ metric }) => OF_A_SCENE.test(metric))
          .map((line) => ({ ...line, label: say`${named(member.subject)}: ${line.label}` })),
      );
    const lines = [
      ...within(THE_FIGHT),
      ...scene.sides.flatMap((subject) => within({ scope: 'side', subject })),
      ...ofParty,
    ];
    return { kind: 'fold', summary: describeScene(scene, index), blocks: [tableOf(lines)] };
  });
  return [
    tableOf([
      ...ofSides.filter(isWin),
      ...linesOf(THE_FIGHT),
      ...ofSides.filter((line) => !isWin(line) && isBand(line)),
    ]),
    ...ofScenes,
    ...cast.map(
      (member): Block => ({
        kind: 'fold',
        summary: ofScenes.length > 0 ? `The whole run, for ${member.label}` : member.label,
        blocks: [tableOf(linesOf(member))],
      }),
    ),
  ];
}
