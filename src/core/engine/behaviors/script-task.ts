import { cachedBy } from '../../cached-by.ts';
import { feel } from '../../expressions/expression.ts';
import type { FlowNode } from '../../project/diagram.ts';
import { EMPTY } from '../../values/value.ts';
import { complete } from '../execution/flow.ts';
import { takeTime } from '../execution/timers.ts';
import { evaluate, View } from '../execution/variables.ts';
import { formulaOf } from '../model/formula.ts';
import type { Behavior } from './behavior.ts';

const formulaOfScript = cachedBy((script: NonNullable<FlowNode['script']>) => formulaOf(feel(script.text)));

/** A FEEL script's result is taken as a reply is. No other language is ever run. */
export const scriptTask: Behavior = {
  enter: takeTime,
  elapsed(run, token) {
    const { node, scope } = token;
    const { script } = node.element;
    if (!script?.text.trim()) return complete(run, token);
    if (/\bfeel\b/i.test(script.format ?? '')) {
      const payload = evaluate(formulaOfScript(script), new View(run, scope));
      return complete(run, token, { payload, headers: EMPTY, merges: true });
    }
    const language = script.format ?? 'no stated language';
    run.find('not-simulated', () => `The script of ${node.label}, in ${language}, was not run.`, scope.instance, node);
    complete(run, token);
  },
};
