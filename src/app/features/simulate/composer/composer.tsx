import { Mail, Radio } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { sampleForm } from '../../../../core/engine/explain/compose/form.ts';
import { definitionOf } from '../../../../core/project/catalogue.ts';
import { isThrowing, type MessageRef, messagesOf, nodesOf } from '../../../../core/project/elements.ts';
import type { ProjectModel } from '../../../../core/project/project.ts';
import { itemsOf } from '../../../../core/project/usages.ts';
import { LinkButton } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { MenuButton } from '../../../ui/menu.tsx';
import { PanelHeader } from '../../../ui/panel-header.tsx';
import { Select } from '../../../ui/select.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import styles from './composer.module.css';
import { FormEditor } from './form-editor.tsx';
import { idOf, setForm, useComposer } from './store.ts';

/** Those that start a process from the outside come first, because a run begins with one of them. */
function sendablesOf(project: ProjectModel): MessageRef[] {
  const [starting, sent] = [new Set<string>(), new Set<string>()];
  for (const { node, parent } of nodesOf(project)) {
    for (const id of messagesOf(node).map(idOf)) {
      if (isThrowing(node)) sent.add(id);
      else if (node.type === 'startEvent' && !parent) starting.add(id);
    }
  }
  const opening = starting.difference(sent);
  return (['message', 'signal'] as const)
    .flatMap((kind) => itemsOf(project, kind).map(({ id }) => ({ kind, name: id })))
    .sort((a, b) => Number(opening.has(idOf(b))) - Number(opening.has(idOf(a))));
}

export function Composer(): ReactNode {
  const project = useWorkspace((workspace) => workspace.project);
  const { chosen, forms } = useComposer();
  const sendables = useMemo(() => sendablesOf(project), [project]);
  const sendable = sendables.find((one) => idOf(one) === chosen) ?? sendables[0];
  if (!sendable) {
    return (
      <section aria-label="Send message" className={styles.composer}>
        <PanelHeader title="Send message" />
        <EmptyState icon={Mail} title="No messages yet">
          In Design, give a start event, a catch event or a receive task a message.
        </EmptyState>
      </section>
    );
  }

  const { kind, name } = sendable;
  const definition = definitionOf(project.catalogue, kind, name);
  const form = forms[idOf(sendable)] ?? sampleForm(kind, definition);
  const samples = definition.samples.map((_, at) => ({
    label: `Sample ${at + 1}`,
    onAction: () => setForm(sampleForm(kind, definition, at)),
  }));
  return (
    <section aria-label="Send message" className={styles.composer}>
      <PanelHeader title="Send message">
        {samples.length > 1 ? (
          <MenuButton items={samples} placement="bottom end">
            <LinkButton>Load sample</LinkButton>
          </MenuButton>
        ) : (
          <LinkButton isDisabled={!samples.length} onPress={samples[0]?.onAction}>
            Load sample
          </LinkButton>
        )}
      </PanelHeader>
      <FormEditor form={form} definition={definition}>
        <Select
          label="Message"
          labelPlacement="hidden"
          className={styles.message}
          options={sendables.map((one) => ({
            id: idOf(one),
            label: one.name,
            ...(one.kind === 'signal' ? { icon: Radio, detail: 'Signal' } : { icon: Mail }),
          }))}
          value={idOf(sendable)}
          onChange={(id) => useComposer.setState({ chosen: id })}
        />
      </FormEditor>
    </section>
  );
}
