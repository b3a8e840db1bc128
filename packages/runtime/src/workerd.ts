/**
 * Runs before each entry point in Cloudflare Workers, which may compile WebAssembly only during start-up. It compiles
 * every library's kernels, since an application may import gemmsmith/linalg later, during a request.
 */
import { compileAllUnits } from "@gemmsmith/kernels-wasm/all-units";
import { precompileKernels } from "./backends/wasm/precompile.ts";

precompileKernels(compileAllUnits);
