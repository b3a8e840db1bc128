// The bundle is cached between builds. The addon depends on this machine's compiler, so it joins afresh each time.
import { cpSync, rmSync } from "node:fs";

rmSync("dist/native", { recursive: true, force: true });
cpSync("../kernels-native/dist", "dist/native", { recursive: true });
