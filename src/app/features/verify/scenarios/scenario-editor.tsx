import { type ReactNode, useMemo } from 'react';
import { TextFile } from '../../../shell/text-file.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import { completeScenario } from './complete-scenario.ts';
import { useVerdicts } from './use-scenarios.ts';

const complete = (text: string, offset: number): ReturnType<typeof completeScenario> =>
  completeScenario(useWorkspace.getState().project, text, offset);

/** A scenario's text, with completion, and with its errors and failures at their lines. */
export function ScenarioEditor({ file }: { file: string }): ReactNode {
  const text = useWorkspace(({ project }) => project.files[file] ?? '');
  const failures = useVerdicts([{ file, text }])[0]!.data?.failures;
  const markers = useMemo(() => failures?.map((failure) => ({ line: failure.line, text: failure.text })), [failures]);
  return <TextFile file={file} markers={markers} complete={complete} />;
}
