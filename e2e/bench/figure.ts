/** One line of the benchmark's output. */
export interface Figure {
  work: string;
  measured: string;
  goal?: string;
  met?: boolean;
}
