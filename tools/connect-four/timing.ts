// Times work by the processor, so that other programs disturb the figures less.

/** Prints one line of results. */
export type Report = (figure: string, result: string) => void;

/** The milliseconds of processor time that `work` takes. */
export function timed(work: () => unknown): number {
  const from = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(from);
  return (user + system) / 1000;
}

/** The mean of some numbers. */
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean, 99th percentile and longest of some times in milliseconds. */
export function summarise(times: readonly number[]): string {
  const sorted = times.toSorted((first, second) => first - second);
  const format = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
  const percentile99 = sorted[Math.ceil(0.99 * sorted.length) - 1];
  return `mean ${format(mean(sorted))}; 99th percentile ${format(percentile99)}; longest ${format(sorted[sorted.length - 1])}`;
}
