/**
 * Linux's CPU quotas, which containers use. `availableParallelism` is not enough: libuv 1.52 takes the outermost v2
 * limit instead of the minimum, and misses some v1 mounts.
 */

/** Returns a file's text, or "" if it cannot be read. */
export type Reader = (path: string) => string;

interface Hierarchy {
  /** Matches the process's line in /proc/self/cgroup, and captures its group. */
  membership: RegExp;
  /** Matches the end of its line in /proc/self/mountinfo. */
  mount: RegExp;
  /** The files that hold a group's quota and period, in that order. An unlimited quota is "max" or -1. */
  files: string[];
}

const hierarchies: Hierarchy[] = [
  { membership: /^0::(.*)$/m, mount: / - cgroup2 /, files: ["cpu.max"] },
  {
    membership: /^\d+:(?:[^:\n]*,)?cpu(?:,[^:\n]*)?:(.*)$/m,
    mount: / - cgroup .*[ ,]cpu(,|$)/,
    files: ["cpu.cfs_quota_us", "cpu.cfs_period_us"],
  },
];

/** mountinfo escapes spaces and backslashes in octal. */
const splitMountPath = (path: string): string[] =>
  path
    .replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)))
    .split("/")
    .filter(Boolean);

/**
 * Returns the directories of `group` and its ancestors that a mount exposes. A container's mount may be rooted at its
 * own group.
 */
function listGroupDirectories(group: string, mountLine: string): string[] {
  const [mountRoot, mountPoint] = mountLine.split(" ").slice(3, 5).map(splitMountPath);
  const path = group.split("/").filter(Boolean);
  if (path.includes("..") || mountRoot.some((name, depth) => name !== path[depth])) return [];
  const depths = Array.from({ length: path.length - mountRoot.length + 1 }, (_, extra) => mountRoot.length + extra);
  return depths.map((depth) => `/${[...mountPoint, ...path.slice(mountRoot.length, depth)].join("/")}`);
}

/** Returns the lowest quota that applies to this process, in CPUs, or Infinity if there is none. */
export function getCpuQuota(read: Reader): number {
  const groups = read("/proc/self/cgroup");
  const mounts = read("/proc/self/mountinfo").split("\n");
  let cpus = Infinity;
  for (const { membership, mount, files } of hierarchies) {
    const group = membership.exec(groups)?.[1];
    if (group === undefined) continue;
    for (const directory of mounts
      .filter((line) => mount.test(line))
      .flatMap((line) => listGroupDirectories(group, line))) {
      const [quota, period] = files.flatMap((file) => read(`${directory}/${file}`).split(" ")).map(Number);
      if (quota > 0 && period > 0) cpus = Math.min(cpus, quota / period);
    }
  }
  return cpus;
}

/** A quota is rounded down, because threads beyond it get the whole process throttled. */
export function countUsableCpus(affinityCount: number, read: Reader): number {
  return Math.max(1, Math.min(affinityCount, Math.floor(getCpuQuota(read))));
}
