export const EXPLAIN_QUERIES = {};
