/** The ward's lists are short, and change all the time. `splice` and `sort` would allocate for each change. */

export function clear(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

/** The rest keep their order. */
export function remove<T>(list: T[], item: T): void {
  const place = list.indexOf(item);
  if (place < 0) return;
  for (let i = place + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}

/** Puts it into a sorted list, behind its equals. */
export function insert<T>(list: T[], item: T, compare: (a: T, b: T) => number): void {
  let place = list.push(item) - 1;
  for (; place > 0 && compare(list[place - 1], item) > 0; place--) list[place] = list[place - 1];
  list[place] = item;
}
