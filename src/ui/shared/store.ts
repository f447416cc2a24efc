import { useLayoutEffect, useState } from 'preact/hooks';

/** State that outlives a screen. */
export class Store<T extends object> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  change(part: Partial<T>): void {
    this.replace({ ...this.value, ...part });
  }

  replace(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** A store's value; the component renders again when it changes. */
export function useStore<T extends object>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    return store.subscribe(setSeen);
  }, [store]);
  return store.value;
}

/** A store that survives a reload, and follows other tabs if `shared`. Where storage is blocked, it lasts as long as the page. */
export function keptStore<T extends object>(key: string, defaults: T, shared: boolean): Store<T> {
  const load = (): T => {
    try {
      return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? '{}') };
    } catch {
      return defaults;
    }
  };
  const store = new Store(load());
  store.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The status line already says when this device stores nothing.
    }
  });
  if (shared) addEventListener('storage', (event) => event.key === key && store.replace(load()));
  return store;
}
