import type { Locator, Page } from '@playwright/test';

/** Replaces a code editor's text by pasting, since Monaco indents typed lines and `fill()` does not reach it. */
export async function setCode(scope: Page | Locator, label: string, text: string): Promise<void> {
  const input = scope.getByRole('textbox', { name: label, exact: true });
  await input.press('ControlOrMeta+a');
  await input.press('Delete');
  await input.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
