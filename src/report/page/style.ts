/** One look for a desk, a phone and paper. */
export const STYLE = `
:root { --ink: #22201e; --soft: #625c55; --line: #e3ddd2; --paper: #f8f5ef; --gold: #e0b354; --accent: #8a2a1f;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif;
  --gutter: max(12px, 50vw - 520px); color-scheme: only light; }
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 16px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, sans-serif;
  -webkit-text-size-adjust: 100%; print-color-adjust: exact; }
header { padding: 44px var(--gutter) 24px; background: #241d1b; color: #e9e1d4; border-bottom: 4px solid var(--gold); }
header p { margin: 0; }
.brand { color: var(--gold); font-size: 12px; font-weight: 600; letter-spacing: .16em; text-transform: uppercase; }
h1 { margin: 8px 0 12px; color: white; font: 600 clamp(26px, 5vw, 42px)/1.15 var(--serif); }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 22px; font-size: 14px; }
nav a { color: #c9bda9; text-decoration: none; }
nav a:hover { color: white; text-decoration: underline; }
main { padding: 0 var(--gutter) 56px; }
h2 { margin: 40px 0 14px; font: 600 26px/1.2 var(--serif); break-after: avoid; }
h3 { margin: 0 0 6px; color: var(--accent); font: 600 19px/1.3 var(--serif); }
a { color: var(--accent); }
.note { color: var(--soft); font-size: 14px; }
.name { font-style: italic; }
.variant[style]::before { content: "\\25A0\\A0" / ""; color: var(--colour); font-family: Arial, sans-serif; }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
code { display: inline-block; max-width: 100%; padding: 0 4px; border-radius: 4px; background: #8a70401c; }
pre { margin: 12px 0; padding: 14px 16px; white-space: pre-wrap; }
article, figure, .table, pre, details { min-width: 0; border: 1px solid var(--line); border-radius: 8px; background: white; }
.findings, .charts, .cards { display: grid; gap: 14px; margin: 14px 0;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--column, 420px)), 1fr)); }
article { padding: 16px 20px; break-inside: avoid; }
article:last-child:nth-child(odd) { grid-column: 1 / -1; }
article ul { margin: 0; padding: 0; list-style: none; }
li + li { margin-top: 8px; }
figure { margin: 0; overflow-x: auto; break-inside: avoid; }
figure.wide, figure:only-child { grid-column: 1 / -1; }
figure svg { display: block; width: 100%; min-width: var(--least); max-width: var(--most); height: auto; margin: auto; }
svg text { pointer-events: none; }
svg :has(> title):hover { filter: brightness(1.12); }
/* A shadow shows at the edge while there are more columns to scroll to. */
.table { margin: 14px 0; overflow-x: auto; overflow-wrap: break-word;
  background: linear-gradient(white, white) right / 24px 100% no-repeat local,
    linear-gradient(to left, #0003, #0000) right / 16px 100% no-repeat scroll, white; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 14px; text-align: left; vertical-align: baseline; }
tr { break-inside: avoid; }
tbody tr { border-top: 1px solid #f0ece4; }
thead th { background: #f1ece2; vertical-align: bottom; }
tbody th { font-weight: normal; }
th:first-child { min-width: 8.5em; }
table:not(.wordy) td { white-space: nowrap; }
table:not(.wordy) th:first-child { width: 26%; }
small { color: var(--soft); font-size: 12px; font-weight: normal; }
td small { margin-left: 8px; }
tr:has(td:nth-child(5)) small { display: block; margin: 0; }
th code { display: inline; padding: 0; background: none; }
.cards { --column: 320px; }
.cards .table { margin: 0; overflow-wrap: anywhere; break-inside: avoid; }
.cards :is(th, td) { padding: 4px 12px; }
.cards thead th { padding-block: 8px; }
.cards tbody th { color: var(--soft); }
.cards tr:has(> th:empty) { border: 0; }
.cards .name { font: 600 17px/1.3 var(--serif); }
.cards .variant { color: var(--soft); }
details { margin: 8px 0; }
summary { padding: 9px 14px; font-size: 15px; cursor: pointer; }
details > :is(.table, pre) { margin: 0; border-width: 1px 0 0; border-radius: 0 0 8px 8px; }
details > :is(p, ul) { margin: 4px 16px 12px; font-size: 14px; }
@media (max-width: 600px) {
  header { padding-top: 28px; }
  article { padding: 14px; }
  th, td { padding-inline: 8px; }
  table { font-size: 13px; }
  td small { display: block; margin: 0; }
  ul { padding-left: 20px; }
  .wordy th:has(code) { min-width: 9.5em; }
  pre { padding: 10px; font-size: 12px; }
}
@page { margin: 14mm 12mm; }
@media print {
  :root { --gutter: 0; --column: 320px; }
  body { background: none; font-size: 13px; }
  header { padding: 0 0 10px; background: none; color: inherit; }
  h1 { color: inherit; font-size: 30px; }
  h2 { margin-top: 22px; font-size: 20px; }
  h3 { font-size: 16px; }
  main { padding: 0; }
  .brand { color: var(--accent); }
  nav { display: none; }
  article { padding: 10px 14px; }
  li + li { margin-top: 4px; }
  .findings, .charts, .cards { gap: 8px; }
  .cards { --column: 300px; }
  figure, .table { overflow: visible; overflow-wrap: anywhere; background: none; }
  figure { border: 0; }
  figure svg { min-width: 0; }
  figure:only-child svg, figure.wide svg { max-width: min(100%, var(--most) * .6); }
  table, small, code, pre, summary, .note { font-size: 11px; }
  th, td, summary { padding: 3px 8px; }
  thead th, th:first-child { min-width: 6em; }
  .cards th:first-child { min-width: 7.5em; }
  h2 + p { break-after: avoid; }
  td small { display: block; margin: 0; }
  details:not([open]) { margin: 0; border: 0; }
}
`;
