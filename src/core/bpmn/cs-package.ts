export const CS = 'urn:correlation-studio:1';

/** Each element's attributes; `?` marks those that may be left out. */
export const CS_ATTRIBUTES = {
  Correlation: ['key', 'mode', 'on?', 'scope?'],
  Alias: ['property', 'expression', 'language?'],
  Binding: ['property', 'expression', 'language?'],
  Payload: ['expression?', 'headers?', 'correlationId?'],
  Reply: ['expression'],
  Set: ['variable', 'expression', 'language?', 'local?'],
  Duration: ['value'],
  ForEach: ['in', 'as'],
  Conversation: ['name'],
};

const CORRELATION_CHILDREN = [
  { name: 'aliases', type: 'Alias', isMany: true },
  { name: 'bindings', type: 'Binding', isMany: true },
];

/** A standard export marks what it added and carries `project.json`, so that importing it gives the project back. */
const EXPORT_TYPES = [
  {
    name: 'Marked',
    isAbstract: true,
    extends: ['bpmn:BaseElement'],
    properties: [{ name: 'exported', isAttr: true, type: 'String' }],
  },
  { name: 'Catalogue', superClass: ['Element'], properties: [{ name: 'text', isBody: true, type: 'String' }] },
];

/** Some engines send and wait with service tasks. Such a task keeps its tag, and says here what it runs as. */
const MESSAGE_SERVICE = {
  name: 'MessageService',
  isAbstract: true,
  extends: ['bpmn:ServiceTask'],
  properties: [
    { name: 'runsAs', isAttr: true, type: 'String' },
    { name: 'messageRef', isAttr: true, isReference: true, type: 'bpmn:Message' },
  ],
};

/** Keys and properties are named by strings, never by references, so that copy and paste keeps them. */
export const CS_PACKAGE = {
  name: 'CorrelationStudio',
  uri: CS,
  prefix: 'cs',
  xml: { tagAlias: 'lowerCase' },
  types: [
    ...EXPORT_TYPES,
    MESSAGE_SERVICE,
    ...Object.entries(CS_ATTRIBUTES).map(([name, attributes]) => ({
      name,
      superClass: name === 'Alias' || name === 'Binding' ? [] : ['Element'],
      properties: [
        ...attributes.map((attribute) => ({ name: attribute.replace('?', ''), isAttr: true, type: 'String' })),
        ...(name === 'Correlation' ? CORRELATION_CHILDREN : []),
      ],
    })),
  ],
};
