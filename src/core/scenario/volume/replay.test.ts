import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit } from '../../apply-edit.ts';
import { createRun } from '../../engine/simulation.ts';
import { importProject } from '../../import-project.ts';
import { InputError } from '../../input-error.ts';
import { mergeProjects } from '../../merge-projects.ts';
import { openProject } from '../../open-project.ts';
import { zipProject } from '../../project/archive.ts';
import { renameItem } from '../../project/refactor/rename.ts';
import { unzipProject } from '../../project/unzip.ts';
import { projectFiles } from '../../testing/index.ts';
import { stringifyJson } from '../../values/json.ts';
import { formatInstant } from '../../values/time.ts';
import { runScenario } from '../run.ts';
import { entriesOf } from './log/entries.ts';
import { readTable } from './log/table.ts';
import { play, SHOP } from './testing.ts';

const run = createRun(await openProject(projectFiles(SHOP)));
const read = (text, mapping = {}, file = 'log.csv') =>
  entriesOf(readTable(file, text, Object.values(mapping.columns ?? {})), mapping, run).map(
    ({ time, command }) => `${formatInstant(time)} ${command.name} ${stringifyJson(command.payload)}`,
  );

const CLEAN = `name,time,po,amount,buyer.name
Order,2025-03-01T09:00:00Z,007,1280.5,Zoë
Order,2025-03-01T09:30:00Z,7,40,"Ito, K"
Invoice,2025-03-13T14:00:00Z,007,1280.5,
`;
const GERMAN = CLEAN.replaceAll(/,(?! )/g, ';').replaceAll('0.5', '0,5');
const dated = (form) => CLEAN.replaceAll(/2025-03-(\d\d)T(\d\d:\d\d):00Z/g, form);

test('columns become the fields of the payload, and leading zeros stay', () => {
  expect(read(CLEAN)).toEqual([
    '2025-03-01T09:00:00Z Order {"po":"007","amount":1280.5,"buyer":{"name":"Zoë"}}',
    '2025-03-01T09:30:00Z Order {"po":7,"amount":40,"buyer":{"name":"Ito, K"}}',
    '2025-03-13T14:00:00Z Invoice {"po":"007","amount":1280.5}',
  ]);
});

test.each(
  Object.entries({
    'semicolons and decimal commas': GERMAN,
    thousands: GERMAN.replaceAll('1280', '1.280'),
    'quoted thousands': CLEAN.replaceAll('1280.5', '"1,280.5"'),
    tabs: CLEAN.replaceAll(/,(?! )/g, '\t'),
    'a byte order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'empty rows': CLEAN.replaceAll('\n', '\n\n,,,,\n'),
    'a title': `Traffic, March;;;;\nExported;14.03.2025;;;\n;;;;\n${GERMAN}`,
    'a sep line': `sep=;\n${GERMAN}`,
    'empty columns': CLEAN.replaceAll(/^(?=.)|(?=\n)/gm, ','),
    'guarded zeros': CLEAN.replaceAll('007', '="007"'),
    'capitals in the header': CLEAN.replace('name,time,po', 'Name,TIME,PO'),
    currencies: GERMAN.replaceAll('0,5', '0,5 €'),
    exponents: CLEAN.replaceAll('1280.5', '1.2805E+03'),
    'the newest first': CLEAN.replace(/(?<=\n).*/s, (rows) => rows.split('\n').toReversed().join('\n')),
    'dates with dots': dated('$1.03.2025 $2'),
    'the day first': dated('$1/03/2025 $2'),
    'the month first': dated('3/$1/25 $2').replace('14:00', '2:00 PM'),
    'month names': dated('$1-Mar-2025 $2:00'),
    'an offset': CLEAN.replace('14:00:00Z', '15:00:00+01:00'),
    'seconds since 1970': CLEAN.replaceAll(/2025[^,]*/g, (time) => Date.parse(time) / 1000),
    'days since 1900': CLEAN.replaceAll(/2025[^,]*/g, (time) => Date.parse(time) / 86_400_000 + 25_569),
  }),
)('a log with %s reads as the clean one', (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
});

test.each([
  [CLEAN.replace('7,40', '7,4,0'), 'log.csv:3: this row has 6 cells, and the header in line 1 names 5'],
  [CLEAN.replace('Zoë', '"Z\noë"').replace('Invoice', 'Bill'), 'log.csv:5: there is no message "Bill"'],
  [CLEAN.replace('K"', 'K'), 'log.csv:3: a quoted cell is not closed'],
  [CLEAN.replace('03-13', '02-30'), 'log.csv:4: "2025-02-30T14:00:00Z" is no date'],
  [CLEAN.replace('2025-03-13T14:00:00Z', ''), 'log.csv:4: "time" is empty'],
  [dated('$1/03/2025').replace('13/', '12/'), 'log.csv:2: "01/03/2025" can have the day or the month first'],
  [dated('$1/03/2025').replace('01/03', '03/14'), 'log.csv:4: "13/03/2025" is no date'],
  [GERMAN.replaceAll('1280,5', '1.280'), 'log.csv:2: "1.280" can be a fraction or have thousands'],
  [CLEAN.replace(',7,', ',9.0072E+15,'), 'log.csv:3: a spreadsheet has rounded "po"'],
  [CLEAN.replace('amount', 'PO'), 'log.csv:1: two columns are called "po"'],
  [CLEAN.replace('amount', 'buyer'), 'the field buyer.name lies within one'],
  [CLEAN.replace('name', 'kind'), "log.csv: say which column has the message's name; it has kind, time"],
  ['name,payload\nOrder,{po}', 'log.csv:2: the payload: not valid JSON'],
  ['name,time\n', 'log.csv: the log has no rows'],
])('a fault is named with its line: %#', (text, fault) => {
  expect(() => read(text)).toThrow(fault);
});

test.each(['-2.5', '−2.5', '(2.5)', '2.5-', '-$2.5'])('%s is a negative number', (amount) => {
  expect(read(`name,sum\nOrder,${amount}`)[0]).toContain('{"sum":-2.5}');
});

test('renaming a message reaches generated steps, and keeps the name that a log has for it', async () => {
  const scenario = `steps:
  # Both kinds
  - { generate: 2, each: [{ send: Order, payload: { po: "x{{n}}" } }] }
  - replay: a.csv
  - expect: { counts: { messages: { started: 4, delivered: 1 } }, messages: { Order: { state: started } } }`;
  let project = await openProject({ ...projectFiles(SHOP), 'message-logs/a.csv': CLEAN, 'a.scenario.yaml': scenario });
  for (const [id, name] of [
    ['Order', 'Purchase'],
    ['Purchase', 'Sale'],
  ]) {
    project = await applyEdit(project, renameItem(project, { kind: 'message', id }, name));
  }
  const text = project.files['a.scenario.yaml'];
  expect(text).toMatch(/# Both kinds.*names:\s+Order: Sale\n/s);
  expect((await runScenario(project, 'a.scenario.yaml', text)).failures).toEqual([]);
});

test('what is ambiguous can be stated', () => {
  const log = 'name;time;sum\nOrder;01/03/2025;1.280';
  expect(read(log, { dates: 'month-first', decimal: 'comma' })).toEqual(['2025-01-03T00:00:00Z Order {"sum":1280}']);
  expect(read(log, { dates: 'day-first', decimal: 'point' })).toEqual(['2025-03-01T00:00:00Z Order {"sum":1.280}']);
});

test('JSON Lines keep their values, and a column may be a path', () => {
  const log = '{"meta":{"type":"NEW"},"at":1740819600000,"body":{"po":9007199254740993}}\n\n{"meta":{"type":"PING"}}\n';
  const mapping = { columns: { name: 'meta.type', time: 'at', payload: 'body' }, names: { NEW: 'Order', PING: null } };
  expect(read(log, mapping, 'log.jsonl')).toEqual(['2025-03-01T09:00:00Z Order {"po":9007199254740993}']);
  expect(() => read(`${log}{"meta":`, mapping, 'log.jsonl')).toThrow('log.jsonl:4: not valid JSON');
});

test('a replay keeps the gaps, and one with a bad row sends nothing', async () => {
  const log =
    'Type,Sent,No\nInvoice,2020-01-01 10:00,1\nInvoice,2020-01-01 10:50,2\nOrder,2020-01-01 11:01,1\nOrder,2020-01-01 11:01,2\n';
  const steps = '- { replay: log.csv, columns: { name: Type, time: Sent, payload.po: No } }';
  const spec = { ...SHOP, messages: { Invoice: { ttl: 'PT1H' } } };
  const { messages } = await play(steps, { 'message-logs/log.csv': log }, spec);
  expect(messages.map(({ state }) => state)).toEqual(['expired', 'delivered', 'started', 'started']);
  expect(await play(steps, { 'message-logs/log.csv': `${log}Order,soon,3` }, spec)).toMatchObject({
    messages: [],
    failures: [{ kind: 'step', line: 2, text: expect.stringMatching(/^log.csv:6: "soon" is no date/) }],
  });
  expect((await play(steps)).failures[0].text).toContain('the project has no log "log.csv"');
});

test('a log in UTF-16 stays with its scenario through a zip and an import', async () => {
  const log = Buffer.from(`\uFEFF${GERMAN}`, 'utf16le');
  const { files } = await openProject({ ...projectFiles(SHOP), 'message-logs/march.csv': log, 'other.csv': log });
  const project = await importProject(await unzipProject(zipProject(files)));
  expect(Object.keys(project.files).filter((file) => file.endsWith('.csv'))).toEqual(['message-logs/march.csv']);
  const { instances } = await runScenario(project, 'a.scenario.yaml', 'steps: [replay: message-logs/march.csv]');
  expect(instances['Shop#1']).toMatchObject({ state: 'completed', variables: { buyer: { name: 'Zoë' } } });
});

test('an imported scenario keeps its own log where the project has another of that name', async () => {
  const withLog = (log) =>
    openProject({ ...projectFiles(SHOP), 'a.scenario.yaml': 'steps: [replay: a.csv]', 'message-logs/a.csv': log });
  const { project } = await mergeProjects([await withLog(CLEAN), await withLog('name,po\nOrder,1')], () => 'rename');
  const sent = async (file) => (await runScenario(project, file, project.files[file])).messages.length;
  expect([await sent('a.scenario.yaml'), await sent('a-2.scenario.yaml')]).toEqual([3, 1]);
});

test('a damaged log is read or refused clearly', async () => {
  const JSON_LINES =
    '{"name":"Order","time":"2025-03-01","po":"1","a":{"b":1}}\n{"name":"Invoice","time":1740819600,"po":1}';
  const sources = fc.constantFrom(['a.csv', CLEAN], ['a.csv', GERMAN], ['a.jsonl', JSON_LINES]);
  const junk = fc.oneof(
    fc.constantFrom('"', ',', ';', '\n', '.', '\0', '__proto__', '9'.repeat(30), 'null'),
    fc.string(),
  );
  const cuts = fc.array(fc.tuple(fc.nat(170), fc.nat(12), junk), { minLength: 1, maxLength: 4 });
  const property = fc.property(sources, cuts, ([file, clean], edits) => {
    const text = edits.reduce((all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length), clean);
    try {
      return read(text, {}, file).length > 0;
    } catch (error) {
      return error instanceof InputError && error.file === file;
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 1500 });
});
