import { descendantsOf } from '../../bpmn/xml/tree.ts';
import { stemOf } from '../../project/paths.ts';
import { contractsOf } from '../bpel/contracts.ts';
import { documentsOf } from '../bpel/documents.ts';
import { clarkOf, type QName } from '../bpel/qname.ts';
import type { Lifting } from '../lifting.ts';
import { said } from './extensions.ts';

export interface ServiceCall {
  /** As the business catalogue has it: `Services.Externals.Billing`. */
  service: string;
  /** The other name that the composite may have for it. */
  reference: string;
  operation: string;
  /** Whether the message comes back from a request, in place of being one. */
  isReply: boolean;
  receives: boolean;
}

/** Oracle turns `Produce_Message` into `produceMessage`. */
const plain = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/** Finds the WSDL message of a service's operation. The composite says which namespace the service has. */
export function serviceFinder(lifting: Lifting): (call: ServiceCall) => QName | undefined {
  const { operations, aliases } = contractsOf(lifting).wsdl;
  const references = documentsOf(lifting, /(^|\/)composite\.xml$/i).flatMap(({ file, xml }) =>
    descendantsOf(xml)
      .filter(({ local }) => local === 'reference' || local === 'service')
      .flatMap((reference) => {
        const face = descendantsOf(reference).find(({ local }) => local === 'interface.wsdl');
        const uri = said(face, 'interface')?.split('#wsdl.')[0];
        const name = said(reference, 'name')?.replace(/\.(reference|service)$/, '');
        return uri && name ? [{ file, name, uri }] : [];
      }),
  );

  return ({ service, reference, operation, isReply, receives }) => {
    const short = service
      .replace(/\.Callback$/, '')
      .split('.')
      .at(-1)!;
    const wired = [service, reference, short].map((name) => references.find((one) => one.name === name)).find(Boolean);
    if (wired) lifting.used.add(wired.file);
    const declared = operations
      .filter(({ name }) => plain(name) === plain(operation))
      .find(({ file, portType }) => (wired ? portType.uri === wired.uri : plain(stemOf(file)) === plain(short)));
    if (declared) {
      lifting.used.add(declared.file);
      return isReply ? declared.output : declared.input;
    }
    // The service's own WSDL is often on a server. Its aliases still name its messages.
    const aliased = aliases.filter(({ of, subject }) => of === 'messageType' && subject.uri === wired?.uri);
    const fitting = aliased.filter(
      ({ subject }) => /response|reply|callback/i.test(subject.local) === (isReply || receives),
    );
    return new Set(fitting.map(({ subject }) => clarkOf(subject))).size === 1 ? fitting[0]!.subject : undefined;
  };
}
