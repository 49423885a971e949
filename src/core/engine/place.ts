/** `Sales#1` for `Sales#1/awaitInvoice`, as reports and scenarios name an element of an instance. */
export const instanceNameIn = (place: string): string => place.slice(0, place.lastIndexOf('/'));
