/** Runs a function in a fresh process, where no earlier work has shaped the JIT, the heap or a peer's settings. */
import { fork } from "node:child_process";
import { once } from "node:events";

/** Sends `job` to a module that calls `serve`, and returns its answer. */
export async function ask<Answer>(module: URL, job: object): Promise<Answer> {
  const child = fork(module, [JSON.stringify(job)]);
  let answer: Answer | undefined;
  child.on("message", (message) => {
    answer = message as Answer;
  });
  const [code, signal] = await once(child, "close");
  if (answer === undefined) throw new Error(`the measuring process ended with ${signal ?? `status ${code}`}`);
  return answer;
}

export async function serve<Job>(work: (job: Job) => unknown): Promise<void> {
  process.send?.(await work(JSON.parse(process.argv[2])), () => process.exit());
}
