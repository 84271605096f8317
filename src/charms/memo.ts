import { emptyList } from '../fight/lists.js';

/** Past this, the list is left sparse. */
const DENSE = 1 << 14;

/** What has been worked out so far, by small whole numbers. */
export class Memo<T extends object> {
  private readonly items: (T | null)[] = emptyList<T>();

  /** V8 reads quickest from a list that has no holes, and is never read beyond its end. */
  at(place: number): T | null {
    return place < this.items.length ? (this.items[place] ?? null) : null;
  }

  keep(place: number, item: T): T {
    const { items } = this;
    if (place < DENSE) while (items.length < place) items.push(null);
    items[place] = item;
    return item;
  }
}
