import { expect, test } from 'vitest';
import { importProject, importSources } from '../../import-project.ts';
import { createSimulation, openProject } from '../../index.ts';
import { mergeProjects } from '../../merge-projects.ts';
import { path, projectFiles, receive, start } from '../../testing/index.ts';
import { wsdlXml } from '../oracle/testing/studio.ts';

const bpel = (sets, uri = 'http://docs.oasis-open.org/wsbpel/2.0/process/executable') =>
  `<process name="P" xmlns="${uri}" xmlns:p="urn:p"><scope><correlationSets>${sets}</correlationSets></scope></process>`;
const ID = '<v:property name="id" type="xsd:int"/>';
const message = (...parts) => `<message name="M">${parts.map((part) => `<part ${part}/>`).join('')}</message>`;
const alias = (query, on = 'messageType="tns:M" part="a"') =>
  `<v:propertyAlias propertyName="tns:id" ${on}>${query && `<v:query>${query}</v:query>`}</v:propertyAlias>`;
const warningsOf = ({ notes }) =>
  notes.filter(({ severity }) => severity === 'warning').map(({ file, line, text }) => `${file}:${line} ${text}`);
const ORDER = '<Order xmlns="urn:shop"><id>07</id></Order>';

test('a correlation set becomes a key, and each item has the file that it came from', async () => {
  const { catalogue } = await importProject({
    'a/P.bpel': bpel('<correlationSet name="Set" properties=" p:id\n p:who "/>'),
    'P.wsdl': wsdlXml('urn:p', ID, '<v:property name="who" type="xsd:string"/>', alias('/s:Order/s:id')),
  });
  expect(catalogue).toMatchObject({
    keys: [{ id: 'Set', properties: ['id', 'who'], origin: 'a/P.bpel' }],
    properties: [{ id: 'id', type: 'int', origin: 'P.wsdl' }, { id: 'who' }],
    messages: [{ name: 'M', format: 'xml', origin: 'P.wsdl' }],
  });
});

test.each([
  ['a relative query on the one element part', message('name="a" element="s:Order"') + alias('s:id'), ORDER],
  ['an absolute query', message('name="a" element="s:Order"') + alias('\n /s:Order/s:id \n'), ORDER],
  ['a function', message('name="a" element="s:Order"') + alias('normalize-space(s:id)'), ORDER],
  ['a message that no file defines', alias('s:id'), ORDER],
  ['a whole element part', message('name="a" element="s:id"') + alias(''), '<id xmlns="urn:shop">7</id>'],
  ['a part with a type', message('name="a" type="xsd:int"') + alias('.'), '<call><a>7</a></call>'],
  [
    'one of several parts',
    message('name="z" type="xsd:int"', 'name="a" element="s:Order"') + alias('s:id'),
    `<call><z>1</z><a>${ORDER}</a></call>`,
  ],
  [
    'BPEL 1.1',
    `${message('name="a" type="s:T"')}<propertyAlias xmlns="http://schemas.xmlsoap.org/ws/2003/03/business-process/" propertyName="tns:id" messageType="tns:M" part="a" query="/a/id"/>`,
    '<call><a><id>7</id></a></call>',
  ],
  ['an element', alias('@id', 'element="s:M"'), '<M xmlns="urn:shop" id="7"/>'],
])('added to an open project, an alias routes its message: %s', async (_, declarations, xml) => {
  const open = await openProject(
    projectFiles({
      processes: { P: path(start('begin'), receive('wait', 'M', { data: { key: 'Set', bindings: { id: 'n' } } })) },
    }),
  );
  const added = await importSources([
    { name: 'P', files: { 'P.bpel': bpel('<correlationSet name="Set" properties="p:id"/>') } },
    { name: 'P', files: { 'P.wsdl': wsdlXml('urn:p', ID, declarations) } },
  ]);
  const simulation = createSimulation((await mergeProjects([open, ...added], () => 'replace')).project);
  for (const n of [6, 7]) simulation.start('P', { variables: { n } });
  simulation.send('M', { xml });
  expect(simulation.report().messages[0]!.to).toEqual(['P#2/wait']);
});

test('a derived type is followed to its base, and a complex one is text with a warning', async () => {
  const project = await importProject({
    'P.wsdl': wsdlXml('urn:p', '<v:property name="a" element="s:day"/>', '<v:property name="b" type="s:Address"/>'),
    'types.xsd': `<schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:s="urn:shop" targetNamespace="urn:shop"><element name="day" type="s:Day"/>
      <simpleType name="Day"><restriction base="date"/></simpleType><complexType name="Address"/></schema>`,
  });
  expect(project.catalogue.properties.map(({ type }) => type)).toEqual(['time', 'string']);
  expect(warningsOf(project)).toEqual([expect.stringMatching(/^P.wsdl:3 The property "b" has no simple type/)]);
});

test('properties of one name in two namespaces stay two', async () => {
  const { catalogue } = await importProject({
    'a.wsdl': wsdlXml('urn:a', ID),
    'b.wsdl': wsdlXml('urn:b', ID),
    'copy.wsdl': wsdlXml('urn:b', ID),
  });
  expect(catalogue.properties.map(({ id }) => id)).toEqual(['a.id', 'b.id']);
});

test('whatever is left out has a warning with its line', async () => {
  const project = await importProject({
    'P.bpel': bpel(
      '<correlationSet name="Empty"/>\n<correlationSet name="Set" properties="p:other"/>',
      'http://schemas.xmlsoap.org/ws/2003/03/business-process/',
    ),
    'P.wsdl': wsdlXml('urn:p', ID, alias('s:id'), alias('s:second'), alias('s:id', '')),
    'Q.bpel': '<html/>',
  });
  expect(warningsOf(project).toSorted()).toEqual([
    expect.stringMatching(/^P.bpel:1 A correlation set without/),
    expect.stringMatching(/^P.bpel:2 No WSDL file here declares the property \{urn:p\}other/),
    expect.stringMatching(/^P.wsdl:4 "M" has another alias for id/),
    expect.stringMatching(/^P.wsdl:5 An alias names no message/),
    expect.stringMatching(/^Q.bpel:1 This is not a BPEL process/),
  ]);
});
