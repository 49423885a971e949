import type { Delivery } from '../../../core/project/catalogue.ts';
import type { Option } from '../../ui/option-list.tsx';

export const DELIVERY_OPTIONS: Option<Delivery>[] = [
  { id: 'one', label: 'One receiver' },
  { id: 'each-process', label: 'One per process' },
  { id: 'all', label: 'All that match' },
];
