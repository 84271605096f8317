/** For short lists of objects that change all through a fight. `splice`, `sort` and setting `length` would allocate. */

/** `[]` starts as a list of numbers, and V8 would compile the code that uses it again once it changed. */
export function emptyList<T extends object>(): T[] {
  const list = [{} as T];
  list.pop();
  return list;
}

export function cutTo(list: object[], length: number): void {
  while (list.length > length) list.pop();
}

/** The rest keep their order. */
export function remove<T extends object>(list: T[], item: T): void {
  const place = list.indexOf(item);
  if (place < 0) return;
  for (let i = place + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}

/** Puts it into a sorted list, behind its equals. */
export function insert<T extends object>(list: T[], item: T, compare: (a: T, b: T) => number): void {
  let place = list.push(item) - 1;
  for (; place > 0 && compare(list[place - 1], item) > 0; place--) list[place] = list[place - 1];
  list[place] = item;
}
