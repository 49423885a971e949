import type { FlowNode } from '../../../core/project/diagram.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { useFormat } from '../expression-builder/use-format.ts';

/** Whether the libraries are there that read the project's samples and the node's aliases. */
export function useSampleFormats(node: FlowNode): boolean {
  const { messages, signals } = useWorkspace((state) => state.project.catalogue);
  const definitions = [...messages, ...signals];
  const formats = new Set(definitions.map(({ format }) => format));
  const hasXPath = [...definitions, ...node.correlations].some(({ aliases }) =>
    aliases.some(({ expression }) => expression.language === 'xpath'),
  );
  const hasXml = useFormat(formats.has('xml') || hasXPath ? 'xml' : 'json');
  const hasEmail = useFormat(formats.has('email') ? 'email' : 'json');
  return hasXml && hasEmail;
}
