import { languages } from 'monaco-editor/editor';
import { SIGNATURES } from '../../../../core/expressions/feel/signatures.ts';

type Rule = languages.IMonarchLanguageRule;

const STRING: Rule = [/"(?:[^"\\]|\\.)*"?/, 'string'];
const NUMBER: Rule = [/\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/, 'number'];
const CONSTANT: Rule = [/(?:true|false|null)\b/, 'constant'];
const FEEL_FUNCTION = new RegExp(`(?:${[...SIGNATURES.keys()].join('|')})(?=\\s*\\()`);

/** Monaco brings XML and YAML. Its JSON needs a worker that these few rules save. */
const TOKENIZERS: Record<string, languages.IMonarchLanguage['tokenizer']> = {
  json: { root: [[/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'type'], STRING, NUMBER, CONSTANT, [/[{}[\],:]/, 'delimiter']] },
  feel: {
    root: [
      [/\/\/.*|\/\*.*?\*\//, 'comment'],
      [/`[^`]*`|\.[A-Za-z_]\w*/, 'identifier'],
      STRING,
      NUMBER,
      CONSTANT,
      [FEEL_FUNCTION, 'predefined'],
      [/(?:if|then|else|for|in|return|some|every|satisfies|and|or|between|instance of|function)\b/, 'keyword'],
      [/\w+/, 'identifier'],
    ],
  },
  xpath: {
    root: [
      [/"[^"]*"?|'[^']*'?/, 'string'],
      NUMBER,
      [/\s(?:and|or|div|mod|eq|ne|lt|le|gt|ge|then|else|in|return|satisfies)(?=\s)/, 'keyword'],
      [/[\w-]+(?=\s*\(|::)/, 'predefined'],
      [/@[\w:.-]+/, 'attribute.name'],
      [/[\w.-]+(?::[\w.-]+)?/, 'tag'],
      [/[/[\]]/, 'delimiter'],
    ],
  },
  email: {
    root: [
      [/^$/, '', '@body'],
      [/^[!-9;-~]+:/, 'tag'],
      [/<[^<>]*>/, 'string'],
    ],
    body: [[/^>.*/, 'comment']],
  },
};

const BRACKETS: languages.CharacterPair[] = [
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
];

export function registerLanguages(): void {
  for (const [id, tokenizer] of Object.entries(TOKENIZERS)) {
    languages.register({ id });
    languages.setMonarchTokensProvider(id, { tokenizer });
    if (id !== 'email') languages.setLanguageConfiguration(id, { brackets: BRACKETS, colorizedBracketPairs: [] });
  }
}
