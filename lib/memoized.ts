const TEXTS_KEPT = 2000;

/** Works a thing out once for each object, which must never change. Asking again about the same one costs least. */
export function memoized<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  let lastKey: Key | undefined;
  let lastValue: Value;
  const lookUp = (key: Key): Value => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    lastKey = key;
    return (lastValue = value);
  };
  return (key) => (key === lastKey ? lastValue : lookUp(key));
}

/** The same for text. Anyone can type more, so it forgets everything once it holds a great deal. */
export function memoizedByText<Value>(workOut: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= TEXTS_KEPT) known.clear();
      known.set(text, (value = workOut(text)));
    }
    return value;
  };
}
