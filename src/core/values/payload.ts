export const PAYLOAD_FORMATS = ['json', 'xml', 'email'] as const;
export type PayloadFormat = (typeof PAYLOAD_FORMATS)[number];
