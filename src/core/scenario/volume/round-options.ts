// What a round can do in this project, with templates whose keys differ from round to round.
import { fillKeys } from '../../engine/explain/compose/fill-keys.ts';
import { type MessageForm, sampleForm } from '../../engine/explain/compose/form.ts';
import type { Channel } from '../../engine/routing/port.ts';
import type { Demand } from '../../engine/routing/wait.ts';
import type { Run } from '../../engine/state/run.ts';
import { entrancesOf } from '../../engine/views/overview.ts';
import { InputError } from '../../input-error.ts';
import type { Catalogue } from '../../project/catalogue.ts';
import type { RoundStep } from './steps.ts';

export interface RoundOption {
  id: string;
  label: string;
  /** Without its values. */
  command: RoundStep['command'];
  /** Whether it can begin an instance. */
  starts: boolean;
}

/** Stands for `{{n}}` while an alias must be able to read it as a number. */
const STAND_IN = '918273645';

/** One property of each key is enough to set a round apart. The others may come from data that no alias reads. */
function varyingIn({ keys, properties }: Catalogue): Map<string, string> {
  const types = new Map(properties.map(({ id, type }) => [id, type]));
  const parts = new Map<string, string>();
  for (const key of keys.toSorted((a, b) => a.properties.length - b.properties.length)) {
    const id = key.properties.find((one) => types.get(one) !== 'boolean' && types.get(one) !== 'time');
    if (id === undefined || key.properties.some((one) => parts.has(one))) continue;
    parts.set(id, types.get(id) === 'string' ? `${id}-${STAND_IN}` : STAND_IN);
  }
  return parts;
}

/** The message's sample, with `{{n}}` wherever a receiver reads a key. */
export function templateForm(run: Run, { kind, definition, receivers }: Channel): MessageForm {
  const varying = varyingIn(run.catalogue);
  let form = sampleForm(kind, definition);
  try {
    for (const port of receivers) {
      const values = port.uses.map(
        ({ table }) => ({ parts: table.properties.map(({ id }) => varying.get(id)) }) as Demand,
      );
      form = fillKeys(run, form, port, values);
    }
  } catch (error) {
    // A sample that cannot be read is shown as it is, to be mended.
    if (!(error instanceof InputError)) throw error;
  }
  const quoted =
    form.format === 'json'
      ? form.text.replaceAll(new RegExp(`(?<=[:,[]\\s*)${STAND_IN}(?=\\s*[,}\\]])`, 'g'), '"$&"')
      : form.text;
  return { ...form, text: quoted.replaceAll(STAND_IN, '{{n}}'), headers: form.headers.replaceAll(STAND_IN, '{{n}}') };
}

export function roundOptions(run: Run): RoundOption[] {
  const { message, signal } = run.switchboard.channels;
  const sent = [...message.values(), ...signal.values()].map(({ kind, name, receivers }) => ({
    label: `${kind === 'message' ? 'Send' : 'Signal'} ${name}`,
    command: { kind, name },
    starts: receivers.some(({ starts }) => starts),
  }));
  const started = entrancesOf(run)
    .filter(({ needs }) => !needs)
    .map(({ process, name, at }) => ({
      label: at ? `Start ${name} at ${at.label}` : `Start ${name}`,
      command: { kind: 'start', process, at: at?.id } as const,
      starts: true,
    }));
  const completed = [...run.current.values()]
    .flatMap(({ process }) =>
      process.nodes.filter(({ element, iteration }) => element.type === 'userTask' && !iteration),
    )
    .map(({ id, label }) => ({
      label: `Complete ${label}`,
      command: { kind: 'complete', element: id } as const,
      starts: false,
    }));
  const options = [...started, ...sent, ...completed].map((option) => ({
    ...option,
    id: JSON.stringify(option.command),
  }));
  return [...new Map(options.map((option) => [option.id, option])).values()];
}
