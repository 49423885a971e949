import { KeyRound, type LucideIcon, Mail, MessagesSquare, Radio, Tag } from 'lucide-react';
import type { ItemKind } from '../../../core/project/usages.ts';

export const ITEM_KINDS: Record<ItemKind, { title: string; icon: LucideIcon }> = {
  key: { title: 'Correlation Key', icon: KeyRound },
  property: { title: 'Correlation Property', icon: Tag },
  message: { title: 'Message', icon: Mail },
  signal: { title: 'Signal', icon: Radio },
  conversation: { title: 'Conversation', icon: MessagesSquare },
};
