/** Runs a scenario in a process of its own, where it can exhaust something. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** What a scenario may use. Both are sent to the child as text, so neither can close over anything. */
function tools(require) {
  const gemmsmith = require("gemmsmith");
  const status = (field) => {
    const text = require("node:fs").readFileSync("/proc/self/status", "utf8");
    return Number(text.match(new RegExp(`^${field}:\\s+(\\d+)`, "m"))[1]);
  };
  const limitData = (bytes) => require("node:child_process").execSync(`prlimit -p ${process.pid} --data=${bytes}:`);
  return {
    ...gemmsmith,
    filled: (rows, cols, value) => gemmsmith.view(new Float64Array(rows * cols).fill(value), [rows, cols]),
    /** The different values in a matrix. */
    values: ({ data }) => (data.every((value) => value === data[0]) ? [data[0]] : [...new Set(data)]),
    /** The code of the error that `action` throws, or "done". */
    attempt(action) {
      try {
        action();
        return "done";
      } catch (error) {
        return error.code ?? String(error);
      }
    },
    writableMebibytes: () => status("VmData") / 1024,
    threadCount: () => status("Threads"),
    /** Runs `action` while the system allows this process only so much more writable memory. */
    withRoom(mebibytes, action) {
      limitData((status("VmData") + 1024 * mebibytes) * 1024);
      const result = action();
      limitData("unlimited");
      return result;
    },
    async collect() {
      for (let turn = 0; turn < 3; turn++) {
        globalThis.gc();
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
  };
}

/** Gives what `scenario(tools, argument)` returns. A crash rejects. */
export async function inChild(scenario, argument?, flags: string[] = []) {
  const call = `(${scenario})((${tools})(require), ${JSON.stringify(argument)})`;
  const source = `Promise.resolve(${call}).then((result) => console.log(JSON.stringify(result)))`;
  const args = ["--expose-gc", "--require=./support/caches.cjs", ...flags, "-e", source];
  // How much memory a product needs depends on the cache sizes.
  const options = { cwd: import.meta.dirname, env: { ...process.env, GEMMSMITH_TEST_CACHES: "typical" } };
  return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout);
}

export const OUT_OF_MEMORY = "ERR_GEMMSMITH_OUT_OF_MEMORY";
