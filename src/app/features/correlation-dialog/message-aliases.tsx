import { Plus, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Expression } from '../../../core/expressions/expression.ts';
import type { Alias, CorrelationProperty, MessageDefinition } from '../../../core/project/catalogue.ts';
import { expressionFor } from '../../../core/project/correlation/draft.ts';
import { withAlias } from '../../../core/project/refactor/definitions.ts';
import { Button } from '../../ui/button.tsx';
import { MenuButton } from '../../ui/menu.tsx';
import { ExpressionField } from '../expression-builder/expression-field.tsx';
import { useFormat } from '../expression-builder/use-format.ts';
import { emptyAlias } from './alias-field.tsx';
import styles from './correlation-dialog.module.css';
import { PairsField } from './pairs-field.tsx';
import { ReadingCallout } from './reading.tsx';
import { useReadings } from './use-readings.ts';

interface Source {
  definition: MessageDefinition;
  sample: string | undefined;
}

interface MessageAliasProps extends Source {
  property: CorrelationProperty;
  expression: Expression;
  onChange: (expression: Expression) => void;
}

function MessageAlias({ definition, sample, property, expression, onChange }: MessageAliasProps): ReactNode {
  const { name, type } = property;
  const hasFormat = useFormat(definition.format);
  const hasLanguage = useFormat(expression.language === 'xpath' ? 'xml' : 'json');
  const isReadable = hasFormat && hasLanguage && expression.text.trim();
  const [reading] = useReadings({ role: undefined, definition, sample }, isReadable ? [{ expression, type }] : []);
  return (
    <div className={styles.stack}>
      <ExpressionField
        compact
        hideSyntaxError
        label={`Alias of ${name}`}
        placeholder="No alias"
        value={expression}
        onChange={onChange}
        context={{ definition, sample, type, messageOnly: true }}
      />
      {expression.language === 'xpath' && (
        <PairsField
          label={`Namespaces for ${name}`}
          placeholder="prefix: urn:example"
          value={expression.namespaces}
          onChange={(namespaces) => onChange({ ...expression, namespaces })}
        />
      )}
      {reading && <ReadingCallout row={{ property, reading }} />}
    </div>
  );
}

interface MessageAliasesProps extends Source {
  properties: CorrelationProperty[];
  onChange: (aliases: Alias[]) => void;
}

export function MessageAliases({ properties, onChange, ...source }: MessageAliasesProps): ReactNode {
  const { aliases } = source.definition;
  const offered = properties
    .filter(({ id }) => !expressionFor(aliases, id))
    .map(({ id, name, type }) => ({
      label: name,
      detail: type,
      icon: Tag,
      onAction: () => onChange(withAlias(aliases, id, emptyAlias(source.definition))),
    }));
  return (
    <>
      <div className={styles.heading}>
        <h3>Aliases</h3>
        <MenuButton items={offered} placement="bottom end">
          <Button icon={Plus} isDisabled={offered.length === 0}>
            Add alias
          </Button>
        </MenuButton>
      </div>
      {aliases.length === 0 && (
        <p className={styles.note}>
          An alias reads a correlation property from the payload, for every element that sends or receives it.
        </p>
      )}
      {aliases.map(({ property: id, expression }) => (
        <MessageAlias
          key={id}
          {...source}
          property={properties.find((property) => property.id === id) ?? { id, name: id, type: 'string' }}
          expression={expression}
          onChange={(changed) => onChange(withAlias(aliases, id, changed))}
        />
      ))}
    </>
  );
}
