import { claimCompensable, compensateNext } from '../execution/compensation.ts';
import { complete, consume } from '../execution/flow.ts';
import { placeToken } from '../execution/tokens.ts';
import type { EventDefinition } from '../../project/diagram.ts';
import type { Run } from '../state/run.ts';
import type { Token } from '../state/token.ts';
import type { Behavior } from './behavior.ts';
import { throwing } from './throw-event.ts';

const definitionOf = ({ node }: Token): Extract<EventDefinition, { kind: 'compensate' }> =>
  node.element.events.find((event) => event.kind === 'compensate')!;

function proceed(run: Run, token: Token): void {
  if (compensateNext(run, token)) return;
  if (definitionOf(token).waitForCompletion) complete(run, token);
  else consume(run, token);
}

export const compensationThrow: Behavior = {
  ...throwing((run, token) => {
    const { activity, waitForCompletion } = definitionOf(token);
    // When the event does not wait, a second token sees the handlers through.
    const compensating = waitForCompletion ? token : placeToken(run, token.scope, token.node);
    compensating.progress = { kind: 'compensation', left: claimCompensable(token, activity) };
    proceed(run, compensating);
    if (!waitForCompletion) complete(run, token);
  }),
  innerEnded: proceed,
};
