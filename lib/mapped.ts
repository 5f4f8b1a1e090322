/**
 * `list.map`, for the lists that a fight is made of. V8's own gives one kind of array before it is compiled and another
 * after, and each change throws away the compiled form of every rule that reads the list.
 */
export function mapped<From, To>(list: readonly From[], change: (each: From, index: number) => To): To[] {
  const changed: To[] = [];
  for (let index = 0; index < list.length; index++) changed.push(change(list[index]!, index));
  return changed;
}
