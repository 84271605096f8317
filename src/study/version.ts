/** The build fills this in from package.json. */
declare const UNBOWED_VERSION: string;
export const VERSION: string = UNBOWED_VERSION;
