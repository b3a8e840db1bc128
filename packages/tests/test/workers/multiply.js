// Posts a message once the pool has run, then repeats a product and posts how many results were wrong.
import { parentPort, workerData } from "node:worker_threads";
import { createEngine } from "gemmsmith";
import { difference } from "../../reference/verify.js";

const { backend, a, b, expected, repeats } = workerData;
const { matmul } = createEngine({ backend, threads: 3 });
const isWrong = () => Number(difference(matmul(a, b), expected) !== undefined);

let wrong = isWrong();
parentPort.postMessage("started");
for (let i = 0; i < repeats; i++) wrong += isWrong();
parentPort.postMessage(wrong);
