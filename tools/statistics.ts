// Timing and summing up, for the benchmark's parts that need no editor.

/** Prints one line of results. */
export type Report = (figure: string, result: string) => void;

/** The milliseconds of processor time that `work` takes, which other programs disturb less than the clock. */
export function timed(work: () => unknown): number {
  const from = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(from);
  return (user + system) / 1000;
}

/** The mean of some numbers. */
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean and its standard error, as "58.67 ± 0.05". */
export function formatMean(values: readonly number[]): string {
  const average = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - average) ** 2, 0) / (values.length - 1);
  return `${average.toFixed(2)} ± ${Math.sqrt(variance / values.length).toFixed(2)}`;
}

/** The mean, 99th percentile and longest of some times in milliseconds. */
export function summarise(times: readonly number[]): string {
  const sorted = times.toSorted((first, second) => first - second);
  const format = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
  const percentile99 = sorted[Math.ceil(0.99 * sorted.length) - 1];
  return `mean ${format(mean(sorted))}; 99th percentile ${format(percentile99)}; longest ${format(sorted[sorted.length - 1])}`;
}
