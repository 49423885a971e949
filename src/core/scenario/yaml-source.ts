import { isAlias, isMap, isScalar, isSeq, type Node } from 'yaml';
import { InputError } from '../input-error.ts';
import { readYaml, type YamlDocument } from '../project/yaml-document.ts';
import { numberFromText } from '../values/exact-number.ts';
import { MAX_NESTING, MAX_PAYLOAD_LENGTH, tooDeep } from '../values/limits.ts';
import { type Context, isContext, type Value } from '../values/value.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Aliases of aliases multiply, so a small file could stand for billions of values. */
const MOST_ALIASED_VALUES = 1_000_000;

export type YamlNode = Node | null | undefined;

export interface Clause<Verb> {
  verb: Verb;
  fields: Map<string, YamlNode>;
}

/** A YAML file, read so that numbers keep their digits and every fault has its line. */
export class YamlSource {
  readonly file: string;
  readonly root: YamlNode;
  private readonly document: YamlDocument;
  private aliased = 0;
  /** In the texts of the value that is being read. */
  private characters = 0;

  constructor(file: string, text: string) {
    this.file = file;
    this.document = readYaml(file, text);
    this.root = this.document.root;
  }

  lineOf(node: YamlNode): number {
    return this.document.lineAt(node?.range?.[0] ?? 0);
  }

  fault(node: YamlNode, reason: string): InputError {
    return new InputError(reason, { file: this.file, line: this.lineOf(node) });
  }

  /** The entries of a map; a name that is not among the `known` ones is a fault. */
  fields(given: YamlNode, what: string, known?: readonly string[], merges = 0): Map<string, YamlNode> {
    this.checkDepth(given, merges);
    const node = this.resolved(given);
    if (!isMap<Node, Node | null>(node)) throw this.fault(given, `${what} must be a map of names and values`);
    const entries = node.items.flatMap(({ key, value }): [string, YamlNode][] => {
      const name = this.text(key, 'a name');
      if (merges > 0) this.countAliased(given);
      if (name === '<<' && isAlias(value)) return [...this.fields(value, what, known, merges + 1)];
      if (known?.includes(name) === false)
        throw this.fault(key, `${what} has no "${name}"; it can have ${known.join(', ')}`);
      return [[name, value]];
    });
    return new Map(entries);
  }

  items(given: YamlNode, what: string): YamlNode[] {
    const node = this.resolved(given);
    if (!isSeq<Node>(node)) throw this.fault(given, `${what} must be a list`);
    return node.items;
  }

  /** A scalar as it was written, so that `007` stays `007`. */
  text(given: YamlNode, what: string): string {
    const node = this.resolved(given);
    if (!isScalar(node) || node.value === null) throw this.fault(given, `${what} must be text`);
    return typeof node.value === 'string' ? node.value : (node.source ?? '');
  }

  /** Text that `check` accepts. Its `InputError` gets the line. */
  checked(node: YamlNode, what: string, check: (text: string) => unknown): string {
    const text = this.text(node, what);
    this.at(node, () => check(text));
    return text;
  }

  /** Gives an `InputError` of `check` the node's line. */
  at(node: YamlNode, check: () => unknown): void {
    try {
      check();
    } catch (error) {
      throw error instanceof InputError ? this.fault(node, error.reason) : error;
    }
  }

  count(node: YamlNode, what: string): number {
    const text = this.text(node, what);
    if (/^[1-9]\d*$/.test(text)) return Number(text);
    throw this.fault(node, `${what} must be a whole number from 1`);
  }

  flag(node: YamlNode, what: string): boolean {
    const value = this.value(node);
    if (typeof value === 'boolean') return value;
    throw this.fault(node, `${what} must be true or false`);
  }

  /** A map with one of the verbs, and the fields that go with that verb. */
  clause<Verb extends string>(node: YamlNode, what: string, table: Record<Verb, readonly string[]>): Clause<Verb> {
    const verbs = Object.keys(table);
    const names = [...this.fields(node, `a ${what}`).keys()];
    const [verb, second] = names.filter((name): name is Verb => verbs.includes(name));
    if (!verb) throw this.fault(node, `"${names.join(', ')}" is no ${what}; a ${what} is one of ${verbs.join(', ')}`);
    if (second) throw this.fault(node, `"${verb}" and "${second}" each need a dash of their own`);
    return { verb, fields: this.fields(node, `the ${what} "${verb}"`, [verb, ...table[verb]]) };
  }

  /** A list of texts, or one text for a list of one. */
  texts(node: YamlNode, what: string): string[] {
    return (isSeq(this.resolved(node)) ? this.items(node, what) : [node]).map((item) => this.text(item, what));
  }

  value(given: YamlNode, depth = 0, viaAlias = false): Value {
    const aliased = viaAlias || isAlias(given);
    this.checkDepth(given, depth);
    if (aliased) this.countAliased(given);
    const node = this.resolved(given);
    if (depth === 0) this.characters = 0;
    if (isScalar(node) && (this.characters += node.source?.length ?? 0) > MAX_PAYLOAD_LENGTH)
      throw this.fault(given, `the data has more characters than the limit of ${MAX_PAYLOAD_LENGTH}`);
    const within = (child: YamlNode): Value => this.value(child, depth + 1, aliased);
    if (isMap(node))
      return Object.fromEntries(Array.from(this.fields(node, 'a value'), ([name, child]) => [name, within(child)]));
    if (isSeq<Node>(node)) return node.items.map(within);
    if (!isScalar(node) || node.value === null) return null;
    if (typeof node.value === 'string' || typeof node.value === 'boolean') return node.value;
    // YAML also reads `0x1F` and `.inf` as numbers. In a message they are far more likely to be codes.
    return DECIMAL.test(node.source!) ? numberFromText(this.checked(node, 'a number', numberFromText)) : node.source!;
  }

  context(node: YamlNode, what: string): Context {
    const value = this.value(node) ?? {};
    if (isContext(value)) return value;
    throw this.fault(node, `${what} must be a map of names and values`);
  }

  private checkDepth(node: YamlNode, depth: number): void {
    if (depth > MAX_NESTING) throw this.fault(node, tooDeep().reason);
  }

  private countAliased(node: YamlNode): void {
    if (++this.aliased <= MOST_ALIASED_VALUES) return;
    throw this.fault(node, `its aliases stand for more values than the limit of ${MOST_ALIASED_VALUES}`);
  }

  private resolved(node: YamlNode): YamlNode {
    if (!isAlias(node)) return node;
    const target = this.document.targets.get(node);
    if (!target) throw this.fault(node, `there is no anchor &${node.source} before this alias`);
    if (node.range![0] < target.range![1]) throw this.fault(node, `the anchor &${node.source} contains its own alias`);
    return target;
  }
}
