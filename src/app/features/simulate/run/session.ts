// The open project's run: its worker, and bringing it back after a reload, a crash or a cancel.
import type { Remote } from 'comlink';
import type { ProjectModel } from '../../../../core/project/project.ts';
import type { Recording } from '../../../../core/scenario/recording/action.ts';
import { Connection } from '../../../worker/simulation/connection.ts';
import type { SimulationService } from '../../../worker/simulation/service.ts';
import type { Destination, Status } from '../../../worker/simulation/status.ts';
import { causeOf, notify, notifyFailure } from '../../../workspace/notices.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { selectInRun } from '../selection.ts';
import { readRun, savedRunOf, writeRun } from './saved-run.ts';
import { cancelQuestionsInHand, markTakenUp } from './standing-questions.ts';
import { useRun } from './store.ts';

interface Session {
  projectId: string;
  connection: Connection;
  /** Settles when the worker has been given the run. */
  opened: Promise<void>;
  /** Since the run was last at rest. */
  crashes: number;
  /** Until the worker has said where the run is. */
  isLoading?: boolean;
}

type Request<Answer> = (service: Remote<SimulationService>) => Promise<Answer>;

let session: Session | undefined;
let lastRevision = 0;
let unanswered = 0;

export function currentModel(): ProjectModel {
  const { catalogue, diagrams } = useWorkspace.getState().project;
  return { catalogue, diagrams };
}

/** What was cut short by a cancel or a crash has been spoken of already. */
export function report(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) notifyFailure(error);
}

/** Starts what the user asked of the run, and tells them if it fails. */
export function tryTo(action: () => unknown): void {
  Promise.try(action).catch(report);
}

function onStatus({ recording, isWorthALook, ...status }: Status): void {
  session!.isLoading = false;
  if (!status.work) session!.crashes = 0;
  useRun.setState({ ...status, ...(recording && { recording }), ...(isWorthALook && { revision: ++lastRevision }) });
}

function onCrash(): void {
  const saved = savedRunOf(useRun.getState());
  const crashes = ++session!.crashes;
  if (!saved || crashes > 2) {
    notifyFailure('The simulation cannot be started. Reload the page to try again.');
  } else if (crashes === 1) {
    notify('The simulation crashed. It has restarted and replayed your run.');
    restart(saved.position);
  } else {
    notifyFailure(
      'The simulation crashed again, perhaps for lack of memory. Your run is kept, and stands at its start.',
    );
    restart(0);
  }
}

const connect = (): Connection => new Connection({ onStatus, onQuestion: markTakenUp, onCrash });

function open(): Session {
  const { projectId } = useWorkspace.getState();
  if (session?.projectId === projectId) return session;
  const restore = async (): Promise<void> => {
    const saved = await readRun(projectId).catch(() => undefined);
    if (session?.projectId !== projectId) return;
    if (saved) useRun.setState({ speed: saved.speed, breakpoints: saved.breakpoints, length: saved.length });
    useRun.setState({ recording: saved?.recording ?? { model: currentModel(), rules: 'safe', actions: [] } });
    load(saved?.position ?? 'end');
  };
  return (session = { projectId, connection: connect(), opened: restore(), crashes: 0 });
}

function load(to: Destination): void {
  const { recording, length, speed, breakpoints } = useRun.getState();
  session!.isLoading = true;
  tryTo(() =>
    watch(async (service) => {
      void service.configure({ speed, breakpoints });
      await service.load(recording!, currentModel(), to, length).catch((error: unknown) => {
        notifyFailure(`The saved run cannot be replayed: ${causeOf(error)}`);
        return service.load({ model: currentModel(), rules: 'safe', actions: [] }, currentModel(), 'end');
      });
    }),
  );
}

async function watch<Answer>(request: Request<Answer>): Promise<Answer> {
  useRun.setState({ isWaiting: ++unanswered > 0 });
  try {
    return await session!.connection.call(request);
  } finally {
    useRun.setState({ isWaiting: --unanswered > 0 });
  }
}

export async function call<Answer>(request: Request<Answer>): Promise<Answer> {
  await open().opened;
  return watch(request);
}

/** Ends the worker, whatever it is doing, and replays the run in a new one. */
function restart(to: Destination): void {
  session!.connection.close();
  session!.connection = connect();
  load(to);
}

/** Goes back to before the action in progress. That stays on the timeline until another takes its place. */
export function cancelWork(): void {
  const { isAtEnd, actionStart } = useRun.getState();
  cancelQuestionsInHand();
  // Of a replay that never came to rest, only the start is known to be safe.
  restart(session!.isLoading ? 0 : isAtEnd ? 'end' : actionStart);
}

/** Puts another run in this one's place. */
export function replaceRun(recording: Recording, to: Destination = 'end'): Promise<void> {
  return call((service) => service.load(recording, currentModel(), to));
}

useWorkspace.subscribe(({ projectId }) => {
  if (!session || session.projectId === projectId) return;
  session.connection.close();
  session = undefined;
  useRun.setState(useRun.getInitialState());
  selectInRun(undefined);
});

useRun.subscribe((run) => {
  if (!session || !run.revision) return;
  writeRun(session.projectId, run).catch((error: unknown) =>
    notifyFailure(`This run will not survive a reload: ${causeOf(error)}. Save it as a scenario to keep it.`),
  );
});
