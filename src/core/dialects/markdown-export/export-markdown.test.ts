import { expect, test } from 'vitest';
import { openProject } from '../../index.ts';
import { catchEvent, path, projectFiles, receive, send, start } from '../../testing/index.ts';
import { exportMarkdown, MESSAGES_PAGE } from './export-markdown.ts';
import { code, codeBlock, table, text } from './markdown.ts';

const pageOf = async (spec) => exportMarkdown(await openProject(projectFiles(spec))).files[MESSAGES_PAGE]!;

test('the page says where each property is read, who receives the message, and how values are compared', async () => {
  const page = await pageOf({
    keys: { Order: ['po'] },
    properties: { po: 'int' },
    messages: {
      Invoice: {
        format: 'xml',
        ttl: 'PT1H',
        aliases: { po: { xpath: '/i:invoice/i:po', namespaces: { i: 'urn:shop' } } },
        samples: ['<invoice/>'],
      },
    },
    processes: {
      Sales: path(
        start('begin', { message: 'Order', initiate: 'Order' }),
        receive('wait', 'Invoice', { match: 'Order' }),
        catchEvent('recall', { signal: 'Recall', match: { key: 'Order', aliases: { po: 'headers.po' } } }),
        send('tell', 'Done'),
      ),
    },
  });
  for (const line of [
    'Send it under the name `Invoice`, as XML. It goes to one receiver. If none is ready, it is held for `PT1H`.',
    '| po | `/i:invoice/i:po` (XPath; `i` is `urn:shop`) | every receiver |',
    '| Sales › begin | starts an instance; sets Order |',
    '| Sales › wait | must match Order |',
    '```xml\n<invoice/>\n```',
    '## Signal Recall',
    '| po | `headers.po` | Sales › recall |',
    'Sent in this project by Sales › tell.',
    '| po | int | the same whole number |',
  ])
    expect(page).toContain(line);
});

test('a name that looks like markup stays text on the page', async () => {
  const page = await pageOf({ messages: { '<img src=x>\n# [a](http://b)': {} } });
  expect(page).toContain(String.raw`## Message \<img src=x\> \# \[a\](http\://b)`);
  expect(page).toContain('`<img src=x> # [a](http://b)`');
});

test('code cannot end its own span, block or cell', () => {
  expect(code('`a` ``b')).toBe('``` `a` ``b ```');
  expect(codeBlock('```\n# x')).toBe('````\n```\n# x\n````');
  expect(table(['h'], [[code('a | b'), text('c | d')]])[0]).toContain('| `a \\| b` | c \\| d |');
});
