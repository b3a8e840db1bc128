/**
 * Times contenders against each other. A shared machine's speed drifts from one second to the next, so they take
 * turns in short rounds and are compared round by round.
 */

export interface Racer {
  /** One unit of work. A promise is awaited. */
  run(): unknown;
  /** Wraps the first call, so that its result can be checked. Throws to stop the race. */
  audit?(firstCall: () => Promise<unknown>): Promise<void>;
}

export interface Rules {
  rounds?: number;
  /** Seconds in one turn; a quick call is repeated to fill it. */
  turn?: number;
  /** Seconds after which no further round starts, once `fewestRounds` are complete. */
  budget?: number;
  fewestRounds?: number;
  /** Seconds of rest before each turn, for the previous contender's threads to stop spinning. */
  rest?: number;
  /** Milliseconds, if not those of the wall clock. */
  clock?(): number;
  onRound?(round: number, rounds: number): void;
}

export interface Comparison {
  /** The median of the per-round ratios. */
  ratio: number;
  /** That median's relative standard error; Infinity from a single round. */
  noise: number;
}

/** A first call this long hides its cold start, and is too dear to throw away. */
const SELF_WARMING_SECONDS = 0.25;
/** A first call under this may be a quick one that started cold. */
const COLD_START_SECONDS = 0.05;
/** The JIT needs a few turns to settle on quick calls, and on a slow core its compiler needs this long. */
const WARMING_SECONDS = 0.02;
/** A browser's clock is coarse, and may time a few calls at zero. So a turn has at most this many times the last one's. */
const MOST_GROWTH = 100;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((x, y) => x - y);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** How many times faster `subject` is than `rival`, given each one's seconds in the same rounds. */
export function compare(subject: readonly number[], rival: readonly number[]): Comparison {
  const ratios = subject.map((seconds, round) => rival[round] / seconds);
  const ratio = median(ratios);
  const deviation = median(ratios.map((value) => Math.abs(value / ratio - 1)));
  // For normal noise, sigma is 1.4826 median deviations, and a median's error is 1.2533 times a mean's.
  return { ratio, noise: ratios.length < 2 ? Infinity : (1.4826 * 1.2533 * deviation) / Math.sqrt(ratios.length) };
}

async function secondsPerCall({ run }: Racer, calls: number, clock = () => performance.now()): Promise<number> {
  const start = clock();
  for (let call = 0; call < calls; call++) {
    const pending = run();
    if (pending instanceof Promise) await pending;
  }
  return (clock() - start) / 1000 / calls;
}

/** Returns seconds per call, as `[racer][round]`. */
export async function race(racers: readonly Racer[], rules: Rules = {}): Promise<number[][]> {
  const { rounds = 9, turn = 0.004, budget = Infinity, fewestRounds = 2, rest = 0, clock, onRound } = rules;
  const deadline = performance.now() + 1000 * budget;
  const latest: number[] = [];
  const calls = racers.map(() => 0);
  const takeTurn = async (index: number, racer = racers[index]): Promise<void> => {
    calls[index] = Math.min(Math.ceil(turn / latest[index]), MOST_GROWTH * calls[index]) || 1;
    if (rest > 0) await new Promise((wake) => setTimeout(wake, 1000 * rest));
    // Refills the caches that the previous contender emptied.
    if (latest[index] < turn) await secondsPerCall(racer, 1);
    latest[index] = Math.max(await secondsPerCall(racer, calls[index], clock), 1e-9);
  };

  for (const [index, racer] of racers.entries()) {
    const firstCall = async (): Promise<unknown> => {
      let result: unknown;
      await takeTurn(index, { run: () => (result = racer.run()) });
      return result;
    };
    await (racer.audit ? racer.audit(firstCall) : firstCall());
  }
  const warm = median(latest) > SELF_WARMING_SECONDS;
  const seconds = latest.map((first) => (warm ? [first] : []));
  const warmingTurns = Math.min(Math.max(3, WARMING_SECONDS / turn), 20);
  for (const index of racers.keys()) {
    if (latest[index] >= turn && latest[index] < COLD_START_SECONDS) await takeTurn(index);
    for (let pass = 0; pass < warmingTurns && latest[index] < turn; pass++) await takeTurn(index);
  }

  for (let round = Number(warm); round < rounds; round++) {
    if (round >= fewestRounds && performance.now() > deadline) break;
    onRound?.(round + 1, rounds);
    for (const position of racers.keys()) {
      // Reversing the order in every other round cancels a steady drift.
      const index = round % 2 ? racers.length - 1 - position : position;
      await takeTurn(index);
      seconds[index].push(latest[index]);
    }
  }
  return seconds;
}
