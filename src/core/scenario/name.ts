import { InputError } from '../input-error.ts';
import { stemOf } from '../project/paths.ts';
import { YamlSource } from './yaml-source.ts';

/** From its own line, so that a long or half-typed scenario has its name at once. */
export function scenarioNameOf(file: string, text: string): string {
  try {
    const source = new YamlSource(file, /^name:.*/m.exec(text)?.[0] ?? '');
    return source.text(source.fields(source.root, 'a scenario').get('name'), 'name') || stemOf(file);
  } catch (error) {
    if (error instanceof InputError) return stemOf(file);
    throw error;
  }
}
