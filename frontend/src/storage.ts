/** What this device remembers. A browser that blocks storage still plays, until it reloads. */

const unsaved = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`mafia.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`mafia.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
