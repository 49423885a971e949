import { localOf, prefixOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import { firstFree } from '../../first-free.ts';

export interface QName {
  uri: string;
  local: string;
}

/** `{uri}local`, for a map's key. */
export const clarkOf = ({ uri, local }: QName): string => `{${uri}}${local}`;

/** Reads `prefix:local` where it stands, or `{uri}local`. */
export function qnameOf(text: string, at: XmlElement): QName {
  const written = text.trim();
  const [, uri, local] = /^\{([^}]*)\}(.*)$/s.exec(written) ?? [];
  return uri === undefined
    ? { uri: at.namespaces[prefixOf(written)] ?? '', local: localOf(written) }
    : { uri, local: local! };
}

export function qnameAt(element: XmlElement | undefined, attribute: string): QName | undefined {
  const name = element && qnameOf(element.attributes.get(attribute) ?? '', element);
  return name?.local ? name : undefined;
}

/** Short names by `clarkOf`: the local name, with the end of its namespace in front where two would be the same. */
export function shortNames(qnames: QName[]): Map<string, string> {
  const distinct = new Map(qnames.map((name) => [clarkOf(name), name]));
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const namesakes of Map.groupBy(distinct.values(), ({ local }) => local).values()) {
    for (const qname of namesakes) {
      const owner = qname.uri.split(/[/:#]/).findLast(Boolean);
      const wanted = namesakes.length > 1 && owner ? `${owner}.${qname.local}` : qname.local;
      const name = firstFree(wanted, '_', (other) => taken.has(other));
      taken.add(name);
      names.set(clarkOf(qname), name);
    }
  }
  return names;
}
