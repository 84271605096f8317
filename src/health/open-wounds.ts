/** The wounds that someone is bleeding from, and the hands that press on them. */
export class OpenWounds {
  /** For each wound, the lethal levels that its hit dealt. */
  readonly levels: number[] = [];
  /** Each holds one wound. */
  holders = 0;
  /** Goes up whenever the bleeding stops, so that a medic can tell that her work is moot. */
  bout = 0;

  get held(): boolean {
    return this.holders >= this.levels.length;
  }

  open(levels: number, wounds: number): void {
    for (let wound = 0; wound < wounds; wound++) this.levels.push(levels);
  }

  closeAll(): void {
    if (this.levels.length === 0) return;
    while (this.levels.length > 0) this.levels.pop();
    this.holders = 0;
    this.bout++;
  }
}
