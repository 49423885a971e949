import { type Alias, isAlias, isMap, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { InputError } from '../input-error.ts';
import { MAX_NESTING, tooDeep } from '../values/limits.ts';

/** The library needs a few hundred bytes for each character, so a file of the largest size would exhaust the memory. */
const MOST_CHARACTERS = 8_000_000;

/** What pasting brings along, and the library's message does not name. */
const PASTED: [RegExp, string][] = [
  [/^```/, 'remove the lines with ```, which are Markdown'],
  [/\u00A0/, 'the line has a no-break space; type an ordinary one'],
];

export interface YamlDocument {
  root: Node | null;
  lineAt: (offset: number) => number;
  /** What each alias stands for, if there is an anchor before it. */
  targets: Map<Alias, Node | undefined>;
}

/** Throws an `InputError` with the line when the text is not YAML. */
export function readYaml(file: string, text: string): YamlDocument {
  if (text.length > MOST_CHARACTERS) {
    const reason = `it has more characters than the limit of ${MOST_CHARACTERS}; for so many messages, replay a log`;
    throw new InputError(reason, { file });
  }
  // The library does not take a lone carriage return for a line break, as YAML does.
  const plain = text.replaceAll(/\r(?!\n)/g, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // The library takes quadratic time to find repeated keys and to resolve aliases, so one pass below does both.
  const document = parseDocument(plain, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    const line = lineAt(error.pos[0]);
    if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep({ file, line });
    const faulty = plain.split('\n', line).at(-1)!;
    const cause = PASTED.find(([sign]) => sign.test(faulty))?.[1];
    throw new InputError(cause ? `${error.message}; ${cause}` : error.message, { file, line });
  }

  const anchors = new Map<string, Node>();
  const targets: YamlDocument['targets'] = new Map();
  const placeOf = ({ range }: Node) => ({ file, line: lineAt(range?.[0] ?? 0) });
  visit(document, {
    Node(_, node, path) {
      // A level of a map is two on the path, and a scenario has levels of its own around a value.
      if (path.length > 3 * MAX_NESTING) throw tooDeep(placeOf(node));
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
      if (!isMap(node)) return;
      const names = new Set<string | undefined>();
      for (const { key } of node.items) {
        if (!isScalar(key) || names.size < names.add(key.source).size) continue;
        throw new InputError(`the name ${JSON.stringify(key.source)} is there twice`, placeOf(key));
      }
    },
  });
  return { root: document.contents, lineAt, targets };
}
