/** As `data-tone`, it gives an element the CSS variables `--tone` and `--tone-soft`. */
export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';
