/** What each kind of odds has to say in sentences. They are exact, so nothing here needs an interval. */
import { groupsOf } from '../../game/variant.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { AttackOdds } from '../../study/odds/attack.js';
import type { BleedOdds } from '../../study/odds/bleed.js';
import type { PoolOdds } from '../../study/odds/pool.js';
import type { TaskOdds } from '../../study/odds/task.js';
import { combatants } from '../appendix/combatants.js';
import { readings } from '../appendix/readings.js';
import { repeat } from '../appendix/repeat.js';
import { settings } from '../appendix/settings.js';
import { variantNames } from '../charts/theme.js';
import { counted, signed } from '../numbers.js';
import { LEFT_OUT } from '../odds/attack.js';
import { showDeath } from '../odds/bleed.js';
import { showChance } from '../odds/chances.js';
import {
  type Finding,
  figure,
  findings,
  listed,
  named,
  note,
  type Page,
  present,
  type Section,
  say,
  section,
  type Text,
  variant,
} from '../page/page.js';

const MOST_TOLD = 6;

const chanceOf = (chance: number): Text => figure(showChance(chance));
const byVariant = <Row extends { variant: string }>(rows: Row[], tell: (own: Row[]) => Text[]): Finding[] =>
  [...Map.groupBy(rows, (row) => row.variant)].map(([name, own]) => ({
    topic: say`Under ${variant(name)}`,
    sentences: tell(own),
  }));

function poolFindings({ rows }: PoolOdds): Finding[] {
  return [...Map.groupBy(rows, (row) => row.targetNumber)].map(([targetNumber, own]) => ({
    topic: `At target number ${targetNumber}`,
    sentences: [...Map.groupBy(own, (row) => row.difficulty)].slice(0, MOST_TOLD).map(([difficulty, some]) => {
      const pools = some.toSorted((a, b) => a.dice - b.dice);
      const reaching = (least: number) => pools.find(({ chance }) => chance >= least);
      const told = new Set(present([reaching(0.5) ?? pools.at(-1), reaching(0.9)]));
      return say`Difficulty ${`${difficulty}`} is met ${listed([...told].map(({ dice, chance }, i) => say`${chanceOf(chance)}${i === 0 ? ' of the time' : ''} with ${counted(dice, 'die', 'dice')}`))}.`;
    }),
  }));
}

function taskFindings({ rows, bonus }: TaskOdds): Finding[] {
  return byVariant(rows, (own) => {
    // Only the gap between rank and difficulty matters, so the lowest rank speaks for all.
    const [even, ...harder] = own.filter(({ rank }) => rank === own[0].rank);
    const beyond = harder.findIndex(({ chance }) => chance === 0);
    return present([
      say`On ${`${even.dice}`}d6${bonus ? ` at ${signed(bonus)}` : ''}, a Quality meets a difficulty of its own rank ${chanceOf(even.chance)} of the time.`,
      harder.length > 1 &&
        say`It meets one a rank higher ${chanceOf(harder[0].chance)} of the time, and one two ranks higher ${chanceOf(harder[1].chance)}.`,
      beyond >= 0 && `A difficulty ${counted(beyond + 1, 'rank')} higher is out of reach.`,
    ]);
  });
}

function attackFindings({ rows, attacker, target }: AttackOdds): Finding[] {
  return byVariant(rows, ([{ hit, wound, fell, kill, meanHarm, unit }]) => [
    say`An attack by ${named(attacker)} hits ${chanceOf(hit)} of the time, and wounds ${chanceOf(wound)}. On average it deals ${figure(meanHarm.toFixed(1))} ${unit}.`,
    fell === 0
      ? say`It can’t fell ${named(target)} in one blow.`
      : say`It fells ${named(target)} ${chanceOf(fell)} of the time${kill ? say`, and kills outright ${chanceOf(kill)}` : ''}.`,
  ]);
}

function bleedFindings({ rows }: BleedOdds): Finding[] {
  return byVariant(rows, (own) => {
    const wounds = [...Map.groupBy(own, (row) => row.lethal).values()].map((line) =>
      line.toSorted((a, b) => a.pool - b.pool),
    );
    const risky = wounds.filter((line) => line.some(({ inTheEnd }) => inTheEnd >= 0.001));
    const told = risky.slice(0, MOST_TOLD).map((line) => {
      const [weakest, strongest] = [line[0], line[line.length - 1]];
      const [worst, best] = [weakest, strongest].map((row) => showDeath(row, 'inTheEnd'));
      const chances =
        worst === best
          ? say`${figure(worst)} of the time${line.length > 1 ? ', with any of these clot pools' : ''}`
          : say`${figure(worst)} of the time with a clot pool of ${`${weakest.pool}`}, and ${figure(best)} with ${`${strongest.pool}`}`;
      return say`A wound at ${weakest.state} (${`${weakest.lethal}`} lethal) kills in the end ${chances}.`;
    });
    const safe = wounds.filter((line) => !risky.includes(line)).map(([{ state }]) => state);
    return present([
      safe.length > 0 && say`A wound at ${listed([...new Set(safe)], ' or ')} kills less than once in a thousand.`,
      ...told,
    ]);
  });
}

interface Telling {
  title: string;
  lead: Text;
  findings: Finding[];
  caveat?: string;
  background?: Section[];
}

function pageOf(chart: string, telling: Telling, command?: string[], scenario?: Scenario): Page {
  return {
    title: telling.title,
    lead: say`${telling.lead} The chances are exact, and no fight was played.`,
    variants: scenario ? variantNames(scenario) : [],
    sections: [
      ...section('Findings', findings(...telling.findings), note(telling.caveat)),
      ...section('Every chance', { kind: 'charts', names: [chart] }),
      ...(telling.background ?? []),
      ...repeat(command, undefined, scenario?.variants),
    ],
  };
}

export function poolPage(odds: PoolOdds, command?: string[]): Page {
  const lead = `Pools of d10s, with 10s counting ${odds.tensDouble ? 'twice' : 'once'}.`;
  return pageOf('odds-pool', { title: 'The odds of a dice pool', lead, findings: poolFindings(odds) }, command);
}

export function taskPage(odds: TaskOdds, scenario: Scenario, command?: string[]): Page {
  const telling = {
    title: 'The odds of a PDQ task',
    lead: 'Each rank of Quality against each difficulty.',
    findings: taskFindings(odds),
  };
  return pageOf('odds-task', telling, command, scenario);
}

export function attackPage(odds: AttackOdds, scenario: Scenario, command?: string[]): Page {
  const telling = {
    title: `One attack by ${odds.attacker} on ${odds.target}`,
    lead: say`From ${named(odds.scenario)}.`,
    findings: attackFindings(odds),
    caveat: LEFT_OUT.join(' '),
    background: [...combatants(scenario, [odds.attacker, odds.target]), ...settings(scenario.variants)],
  };
  return pageOf('odds-attack', telling, command, scenario);
}

export function bleedPage(odds: BleedOdds, scenario: Scenario, command?: string[]): Page {
  const telling = {
    title: `The chance to bleed out: ${odds.who}`,
    lead: 'One lethal wound, with no first aid and no Charms.',
    findings: bleedFindings(odds),
    caveat: 'A clot pool is Stamina + Resistance, before any wound penalty.',
    // With one side, only the readings of bleeding are left.
    background: [
      ...settings(scenario.variants),
      ...readings(
        scenario.variants.map((one) => ({ ...one, scenes: [], sides: [{ ...one.sides[0], groups: groupsOf(one) }] })),
      ),
    ],
  };
  return pageOf('odds-bleed', telling, command, scenario);
}
