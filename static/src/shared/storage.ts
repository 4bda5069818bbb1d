/** Small conveniences kept in the browser. Storage can be switched off, so nothing may depend on it. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`masquerade.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`masquerade.${key}`, value);
  } catch {
    // It is simply not remembered.
  }
}
