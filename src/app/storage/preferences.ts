/** `localStorage` for view state. Where the browser blocks it or it is full, the view is just not remembered. */
export const preferences = {
  getItem(name: string): string | null {
    try {
      return localStorage.getItem(`correlation-studio:${name}`);
    } catch {
      return null;
    }
  },
  setItem(name: string, value: string): void {
    try {
      localStorage.setItem(`correlation-studio:${name}`, value);
    } catch {}
  },
};
