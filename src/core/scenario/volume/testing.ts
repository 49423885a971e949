import { openProject } from '../../open-project.ts';
import { end, path, projectFiles, type ProjectSpec, receive, start } from '../../testing/index.ts';
import { runScenario, type ScenarioReport } from '../run.ts';

/** An Order starts an instance, which waits for the Invoice with its `po`. */
export const SHOP: ProjectSpec = {
  keys: { PO: ['po'] },
  processes: {
    Shop: path(
      start('placed', { message: 'Order', initiate: 'PO' }),
      receive('wait', 'Invoice', { match: 'PO' }),
      end('done'),
    ),
  },
};

export async function play(
  steps: string,
  files: Record<string, string | Uint8Array> = {},
  spec = SHOP,
): Promise<ScenarioReport> {
  const project = await openProject({ ...projectFiles(spec), ...files });
  return runScenario(project, 'volume.scenario.yaml', `steps:\n${steps}`);
}
