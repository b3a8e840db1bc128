/** Races a plain loop, the shipped kernels and the visitor's, off the page's thread. Every product is checked first. */
import { createCheck } from "@gemmsmith/bench/check";
import { compileLoop } from "@gemmsmith/bench/loop";
import { createProblem } from "@gemmsmith/bench/problem";
import { median, type Racer, race } from "@gemmsmith/bench/race";
import { createEngineForContext } from "@gemmsmith/runtime/api/engine";
import { view } from "@gemmsmith/runtime/api/matrices";
import { getErrorMessage } from "@gemmsmith/runtime/matrix/errors";
import {
  customEntrant,
  type Entrant,
  listBackendNames,
  runsFullKernel,
  shippedEntrants,
  whyNotEntered,
} from "./field.ts";
import type { Choice } from "./kernel.ts";
import { judge, type Outcome } from "./outcome.ts";

export interface Entry {
  choice: Choice;
  size: number;
  /** Why the visitor's tile is not to race. */
  excuse?: string;
}

export interface News {
  status: string;
  stage?: "downloading" | "over";
  /** `caption` says what was raced, and how. `available` lists the backends that this browser runs. */
  outcome?: Outcome & { caption: string; available: string[] };
}

const tell = (news: News): void => postMessage(news);

/** Seconds in one racer's turn, and in the whole race if that leaves it the fewest rounds. */
const [TURN, BUDGET] = [0.01, 8];
const [FEWEST_ROUNDS, MOST_ROUNDS] = [5, 21];

/** The visitor's tile, once it has passed a trial, or why it sits out. */
async function enter(
  { choice, excuse = whyNotEntered(choice) }: Entry,
  racerOf: (entrant: Entrant) => Racer,
): Promise<Entrant | string> {
  if (excuse) return excuse;
  tell({ status: "Downloading the assembler… Cancel to race without your tile.", stage: "downloading" });
  const assembler = await import("@gemmsmith/kernels-wasm/assemble").catch(() => undefined);
  if (!assembler) return "the assembler could not be downloaded";
  tell({ status: "Generating and assembling your tile…" });
  try {
    const entrant = await customEntrant(choice, assembler.assemble);
    await race([racerOf(entrant)], { rounds: 0 });
    return entrant;
  } catch (error) {
    return `it failed its trial (${getErrorMessage(error)})`;
  }
}

async function hold(entry: Entry): Promise<News> {
  const { size } = entry;
  const { dtype } = entry.choice.row;
  const problem = createProblem(dtype, String(size));
  const check = createCheck(problem);
  const [a, b, c] = [problem.a, problem.b, problem.c].map(({ data }) => view(data, [size, size], { dtype }));
  const checked = (name: string, run: () => unknown): Racer => ({
    run,
    async audit(firstCall) {
      c.data.fill(Number.NaN);
      await firstCall();
      check(name, c.data);
    },
  });
  const racerOf = ({ kernel, backend }: Entrant): Racer => {
    const { gemm } = createEngineForContext({ backend, threads: 1, overrides: {} });
    return checked(kernel.backend, () => gemm(a, b, c, { method: kernel.row.method }));
  };

  const own = await enter(entry, racerOf);
  const field = [...shippedEntrants(dtype), ...(typeof own === "string" ? [] : [own])];
  const racers = [...field.map(racerOf), checked("the plain loop", compileLoop(problem))];

  // A browser optimises wasm in the background, once it has run for a while.
  tell({ status: "Warming up…" });
  const warming = await race(racers, { rounds: 3, turn: 2 * TURN, budget: 1, fewestRounds: 1 });
  const round = warming.reduce((sum, times) => sum + Math.max(TURN, median(times)), 0);
  const rounds = Math.min(Math.max(Math.floor(BUDGET / round), FEWEST_ROUNDS), MOST_ROUNDS);
  const onRound = (next: number): void => tell({ status: `Round ${next} of ${rounds}…` });
  const seconds = await race(racers, { rounds, turn: TURN, onRound });

  const outcome = judge([...field, { role: "loop" }], seconds, problem.flops);
  if (typeof own === "string") outcome.findings.push(`Your tile sat out: ${own}.`);
  else if (!runsFullKernel(own.backend, (backend) => racerOf({ ...own, backend }).run())) {
    const reason = `At n = ${size}, matmul reads an operand in place, with another kernel of your tile`;
    outcome.findings.push(`${reason}, so the code shown and its unrolling were not timed. Choose a larger size.`);
  }
  const method = `medians of ${rounds} rounds, with the spread of their middle half`;
  const caption = `${dtype}, n = ${size}: ${method}. Copies included, results checked.`;
  return { status: "", stage: "over", outcome: { ...outcome, caption, available: listBackendNames() } };
}

addEventListener("message", ({ data }: MessageEvent<Entry>) =>
  hold(data).then(tell, (error) => tell({ status: `The race failed: ${getErrorMessage(error)}`, stage: "over" })),
);
