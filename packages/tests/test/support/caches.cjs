// Preloaded into Node, so that the addon reports the cache sizes that GEMMSMITH_TEST_CACHES names, and not the host's.
const [KiB, MiB] = [1 << 10, 1 << 20];

/** "small" and "large" are the ends of the ranges that the planner accepts. */
const CACHES = {
  small: { first: 32 * KiB, second: 256 * KiB, last: 4 * MiB },
  typical: { first: 48 * KiB, second: MiB, last: 32 * MiB },
  large: { first: 128 * KiB, second: 2 * MiB, last: 32 * MiB },
};

const { dlopen, env } = process;
process.dlopen = (module, ...rest) => {
  dlopen(module, ...rest);
  if (module.exports.fingerprint) Object.assign(module.exports.caches, CACHES[env.GEMMSMITH_TEST_CACHES]);
};
