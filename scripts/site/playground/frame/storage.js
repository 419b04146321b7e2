/**
 * A sandboxed frame has no `localStorage`. This one is a map, which the parent stores. Returns a
 * function that gives it other entries, as when another tab has saved.
 */
export function lendStorage(entries, onChange) {
  let items = new Map(entries);
  const changing = (change) => (key, value) => {
    change(String(key), String(value));
    onChange([...items]);
  };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: changing((key, value) => items.set(key, value)),
    removeItem: changing((key) => items.delete(key)),
    clear: changing(() => items.clear()),
  };
  Object.defineProperty(window, 'localStorage', { value: storage });
  return (others) => (items = new Map(others));
}
