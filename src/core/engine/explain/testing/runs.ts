import { openProject } from '../../../open-project.ts';
import { end, path, projectFiles, receive, start, userTask } from '../../../testing/index.ts';
import { apply, createRun } from '../../simulation.ts';
import { explainMessage } from '../explain-message.ts';
import { explainWaiting } from '../explain-waiting.ts';
import { plain } from '../sentence.ts';

/** Starts with an Order, and waits for the Invoice; with `confirms`, only after a user task. */
export const sales = ({ confirms = false, wait = {} } = {}) =>
  path(
    start('start', { message: 'Order', initiate: 'PO' }),
    ...(confirms ? [userTask('confirm')] : []),
    receive('wait', 'Invoice', { match: 'PO', ...wait }),
    end('done'),
  );

/** A run of the project, with short forms of its commands and questions. */
export async function runOf(spec = {}, rules = 'safe') {
  const project = await openProject(projectFiles({ keys: { PO: ['po'] }, processes: { Sales: sales() }, ...spec }));
  const run = createRun(project, { rules });
  return {
    run,
    project,
    act: (command) => apply(run, command),
    send: (name, payload, more = {}) => apply(run, { kind: 'message', name, payload, ...more }),
    advance: (duration) => apply(run, { kind: 'advance', duration }),
    why: (number = run.messages.length) => explainMessage(run, run.messages[number - 1]),
    waiting: (number = 1, element = 'wait', process = 'Sales') =>
      explainWaiting(run, run.rosters.get(process)[number - 1], element),
  };
}

export const missesOf = ({ nearMisses }) => nearMisses.map(({ kind, sentence }) => `${kind} | ${plain(sentence)}`);
