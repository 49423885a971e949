import { DiskFolder } from './pages/disk-folder.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DIAGRAM, FILES } from './support/frozen-project.ts';

const OTHERS = { 'notes.txt': 'Not ours', '.git/old.bpmn': 'Not ours either' };
const SCENARIO = 'scenarios/happy-path.scenario.yaml';
const withName = (name) => ({ [DIAGRAM]: FILES[DIAGRAM].replace('Book carrier', name) });

test('a folder of format 1 opens and is saved into, and what changes outside is never overwritten', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  const disk = new DiskFolder(page);
  const question = page.getByRole('main').getByRole('alert');
  const answer = (name) => question.getByRole('button', { name }).click();
  // A browser forgets its permission between visits.
  await page.addInitScript(() => {
    FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? 'granted';
    FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = 'granted');
  });
  const changeBothSides = async (mine, theirs) => {
    await page.evaluate(() => (sessionStorage.permission = 'prompt'));
    await canvas.rename('reserveStock', mine);
    await expect(question).toContainText('needs your permission');
    await disk.write(withName(theirs));
  };
  await studio.open({ 'project.json': '{ "name": "Other" }' });
  await disk.pick('orders', { ...FILES, ...OTHERS });
  await studio.projectMenu('Open folder…');

  await test.step('opening changes nothing, and edits reach the folder', async () => {
    await expect(page.getByRole('banner')).toContainText('orders');
    expect(await studio.files()).toEqual(FILES);
    expect(await disk.read()).toEqual({ ...FILES, ...OTHERS });
    await canvas.rename('bookCarrier', 'Book a van');
    await studio.newDiagram('more/returns');
    expect(await studio.files()).toHaveProperty(['more/returns.bpmn']);
    expect(await disk.read()).toEqual({ ...(await studio.files()), ...OTHERS });
    await studio.undo();
    expect(await disk.read()).not.toHaveProperty(['more/returns.bpmn']);
  });

  await test.step('a change outside is reloaded, and undo cannot take it back', async () => {
    await disk.write({ [SCENARIO]: null, ...withName('Book a ship') });
    await expect(canvas.element('bookCarrier')).toContainText('Book a ship');
    await expect(studio.undoButton).toBeDisabled();
    expect(await studio.files()).not.toHaveProperty([SCENARIO]);
  });

  await test.step('a change on both sides is asked about, after a reload too', async () => {
    await changeBothSides('Hold stock', 'Book a train');
    await page.reload();
    await answer('Reconnect');
    await expect(question).toContainText(`${DIAGRAM} changed both here and in the folder`);
    await expect(studio.saveStatus).toHaveText('Not in folder');
    expect(await disk.read()).toMatchObject(withName('Book a train'));
    await expectAccessible(page, 'main [role="alert"]');
    await answer('Use the folder’s');
    expect(await studio.files()).toMatchObject(withName('Book a train'));

    await changeBothSides('Keep stock', 'Book a plane');
    await answer('Reconnect');
    await answer('Keep mine');
    await studio.saved();
    expect((await disk.read())[DIAGRAM]).toContain('Keep stock');
    await studio.projectMenu('Earlier versions');
    await page.getByRole('button', { name: 'Restore' }).first().click();
    await expect(canvas.element('bookCarrier')).toContainText('Book a plane');
    await studio.saved();
  });

  await test.step('a folder that becomes a newer format is left untouched', async () => {
    await disk.write({ 'project.json': '{ "format": 2 }' });
    await expect(question).toContainText('this project has format 2');
    const before = await disk.read();
    await canvas.rename('reserveStock', 'Count stock');
    await answer('Try again');
    await answer('Disconnect');
    await studio.saved();
    expect(await disk.read()).toEqual(before);
  });

  await test.step('a project is saved to an empty folder, and not over another project', async () => {
    await disk.pick('orders');
    await studio.projectMenu('Save to folder…');
    await expect(studio.notices).toContainText('holds a project already');
    await disk.pick('fresh');
    await studio.projectMenu('Save to folder…');
    await expect(page.getByRole('banner')).toContainText('fresh');
    const files = await studio.files();
    expect(await disk.read()).toEqual(files);
  });

  await test.step('a folder that is emptied does not empty the project', async () => {
    const files = await studio.files();
    await disk.write({ 'project.json': null, [DIAGRAM]: null });
    await expect(question).toContainText('no longer has a project.json');
    await answer('Keep mine');
    expect(await studio.files()).toEqual(files);
    expect(await disk.read()).toEqual(files);
  });
});
