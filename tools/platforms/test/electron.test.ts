// Electron replaces malloc with Chromium's, which ends the process when one block is too large. This stands in for it.
import { addonSources, hostToolchain } from "@gemmsmith/kernels-native";
import { expect, test } from "vitest";
import { $, which } from "zx";
import { scratchFolder } from "./support/consumer.ts";

const { cc } = hostToolchain();
const shell = $({ cwd: scratchFolder() });
const LARGEST_BLOCK = 2 ** 31 - 2 ** 21;

test.skipIf(!which.sync(cc[0], { nothrow: true }))("a workspace can be larger than malloc allows", async () => {
  const input = `#define _GNU_SOURCE
    #include <stdlib.h>
    #define malloc(bytes) ((bytes) > ${LARGEST_BLOCK} ? abort(), NULL : malloc(bytes))
    #include "workspace.c"
    int main(void) {
      struct workspace workspace = {0};
      if (!workspace_reserve(&workspace, ${LARGEST_BLOCK + 1}, FOR_OPERANDS)) return 1;
      workspace.start[${LARGEST_BLOCK}] = 1;
      workspace_release(&workspace);
    }`;
  await shell({ input })`${cc} -I ${addonSources} -x c - -o reserve`;
  expect(await shell`./reserve`.nothrow()).toMatchObject({ exitCode: 0 });
});
