import type { Script } from './script.js';

/** The page asks nothing of the network, and runs no script or style but its own. Its workers inherit this. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#241d1b"/><path d="M5 3.5V9a3 3 0 0 0 6 0V3.5" fill="none" stroke="#e0b354" stroke-width="2"/></svg>`;

/** The page's index.html. @param start The scenario that it opens with, if not the gallery's first. */
export function indexHtml(start?: Script): string {
  // With no "<" in it, nothing in a scenario can end its element.
  const json = start ? JSON.stringify(start).replaceAll('<', '\\u003c') : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Unbowed</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<link rel="stylesheet" href="playground.css">
<script type="application/json" id="start">${json}</script>
<script defer src="playground.js"></script>
</head>
<body><noscript>The playground needs JavaScript, since it plays its fights in your browser.</noscript></body>
</html>
`;
}
