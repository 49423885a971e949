import type { BpmnElement } from '../../bpmn/element.ts';
import { is } from '../../bpmn/moddle.ts';
import { childrenOf } from '../../bpmn/xml/tree.ts';
import type { Correlation } from '../../project/diagram.ts';
import { withoutAbsent } from '../../project/without-absent.ts';
import { contractsOf } from '../bpel/contracts.ts';
import { qnameAt } from '../bpel/qname.ts';
import type { Lifting, Site } from '../lifting.ts';
import type { Exchange } from './exchanges.ts';
import { extensionsAt, ORACLE, type OracleProcess, quoted, said } from './extensions.ts';

/** The project's key for each name that a process or subprocess declares. */
type Declared = Map<BpmnElement | undefined, Map<string, string>>;

/** Correlation keys, and the items by which nodes use them. */
export function liftKeys(lifting: Lifting, process: OracleProcess, exchanges: Map<BpmnElement, Exchange>): void {
  const declared: Declared = new Map([process, ...process.nodes].map((site) => [site.element, declare(lifting, site)]));
  const uses = process.nodes.map((site) => ({
    site,
    correlations: correlationsOf(lifting, site, declared, exchanges.get(site.element)),
  }));
  const initiated = new Set(
    uses.flatMap(({ correlations }) => correlations.filter(({ mode }) => mode === 'initiate').map(({ key }) => key)),
  );

  for (const { site, correlations } of uses) {
    if (correlations.length > 0) lifting.write(site, { correlations });
    for (const { key, mode } of correlations) {
      const name = quoted(site.element);
      lifting.note(
        site,
        'info',
        'lifted-correlation',
        `${name} ${mode === 'match' ? 'matches' : 'initiates'} the key "${key}".`,
      );
      // Once for each key, at its first use.
      if (initiated.has(key)) continue;
      initiated.add(key);
      lifting.note(
        site,
        'warning',
        'key-not-initiated',
        `No element of ${quoted(process.element)} has Initiates set for "${key}", so a run stops where it is first matched.`,
      );
    }
  }
}

function declare(lifting: Lifting, site: Site): Map<string, string> {
  const { file, element } = site;
  const keys = new Map<string, string>();
  for (const xml of extensionsAt(element, 'CorrelationKeys', 'CorrelationKey')) {
    const name = said(xml, 'name');
    const names = childrenOf(xml, ORACLE, 'Property').flatMap((property) => qnameAt(property, 'propertyQName') ?? []);
    const properties = [...new Set(names.map((property) => contractsOf(lifting).propertyId(property, { file, xml })))];
    if (name && properties.length > 0) keys.set(name, lifting.key(site, { id: name, name, properties, origin: file }));
    else lifting.notLifted(site, `The key "${name ?? ''}" has no name or no properties, so it is left out.`);
  }
  return keys;
}

function correlationsOf(
  lifting: Lifting,
  site: Site,
  declared: Declared,
  exchange: Exchange | undefined,
): Correlation[] {
  const { element } = site;
  const isService = is(element, 'bpmn:ServiceTask');
  return (['Input', 'Output'] as const).flatMap((direction) =>
    extensionsAt(
      element,
      'CorrelationEnabledData',
      `${direction}CorrelationEnabledData`,
      'CorrelationItems',
      'CorrelationItem',
    ).flatMap((item): Correlation[] => {
      const name = said(item, 'correlationKeyName') ?? '';
      let owner = element.$parent;
      while (owner && !declared.get(owner)?.has(name)) owner = owner.$parent;
      const key = declared.get(owner)?.get(name);
      if (!key || (!isService && !is(element, 'bpmn:Event') && !/^bpmn:(Send|Receive)Task$/.test(element.$type))) {
        const cause = key
          ? 'only message and signal elements and service tasks can have one here'
          : 'its process does not declare it';
        lifting.notLifted(site, `${quoted(element)} uses the key "${name}", but ${cause}. That use is left out.`);
        return [];
      }
      const initiates = /^(true|1)$/.test(said(item, 'initiates') ?? '');
      const outlives = initiates && (owner !== element.$parent || element.loopCharacteristics !== undefined);
      if (outlives && !is(owner, 'bpmn:Process'))
        lifting.notLifted(
          site,
          `The key "${name}" belongs to ${quoted(owner!)}. Here its value lasts only for the innermost run around ${quoted(element)}.`,
        );

      const { properties } = lifting.keyWithId(key)!;
      const own = contractsOf(lifting)
        .aliasesOf(isService ? exchange?.[direction === 'Input' ? 'message' : 'reply'] : undefined)
        .filter(({ property }) => properties.includes(property));
      return [
        withoutAbsent<Correlation>({
          key,
          mode: initiates ? 'initiate' : 'match',
          on: isService && direction === 'Output' ? 'output' : undefined,
          scope: outlives && is(owner, 'bpmn:Process') ? 'process' : undefined,
          aliases: own.map(({ property, expression }) => ({ property, expression })),
          bindings: [],
        }),
      ];
    }),
  );
}
