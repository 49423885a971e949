import { equalValues, toValue } from '../values/value.ts';

/** Whether two pieces of the plain-data model say the same. */
export const isSame = <Data>(a: Data, b: Data): boolean => equalValues(toValue(a), toValue(b));
