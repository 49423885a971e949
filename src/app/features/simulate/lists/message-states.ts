import type { MessageState } from '../../../../core/engine/routing/message.ts';
import { STATES } from '../../../ui/state-pill.tsx';

export const pillOf = (state: MessageState): keyof typeof STATES => (state === 'pending' ? 'queued' : state);

export const lookOf = (state: MessageState): (typeof STATES)[keyof typeof STATES] => STATES[pillOf(state)];
