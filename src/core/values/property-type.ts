export const PROPERTY_TYPES = ['string', 'int', 'double', 'decimal', 'boolean', 'time'] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];
