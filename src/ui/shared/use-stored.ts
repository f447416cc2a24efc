import { useState } from 'preact/hooks';

function load<T extends object>(key: string, defaults: T): T {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    return defaults;
  }
}

/** State that survives a reload. Where storage is blocked or full, it lasts as long as the page. */
export function useStored<T extends object>(key: string, defaults: T): [T, (change: Partial<T>) => void] {
  const [value, setValue] = useState(() => load(key, defaults));
  const change = (part: Partial<T>): void => {
    const next = { ...value, ...part };
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The status line already says when this device stores nothing.
    }
  };
  return [value, change];
}
