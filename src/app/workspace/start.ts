import { listExamples, loadExample } from '../storage/examples.ts';
import { eraseLongDeleted, listProjects } from '../storage/projects.ts';
import { submitDrafts } from './edit-queue.ts';
import { useHistory } from './history.ts';
import { attempt, notifyFailure } from './notices.ts';
import { createProject, hasUnsavedWork, openStoredProject } from './session.ts';
import { rememberedProject, rememberViews, showProjectInAddress } from './view-memory.ts';

function guardAgainstLoss(): void {
  addEventListener('beforeunload', (event) => {
    // A field hands over what was typed when it loses the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const hasOpenForm = document.querySelector('[role="dialog"] [type="submit"]') !== null;
    if (hasUnsavedWork() || hasOpenForm) event.preventDefault();
    submitDrafts();
  });
  // A hidden page paints no frames and may be ended without notice.
  document.addEventListener('visibilitychange', submitDrafts);
  // Some browsers ask the user, so this waits until there is work to keep.
  const stop = useHistory.subscribe(({ done }) => {
    if (done.length === 0) return;
    stop();
    if (isSecureContext) navigator.storage.persist().catch(() => {});
  });
}

/** Opens the project that was open last, else the newest that can be read, else the first example. */
export async function openFirstProject(): Promise<void> {
  // Blocked storage shows itself when the example cannot be saved.
  const records = await listProjects().catch(() => []);
  const wanted = rememberedProject();
  const kept = records.filter(({ deletedAt }) => deletedAt === undefined);
  eraseLongDeleted(records).catch(notifyFailure);
  for (const { id } of kept.toSorted((a, b) => Number(b.id === wanted) - Number(a.id === wanted))) {
    try {
      return await openStoredProject(id);
    } catch (error) {
      notifyFailure(error);
    }
  }
  const [example] = await listExamples();
  await createProject(await loadExample(example));
}

/** A bookmark that is followed in an open tab changes only the hash. */
function openAddressedProject(): Promise<void> {
  return openStoredProject(rememberedProject() ?? '').finally(showProjectInAddress);
}

export function startWorkspace(): Promise<void> {
  rememberViews();
  guardAgainstLoss();
  addEventListener('hashchange', () => attempt(openAddressedProject));
  return openFirstProject();
}
