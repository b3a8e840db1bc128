// Preloaded into Node, so that the runtime loads another build of the addon. It leaves a file, to show that it did.
const { writeFileSync } = require("node:fs");

const { dlopen, env } = process;
process.dlopen = (module, path, ...rest) => {
  if (!path.endsWith("gemmsmith.node")) return dlopen(module, path, ...rest);
  dlopen(module, env.SUBSTITUTE_ADDON);
  writeFileSync(`${env.SUBSTITUTE_ADDON}.loaded`, "");
};
