import { complete } from '../execution/flow.ts';
import { takeTime } from '../execution/timers.ts';
import { evaluate, View } from '../execution/variables.ts';
import { formulaOf } from '../model/formula.ts';
import { applyOwnKeys } from '../routing/keys.ts';
import { composePayload } from '../routing/send.ts';
import { progressOf } from '../state/token.ts';
import type { Behavior } from './behavior.ts';

export const serviceTask: Behavior = {
  enter(run, token) {
    const request = composePayload(run, token);
    applyOwnKeys(run, token, run.switchboard.serviceKeysOf(token.node).input, request);
    token.progress = { kind: 'received', received: request };
    takeTime(run, token);
  },
  elapsed(run, token) {
    const { node, scope } = token;
    const request = progressOf(token, 'received').received;
    const payload = node.element.reply ? evaluate(formulaOf(node.element.reply), new View(run, scope, request)) : null;
    const reply = { payload, headers: request.headers, merges: true };
    applyOwnKeys(run, token, run.switchboard.serviceKeysOf(node).output, reply);
    complete(run, token, reply);
  },
};
