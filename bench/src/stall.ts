/** The longest gap, in ms, between the ticks of a 1 ms timer while `work` runs. */
async function longestGap(work: () => Promise<unknown>): Promise<number> {
  const ticks = [performance.now()];
  const timer = setInterval(() => ticks.push(performance.now()), 1);
  await work().finally(() => clearInterval(timer));
  ticks.push(performance.now());
  return ticks.slice(1).reduce((longest, tick, index) => Math.max(longest, tick - ticks[index]), 0);
}

/** The longest gap in each of `rounds` runs of `work`, one after another. */
export async function longestGaps(rounds: number, work: () => Promise<unknown>): Promise<number[]> {
  const gaps: number[] = [];
  while (gaps.length < rounds) gaps.push(await longestGap(work));
  return gaps;
}
