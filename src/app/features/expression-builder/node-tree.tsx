import { Check, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components/Button';
import { Tree, TreeItem, TreeItemContent } from 'react-aria-components/Tree';
import { cachedBy } from '../../../core/cached-by.ts';
import { stringifyJson } from '../../../core/values/json.ts';
import { nodesIn, type PayloadNode } from '../../../core/values/payload-tree.ts';
import { CodeValue } from '../../ui/code-value.tsx';
import styles from './node-tree.module.css';

/** A list of thousands shows its first items; the path of any other differs only in its position. */
const MAX_CHILDREN = 200;
const OPEN_DEPTH = 4;
const MAX_VALUE_LENGTH = 200;

interface NodeTreeProps {
  label: string;
  roots: PayloadNode[];
  marks?: ReadonlyMap<string, string>;
  /** A node without children, or with a value of its own. */
  onPick: (node: PayloadNode) => void;
}

const idOf = (node: PayloadNode): string => node.expression.text;

const idsWithin = cachedBy(({ children }: PayloadNode) => new Set(nodesIn(children).map(idOf)));

export function NodeTree({ label, roots, marks, onPick }: NodeTreeProps): ReactNode {
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const expanded = new Set<string>();

  function opensByItself(node: PayloadNode, depth: number): boolean {
    if (depth === 0 || marks?.keys().some((id) => idsWithin(node).has(id))) return true;
    return depth < OPEN_DEPTH && node.children[0]?.name !== '[1]' && !/\[(?!1\])\d+\]$/.test(node.name);
  }

  function renderNode(node: PayloadNode, depth: number): ReactNode {
    const id = idOf(node);
    const isBranch = node.children.length > 0;
    const isOpen = isBranch && (toggled.get(id) ?? opensByItself(node, depth));
    if (isOpen) expanded.add(id);
    const mark = marks?.get(id);
    const value = node.value === undefined ? undefined : stringifyJson(node.value).slice(0, MAX_VALUE_LENGTH);
    const cut = node.children.length > MAX_CHILDREN ? ` (the first ${MAX_CHILDREN} shown)` : '';
    return (
      <TreeItem
        key={id}
        id={id}
        className={styles.row}
        data-marked={mark !== undefined || undefined}
        hasChildItems={isBranch}
        textValue={`${value ? `${node.name}: ${value}` : node.name}${mark ? `, used for ${mark}` : ''}`}
        onAction={() => (isBranch && !value ? setToggled(new Map(toggled).set(id, !isOpen)) : onPick(node))}
      >
        <TreeItemContent>
          {isBranch ? (
            <Button slot="chevron" className={styles.chevron}>
              <ChevronRight aria-hidden />
            </Button>
          ) : (
            <span className={styles.chevron} />
          )}
          <code className={styles.name}>{value ? `${node.name}:` : node.name}</code>
          <span className={styles.value}>
            {value && <CodeValue text={value} />}
            {node.summary}
            {cut}
          </span>
          {mark && (
            <span className={styles.mark}>
              <Check aria-hidden />
              {mark}
            </span>
          )}
        </TreeItemContent>
        {isOpen && node.children.slice(0, MAX_CHILDREN).map((child) => renderNode(child, depth + 1))}
      </TreeItem>
    );
  }

  const rows = roots.map((root) => renderNode(root, 0));
  return (
    <Tree
      aria-label={label}
      className={styles.tree}
      expandedKeys={expanded}
      onExpandedChange={(keys) => {
        const changed = [...keys.symmetricDifference(expanded)];
        setToggled(new Map([...toggled, ...changed.map((id) => [String(id), keys.has(id)] as const)]));
      }}
    >
      {rows}
    </Tree>
  );
}
