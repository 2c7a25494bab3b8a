/**
 * Makes `performance.now` count this process's processor time, so that a search on a busy machine
 * gets as far as it would on an idle one.
 */
export function useProcessorClock(): void {
  performance.now = processorMs;
}

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
