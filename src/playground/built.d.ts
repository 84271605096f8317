/** What scripts/playground.mjs builds in. A worker's script is text, so it starts with no network, and under the page's policy. */
declare module 'unbowed:built' {
  /** For the desk. */
  export const FIGHTS: string;

  /** For the page. */
  export const DESK: string;
  export const PAINTER: string;
  export const GALLERY: { name: string; text: string; title: string; blurb: string; tags: string[] }[];
}
