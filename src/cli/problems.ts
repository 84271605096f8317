import { codeFrameColumns } from '@babel/code-frame';
import { describeProblem, type Place, type Problem, positionOf } from '../game/problem.js';

/** A file that is all on one line is shown only around the mistake. */
const BEFORE = 100;
const WIDEST = 160;

/** A file's own text must not steer the terminal. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, '\uFFFD');
}

function excerpt(place: Place): string {
  const { line, column } = positionOf(place);
  const cut = column > WIDEST ? column - BEFORE : 0;
  const lines = place.source.text.split(/\r?\n/).map((text) => harmless(text.slice(cut, cut + WIDEST)));
  // A code frame counts columns from 0.
  const start = { line, column: column - 1 - cut };
  const end = {
    line,
    column: Math.max(start.column + 1, Math.min(start.column + place.end - place.start, lines[line - 1].length)),
  };
  return codeFrameColumns(lines.join('\n'), { start, end }, { linesAbove: 1, linesBelow: 0 });
}

export function showProblems(problems: Problem[]): string {
  const shown = problems.map((problem) => {
    const heading = harmless(describeProblem(problem));
    return problem.place?.source.text ? `${heading}\n${excerpt(problem.place)}` : heading;
  });
  return shown.join('\n\n');
}
