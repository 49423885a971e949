import { Pencil, Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { MenuButton } from '../../../ui/menu.tsx';
import { compose } from '../composer/store.ts';
import { tryTo } from '../run/session.ts';
import { ask, useRunQuery } from '../run/use-run-query.ts';

export function MessageActions({ number, hasLeft }: { number: number; hasLeft: boolean }): ReactNode {
  const replies = useRunQuery('replyForms', hasLeft ? [number] : undefined).data ?? [];
  const [reply, another] = hasLeft ? replies : [];
  const resend = async (): Promise<void> => {
    const form = await ask('resendForm', number);
    if (form) compose(form);
  };
  return (
    <>
      {another ? (
        <MenuButton items={replies.map((form) => ({ label: form.name, onAction: () => compose(form) }))}>
          <Button icon={Reply}>Reply</Button>
        </MenuButton>
      ) : (
        reply && (
          <Button icon={Reply} onPress={() => compose(reply)}>
            Reply
          </Button>
        )
      )}
      {!hasLeft && (
        <Button icon={Pencil} onPress={() => tryTo(resend)}>
          Edit and resend
        </Button>
      )}
    </>
  );
}
