/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { attempt, notifyUntilDismissed } from '../workspace/notices.ts';
import { hasUnsavedWork, saveNow } from '../workspace/session.ts';

async function reload(): Promise<void> {
  await saveNow();
  location.reload();
}

/** Keeps a copy of the app for use without a network. A new release waits until the user asks for it. */
export function keepOffline(): void {
  const activate = registerSW({
    immediate: true,
    onNeedRefresh() {
      // The new release drops the scripts that this page has yet to load, so every tab follows it.
      navigator.serviceWorker.addEventListener('controllerchange', () => attempt(reload), { once: true });
      notifyUntilDismissed('A new release of Correlation Studio is ready.', { label: 'Save and reload', run: update });
    },
    // The library would reload without saving, and would leave out the tab of the first visit.
    onNeedReload() {},
  });

  async function update(): Promise<void> {
    await saveNow();
    if (hasUnsavedWork()) throw new Error('Your work is not saved. Download the project before you update.');
    await activate();
  }
}
