import { useQuery } from '@tanstack/react-query';
import { isFormatLoaded, loadFormats, type PayloadFormat } from '../../../core/values/payload.ts';

/** Loads a format's library, and says whether it is there. */
export function useFormat(format: PayloadFormat): boolean {
  const { isSuccess } = useQuery({
    queryKey: ['payload-format', format],
    queryFn: () => loadFormats([format]).then(() => true),
    enabled: !isFormatLoaded(format),
    networkMode: 'always',
    throwOnError: true,
  });
  return isSuccess || isFormatLoaded(format);
}
