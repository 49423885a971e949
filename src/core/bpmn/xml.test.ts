import { describe, expect, test } from 'vitest';
import { allWithin, sharedModdle } from './moddle.ts';
import { readDiagram } from './read-diagram.ts';
import { bpmn, extension, flows, STANDARD_ORDER } from './testing/bpmn.ts';
import { makeLossless, parseDiagram, serializeDiagram } from './xml.ts';

const parse = (text) => parseDiagram('a.bpmn', text);
const saved = (text) => serializeDiagram(parse(text).definitions).replaceAll(/\n\s*/g, '');
const read = (content) => readDiagram('a.bpmn', parse(bpmn(content)).definitions);
const notesOf = (content) =>
  parse(bpmn(content)).notes.map(({ severity, line, text }) => `${line} ${severity} ${text}`);

test('a DOCTYPE is left out, with a note at its line', () => {
  const text = bpmn('<process id="p"/>').replace('?>', '?>\n<!DOCTYPE definitions>');
  expect(parse(text).notes).toMatchObject([{ code: 'left-out', line: 2, text: expect.stringContaining('DOCTYPE') }]);
  expect(saved(text)).not.toContain('DOCTYPE');
});

describe('saving keeps', () => {
  test.each([
    [
      "a vendor's elements and attributes",
      `<process id="p" v:tag="7">${extension('<v:a b="c">x<v:d />y</v:a>')}</process>`,
    ],
    ['comments', '<!-- why --><process id="p"><!-- first --><task id="t" /><!-- last --></process>'],
    ['a reference that names nothing', '<process id="p"><receiveTask id="t" messageRef="v:elsewhere" /></process>'],
    ['an element that has no place', '<process id="p"><task id="t" /><wormhole to="t" /></process>'],
    ['a value of the wrong type', '<process id="p" isExecutable="perhaps" />'],
    ['a default that was spelt out', '<process id="p"><task id="t" startQuantity="1" /></process>'],
    ['line breaks and markup in a name', '<process id="p" name="a&#10;&lt;b&gt; &amp; &quot;c&quot;" />'],
    ['an attribute named __proto__', '<process id="p" __proto__="x" />'],
    [
      "a conversation's message flows",
      '<collaboration id="c"><conversation id="talk"><messageFlowRef>gone</messageFlowRef></conversation></collaboration>',
    ],
    [
      "the schema's order of a link's ends",
      '<linkEventDefinition id="l" name="n"><source>l</source><target>l</target></linkEventDefinition>',
    ],
    [
      "the schema's order in a participant",
      '<endPoint id="e" /><collaboration id="c"><participant id="p"><endPointRef>e</endPointRef><participantMultiplicity /></participant></collaboration>',
    ],
    [
      "the spelling of a resource's expression",
      '<process id="p"><userTask id="t"><potentialOwner><resourceAssignmentExpression><formalExpression>boss</formalExpression></resourceAssignmentExpression></potentialOwner></userTask></process>',
    ],
  ])('%s', (_, content) => {
    expect(saved(bpmn(content, { v: 'urn:vendor' }))).toContain(content);
  });

  test("the file's leading comment", () => {
    expect(saved(bpmn('').replace('?>', '?><!-- Licence -->'))).toContain('?><!-- Licence --><definitions');
  });

  test('a shape that the modeler did not draw, but not one whose element is gone', async () => {
    const shapes = ['talk', 'pool'].map((id) => `<bpmndi:BPMNShape id="${id}_di" bpmnElement="${id}" />`).join('');
    const moddle = Object.create(sharedModdle());
    makeLossless(moddle);
    const { rootElement, elementsById } = await moddle.fromXML(
      bpmn(`<collaboration id="c"><participant id="pool"/><conversation id="talk"/></collaboration>
        <bpmndi:BPMNDiagram><bpmndi:BPMNPlane id="plane" bpmnElement="c">${shapes}</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`),
    );
    elementsById.plane.planeElement = [];
    elementsById.c.participants = [];
    expect(serializeDiagram(rootElement).match(/\w+_di/g)).toEqual(['talk_di']);
  });
});

test('a second save gives the same bytes', () => {
  const once = serializeDiagram(parse(STANDARD_ORDER).definitions);
  expect(serializeDiagram(parse(once).definitions)).toBe(once);
});

test('a message path is saved by the name that the schema gives it', () => {
  expect(saved(STANDARD_ORDER.replaceAll('messagePath', 'formalExpression'))).toContain('<messagePath>number<');
});

test('prefixed references resolve, but not those into an imported namespace', () => {
  const text = bpmn(
    `<import namespace="urn:other" location="o.bpmn" importType="x"/><message id="m" name="Order"/>
     <process id="p"><receiveTask id="a" messageRef="tns:m"/><receiveTask id="b" messageRef="o:m"/></process>`,
    { o: 'urn:other' },
  );
  const { nodes } = readDiagram('a.bpmn', parse(text).definitions).processes[0];
  expect(nodes.map(({ events }) => events[0].name)).toEqual(['Order', undefined]);
});

test('illegal ids are repaired together with their references', () => {
  const content = `<process id="p"><task id="1st"/><task id="a b"/><sequenceFlow sourceRef="1st" targetRef="a b"/></process>`;
  expect(read(content).processes[0].flows).toEqual([{ id: 'SequenceFlow', name: '', source: '_1st', target: 'a_b' }]);
  expect(notesOf(content)).toEqual([
    '3 info A <task> had the illegal id "1st"; it is now "_1st".',
    '3 info A <task> had the illegal id "a b"; it is now "a_b".',
    '3 info A <sequenceFlow> had no id; it is now "SequenceFlow".',
  ]);
});

test('a repeated id means its nearest bearer', () => {
  const body = `<startEvent id="s"/><endEvent id="e"/>${flows('s', 'e')}`;
  const content = `<process id="p">${body}</process><process id="q">${body}</process>`;
  expect(read(content).processes.map(({ flows: [flow] }) => `${flow.source} ${flow.target}`)).toEqual([
    's e',
    's_2 e_2',
  ]);
  const ids = allWithin(parse(bpmn(content)).definitions).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test('a missing message is a warning, and a schema type in place of an item is no fault', () => {
  const content = `<correlationProperty id="po" xmlns:xs="http://www.w3.org/2001/XMLSchema" type="xs:int"/>
    <process id="p"><receiveTask id="t" messageRef="gone"/></process>`;
  expect(notesOf(content)).toEqual(['4 warning messageRef="gone" names nothing in this file. It is kept as written.']);
});

describe('refuses', () => {
  const doctype = (declarations, use) =>
    bpmn(`<process id="p" name="${use}"/>`).replace('?>', `?><!DOCTYPE d [${declarations}]>`);
  const nested = (depth) => bpmn('<a>'.repeat(depth) + '</a>'.repeat(depth));

  test.each([
    ['an empty file', ' ', 'a.bpmn:1: the file is empty'],
    ['other XML', '<html/>', 'a.bpmn:1: not a BPMN 2.0 file: its root is <html> in no namespace'],
    ['a file that is cut short', STANDARD_ORDER.slice(0, 500), /^a\.bpmn:\d+: not well-formed.*cut short/],
    ['an undeclared prefix', bpmn('<v:a/>'), 'a.bpmn:3: the prefix of "v:a" is not declared'],
    ['an external entity', doctype('<!ENTITY e SYSTEM "other.txt">', '&e;'), /^a\.bpmn:3: .*entity.*&e;/],
    ['an entity made of entities', doctype('<!ENTITY a "aa"><!ENTITY b "&a;&a;">', '&b;'), /^a\.bpmn:3: .*entity.*&b;/],
    ['nesting past the limit', nested(200), 'a.bpmn:3: elements are nested more than 200 deep'],
    ['nesting far past the limit', nested(50_000), 'elements are nested more than 200 deep'],
  ])('%s', (_, text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});
