import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Download, EqualNot, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { stemOf } from '../../../../core/project/paths.ts';
import { download } from '../../../storage/download.ts';
import { Button, LinkButton } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Select } from '../../../ui/select.tsx';
import { JobQueue } from '../../../worker/verify/job-queue.ts';
import { attempt } from '../../../workspace/notices.ts';
import { Card } from '../card.tsx';
import type { ScenarioEntry } from '../scenarios/use-scenarios.ts';
import { useVerify } from '../store.ts';
import { useModel } from '../use-model.ts';
import shared from '../verify.module.css';
import { Causes } from './causes.tsx';
import { CompareTable } from './compare-table.tsx';
import styles from './compare.module.css';

const jobs = new JobQueue();

/** A comparison plays the scenario many times, so a large one waits to be asked for. */
const MOST_MESSAGES_UNASKED = 2000;

export function CompareCard({
  scenario,
  scenarios,
}: {
  scenario: ScenarioEntry;
  scenarios: ScenarioEntry[];
}): ReactNode {
  const { file, text, result } = scenario;
  const { model, version } = useModel();
  const client = useQueryClient();
  const queryKey = ['comparison', file, text, version];
  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => jobs.add(model, signal, (service) => service.compare({ file, text })),
    enabled: result.isSuccess && result.data.messages <= MOST_MESSAGES_UNASKED,
    staleTime: Infinity,
  });
  const exportTable = async (): Promise<void> => {
    const { csvOf } = await import('./csv.ts');
    download(`${stemOf(file)}-rule-sets.csv`, csvOf(data!), 'text/csv');
  };

  const picker = (
    <Select
      label="Scenario to compare"
      labelPlacement="hidden"
      size="control"
      className={styles.picker}
      options={scenarios.map((one) => ({ id: one.file, label: one.name, icon: FlaskConical }))}
      value={file}
      onChange={(selected) => useVerify.setState({ selected })}
    />
  );
  const actions = (
    <>
      <span className={styles.legend}>
        <EqualNot aria-hidden /> Differs from Safe
      </span>
      <Button icon={Download} isDisabled={!data} onPress={() => attempt(exportTable)}>
        Export table
      </Button>
    </>
  );
  const cancel = <LinkButton onPress={() => attempt(() => client.cancelQueries({ queryKey }))}>Cancel</LinkButton>;
  const again = <LinkButton onPress={() => attempt(refetch)}>{error ? 'Try again' : 'Compare now'}</LinkButton>;

  return (
    <Card title="Compare rule sets" detail={picker} actions={actions}>
      {data ? (
        <>
          <CompareTable key={file} file={file} comparison={data} />
          <Causes comparison={data} />
        </>
      ) : (
        <div className={shared.padded}>
          {isFetching || result.isFetching ? (
            <Callout role="status" aside={isFetching && cancel}>
              Comparing…
            </Callout>
          ) : (
            <Callout tone={error ? 'danger' : 'neutral'} aside={again}>
              {error?.message ??
                'Not compared yet. A large scenario takes a while, as it is played under each rule set.'}
            </Callout>
          )}
        </div>
      )}
    </Card>
  );
}
