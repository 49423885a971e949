import { createContext, type KeyboardEvent, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Saved } from '../edit-element.ts';

/** Names the element whose fields are shown. */
export const FieldOwner = createContext('');

/** Input that could not be saved waits here, so that it is still in its field when the user comes back. */
const unsaved = new Map<string, unknown>();

interface TypedOptions<Value> {
  label: string;
  value: Value;
  onSave: (value: Value) => Saved;
  /** Input that the project cannot hold. */
  refuse?: (value: Value) => string | undefined;
}

interface Typed<Value> {
  value: Value;
  refusal: string | undefined;
  onChange: (value: Value) => void;
  onBlur: () => void;
  onKeyDown: (event: Pick<KeyboardEvent, 'key' | 'target'>) => void;
}

/** Holds what is typed, and saves it as one undo step on Enter, on leaving the field, and when the field goes away. */
export function useTyped<Value>({ label, value, onSave, refuse }: TypedOptions<Value>): Typed<Value> {
  const id = `${use(FieldOwner)}\n${label}`;
  const [typed, setTyped] = useState(() => unsaved.get(id) as Value | undefined);
  const waiting = useRef(typed);

  const finish = async (): Promise<void> => {
    const input = waiting.current;
    if (input === undefined) return;
    waiting.current = undefined;
    unsaved.delete(id);
    if (!refuse?.(input) && (await onSave(input))) {
      setTyped((current) => (current === input ? undefined : current));
    } else {
      unsaved.set(id, input);
      waiting.current ??= input;
    }
  };

  const leave = useEffectEvent(() => void finish());
  useEffect(() => {
    const onLeave = (): void => leave();
    document.addEventListener('visibilitychange', onLeave);
    return () => {
      document.removeEventListener('visibilitychange', onLeave);
      onLeave();
    };
  }, []);

  return {
    value: typed ?? value,
    refusal: typed === undefined ? undefined : refuse?.(typed),
    onChange: (input) => {
      waiting.current = input;
      setTyped(input);
    },
    onBlur: () => void finish(),
    onKeyDown: ({ key, target }) => {
      if (key === 'Enter' && target instanceof HTMLInputElement) void finish();
    },
  };
}
