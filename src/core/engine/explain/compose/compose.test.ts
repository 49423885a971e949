import { describe, expect, test } from 'vitest';
import { catchEvent, eventGateway, path, receive, send, start } from '../../../testing/index.ts';
import { correlationIdOf } from '../../routing/correlation-id.ts';
import { findWait } from '../explain-waiting.ts';
import { runOf, sales } from '../testing/runs.ts';
import { awaitedForm, replyForms } from './awaited.ts';
import { commandOfForm, formatHeaders, parseHeaders, sampleForm } from './form.ts';
import { previewForm } from './preview-form.ts';
import { resendForm } from './resend.ts';

const withInvoice = (Invoice, more = {}) => runOf({ messages: { Invoice }, ...more });
const formOf = ({ project }, fields = {}) => ({
  ...sampleForm(
    'message',
    project.catalogue.messages.find(({ name }) => name === 'Invoice'),
  ),
  ...fields,
});
const awaitedBy = ({ run, waiting }, number = 1) =>
  awaitedForm(run, findWait(run.rosters.get('Sales')[number - 1], waiting(number).waits[0].address));

const shop = { xpath: '/s:invoice/s:order/@id', namespaces: { s: 'urn:shop' } };
const MAIL = 'From: a@example.com\nSubject: Invoice for #X-1\n\nOrder: X-1\n';

describe('the message that a wait is waiting for', () => {
  test.for([
    [
      'json',
      'payload.order.id',
      '{ "order": { "id": "X-1" }, "sum": 1.10 }',
      String.raw`{ "order": { "id": "<\"A&B\">" }, "sum": 1.10 }`,
    ],
    ['json', 'payload.order.id', undefined],
    ['json', 'payload.order.id', '{ "order": broken'],
    ['json', 'payload.items[2].po', '{ "items": [{ "po": "W" }, { "po": "X-1" }] }'],
    ['json', 'substring after(payload.note, "ref:")', '{ "note": "See ref:X-1" }'],
    ['json', 'headers.JMSCorrelationID', undefined],
    ['json', 'payload.__proto__', undefined],
    ['xml', { xpath: '/invoice/po' }, '<invoice>\n  <po>X-1</po>\n</invoice>'],
    ['xml', { xpath: '/invoice/po' }, '<invoice><po/></invoice>'],
    ['xml', { xpath: '//po' }, '<invoice><po>X-1</po></invoice>'],
    ['xml', shop, undefined],
    ['email', 'substring after(payload.subject, "#")', MAIL],
    ['email', 'substring after(payload.text, "Order: ")', MAIL],
  ])('is written in %s for %j from %j', async ([format, po, sample, text]) => {
    const made = await withInvoice({ format, aliases: { po }, samples: sample ? [sample] : [] });
    for (const value of ['other', '<"A&B">']) made.send('Order', { po: value });
    const form = awaitedBy(made, 2);
    expect(form).toMatchObject({ to: '', ...(text && { text }) });
    made.act(commandOfForm(form));
    expect(made.why().candidates).toMatchObject([{ instance: 'Sales#2', standing: 'received' }]);
  });

  test('keeps every digit, and carries a key that the wait initiates', async () => {
    const made = await runOf({
      keys: { PO: ['po'], Bill: ['bill'] },
      properties: { po: 'int' },
      processes: { Sales: sales({ wait: { initiate: 'Bill' } }) },
    });
    made.send('Order', { po: '9007199254740993' });
    expect(awaitedBy(made).text).toBe('{\n  "bill": "2",\n  "po": 9007199254740993\n}');
  });

  test('has its own ID where the sample mail has that of another instance', async () => {
    const [first, second] = [1, 2].map((number) =>
      correlationIdOf({ processId: 'Sales', number, name: `Sales#${number}` }),
    );
    const made = await withInvoice({ format: 'email', aliases: {}, samples: [`Subject: Case ${first}\n\n`] });
    for (const po of 'AB') made.send('Order', { po });
    expect(awaitedBy(made, 2)).toMatchObject({ text: `Subject: Case ${second}\n\n`, to: '' });
  });

  test('is addressed to the instance where the keys cannot single it out', async () => {
    const shared = await runOf();
    for (const po of 'AA') shared.send('Order', { po });
    expect(awaitedBy(shared, 2).to).toBe('Sales#2');
    const computed = await withInvoice({ aliases: { po: 'upper case(payload.po)' } });
    computed.send('Order', { po: 'a' });
    expect(awaitedBy(computed).to).toBe('Sales#1');
  });
});

describe('a reply', () => {
  const asking = (request, answer, spec = {}) =>
    runOf({
      ...spec,
      processes: { Sales: path(start('start'), send('ask', 'Request', request), receive('wait', 'Answer', answer)) },
    });
  function replyToSecond({ run, act, why }) {
    for (const po of 'AB') act({ kind: 'start', process: 'Sales', variables: { po } });
    const [form] = replyForms(run, run.messages[1]);
    act(commandOfForm(form));
    expect(why().summary).toContainEqual({ as: 'instance', text: 'Sales#2' });
    expect(why().state).toBe('delivered');
    return { form, id: correlationIdOf(run.rosters.get('Sales')[1]) };
  }

  test('to a mail has its References', async () => {
    const messages = {
      Request: { format: 'email', aliases: { po: 'payload.messageId' } },
      Answer: { format: 'email', aliases: { po: 'payload.references[1]' } },
    };
    const payload =
      '{from: "us@example.com", to: "them@example.com", subject: "Quote?", messageId: po + "@example.com"}';
    const { form } = replyToSecond(await asking({ initiate: 'PO', payload }, { match: 'PO' }, { messages }));
    expect(form.to).toBe('');
    expect(form.text).toMatch(
      /^From: them@example.com\nTo: us@example.com\nSubject: Re: Quote\?\n[^]*\nReferences: <B@example.com>\n/,
    );
  });

  test('to a mail keeps the ID in its subject', async () => {
    const messages = { Request: { format: 'email' }, Answer: { format: 'email' } };
    const { form, id } = replyToSecond(
      await asking({ payload: '{subject: "Case " + instance.correlationId}' }, {}, { messages }),
    );
    expect(form).toMatchObject({ to: '', text: expect.stringContaining(`Subject: Re: Case ${id}`) });
  });

  test('has the key where there is one, and else the correlation ID', async () => {
    expect(replyToSecond(await asking({ initiate: 'PO' }, { match: 'PO' })).form).toMatchObject({
      to: '',
      text: '{\n  "po": "B"\n}',
    });
    const { form, id } = replyToSecond(await asking({}, {}));
    expect(form.to).toBe(id);
  });

  test('is offered for each branch of an event-based gateway', async () => {
    const Sales = [
      path(start('start'), send('ask', 'Request'), eventGateway('race'), catchEvent('yes', { message: 'Yes' })),
      path('race', catchEvent('no', { message: 'No' })),
    ];
    const { run, act } = await runOf({ processes: { Sales } });
    act({ kind: 'start', process: 'Sales' });
    expect(replyForms(run, run.messages[0]).map(({ name }) => name)).toEqual(['Yes', 'No']);
  });
});

describe('the preview of a form', () => {
  test.for([
    [
      'json',
      'payload.order.id',
      '{ "id": "X-1", "order": { "id": "X-1" } }',
      '{ "id": "X-1", "order": { "id": ["X-1"] } }',
    ],
    ['json', 'substring after(payload.note, ":")', '{ "note": "ref:X-1" }', '{ "note": "ref:[X-1]" }'],
    [
      'xml',
      shop,
      '<invoice xmlns="urn:shop"><order id="X-1"/></invoice>',
      '<invoice xmlns="urn:shop"><order id="[X-1]"/></invoice>',
    ],
    ['email', 'substring after(payload.subject, "#")', MAIL, MAIL.replace('#X-1', '#[X-1]')],
    ['email', 'substring after(payload.text, "Order: ")', MAIL, MAIL.replace(': X-1', ': [X-1]')],
  ])('marks the key value in %s for %j', async ([format, po, text, marked]) => {
    const made = await withInvoice({ format, aliases: { po } });
    const [{ from, to, key }] = previewForm(made.run, formOf(made, { text })).marks;
    expect([`${text.slice(0, from)}[${text.slice(from, to)}]${text.slice(to)}`, key]).toEqual([marked, 'PO']);
  });

  test.for([
    ['json', { text: '{\n  "po": 1,\n}' }, 'text', /^line 3: not valid JSON/],
    ['xml', { text: '<a>\n<b>\n</a>' }, 'text', /^line 3: not well-formed XML/],
    ['email', { text: 'Subject: Hello\nno blank line before the body' }, 'text', /^line 2: /],
    ['json', { headers: 'a: 1\n\nb' }, 'headers', /^line 3: a header is written as Name: value/],
    ['json', { headers: 'a: 1\na: 2' }, 'headers', /^line 2: the header a is there twice/],
    ['json', { ttl: '5 min' }, 'ttl', /not an ISO 8601 duration/],
    ['json', { delay: '-PT1M' }, 'delay', /negative/],
    ['json', { to: 'Sales#9' }, 'to', /there is no instance "Sales#9"/],
  ])('names the fault in %s %j', async ([format, fields, field, text]) => {
    const made = await withInvoice({ format });
    expect(previewForm(made.run, formOf(made, fields)).fault).toMatchObject({
      field,
      text: expect.stringMatching(text),
    });
  });
});

test('headers come back from their text as they were', () => {
  const headers = Object.fromEntries([
    ['cs:ref', 'a: b'],
    ['padded', ' x '],
    ['list', ['1']],
    ['__proto__', '[tag] 007'],
    ['none', ''],
  ]);
  expect(Object.entries(parseHeaders(formatHeaders(headers)))).toEqual(Object.entries(headers));
});

test('a message to resend reads as the first did, and drops an id that would make it a duplicate', async () => {
  const { run, act, why } = await withInvoice({
    format: 'email',
    aliases: { po: 'headers.`x-order` + headers.Queue + payload.subject' },
  });
  const email = 'X-Order: A\nSubject: =?utf-8?q?=C3=A9?=\nContent-Transfer-Encoding: base64\n\nSGk=';
  act({ kind: 'message', name: 'Invoice', email, headers: { Queue: 'q' }, id: 'm1', ttl: 'PT1H' });
  const form = resendForm(run, run.messages[0]);
  expect(form).toMatchObject({ text: 'X-Order: A\nSubject: é\n\nHi\n', headers: 'Queue: q', id: '', ttl: 'PT1H' });
  act(commandOfForm(form));
  expect(why().values).toMatchObject([{ value: '"Aqé"' }]);
});
