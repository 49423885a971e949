/**
 * What the app may load: its own files, and nothing from another origin. The static build carries it in `index.html`,
 * and `serve` sends it as a header. Monaco and bpmn-js write inline styles.
 */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
