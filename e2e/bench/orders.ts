// Orders that wait for their invoices, in the variants that the benchmark compares.
import * as bpmn from '../../src/core/testing/index.ts';

export type Variant =
  | 'plain'
  | 'composite keys'
  | 'boundary timers'
  | 'multi-instance'
  | 'every message early'
  | 'XML'
  | 'tiny XML';

export interface Sent {
  name: string;
  options: { payload?: object; xml?: string };
}

const LINES = 4;
const isXml = (variant: Variant): boolean => variant.endsWith('XML');
/** What a message has beside its key: about 400 bytes. */
const XML_BODY = `<buyer><name>Acme Ltd</name><city>Leeds</city></buyer>${'<item sku="A-17"><text>Widget, blue</text><count>2</count><price>19.90</price></item>'.repeat(LINES)}`;

export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function orderProject(variant: Variant): bpmn.ProjectSpec {
  const { boundary, end, exclusive, path, receive, start, subprocess, task } = bpmn;
  const byLine = { data: { key: 'Line', bindings: { po: 'po', line: 'loopCounter' } } };
  const waiting =
    variant === 'multi-instance'
      ? subprocess('wait', { cardinality: LINES }, path(start('each'), receive('line', 'Invoice', byLine)))
      : receive('wait', 'Invoice', {
          match: 'PO',
          ...(isXml(variant) && { set: { amount: { xpath: 'number(/doc/amount)' } } }),
        });
  const xml = { format: 'xml', aliases: { po: { xpath: '/doc/po' } } } as const;
  return {
    keys: { PO: variant === 'composite keys' ? ['po', 'line'] : ['po'], Line: ['po', 'line'] },
    properties: { line: 'int' },
    messages: isXml(variant) ? { Order: xml, Invoice: xml } : {},
    processes: {
      Orders: [
        path(
          start('placed', { message: 'Order', initiate: 'PO' }),
          task('confirm'),
          waiting,
          exclusive('check', { default: 'check-low' }),
        ),
        path('check', { when: 'amount > 500' }, end('high')),
        path('check', end('low')),
        variant === 'boundary timers' ? path(boundary('late', 'wait', { timer: 'P14D' }), end('gone')) : [],
      ],
    },
  };
}

/** The orders, and their invoices in a shuffled order. */
export function orderTraffic(variant: Variant, count: number, seed: number): { orders: Sent[]; invoices: Sent[] } {
  const random = randomFrom(seed);
  const sent = (name: string, payload: object): Sent => {
    const fields = (): string[] => Object.entries(payload).map(([field, value]) => `<${field}>${value}</${field}>`);
    return {
      name,
      options: isXml(variant)
        ? { xml: `<doc>${fields().join('')}${variant === 'XML' ? XML_BODY : ''}</doc>` }
        : { payload },
    };
  };
  // Joined, so that each is one flat string, as it would be when read from a file or a socket.
  const numbers = Array.from({ length: count }, (_, at) => ['PO', seed, at].join('-'));
  const lines = Array.from({ length: variant === 'multi-instance' ? LINES : 1 }, (_, at) => at + 1);
  const invoices = numbers.flatMap((po) =>
    lines.map((line) => sent('Invoice', { po, line, amount: Math.floor(random() * 1000) })),
  );
  for (let at = invoices.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [invoices[at], invoices[other]] = [invoices[other]!, invoices[at]!];
  }
  return { orders: numbers.map((po) => sent('Order', { po, line: 1 })), invoices };
}
