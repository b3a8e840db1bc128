/** `npm run bench:page`: draws docs/performance.md and its charts again, and runs no benchmark. */
import { join } from "node:path";
import { writePage } from "./page.ts";

writePage(join(import.meta.dirname, "../../../docs"));
