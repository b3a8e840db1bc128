import { countUsableCpus } from "@gemmsmith/runtime/host/cgroup";
import { expect, test } from "vitest";

const mount = (top, point, type, options) =>
  `30 20 0:26 ${top} ${point} rw,relatime shared:4 - ${type} none ${options}`;
const ROOT = mount("/", "/", "ext4", "rw");

/** cgroup v2, with each group's cpu.max. */
const unified = (group, limits, top = "/") => ({
  "/proc/self/cgroup": `0::${group}\n`,
  "/proc/self/mountinfo": `${ROOT}\n${mount(top, "/sys/fs/cgroup", "cgroup2", "rw")}\n`,
  ...Object.fromEntries(Object.entries(limits).map(([path, max]) => [`/sys/fs/cgroup${path}/cpu.max`, `${max}\n`])),
});

/** cgroup v1 beside an empty v2, with each group's quota per 100 ms. */
const legacy = (group, quotas, top = "/") => ({
  "/proc/self/cgroup": `5:cpuset:/other\n4:cpu,cpuacct:${group}\n0::/\n`,
  "/proc/self/mountinfo": [
    ROOT,
    mount("/", "/sys/fs/cgroup/cpuset", "cgroup", "rw,cpuset"),
    mount(top, "/my\\040groups/cpu,cpuacct", "cgroup", "rw,cpu,cpuacct"),
    mount("/", "/sys/fs/cgroup/unified", "cgroup2", "rw"),
  ].join("\n"),
  ...Object.fromEntries(
    Object.entries(quotas).flatMap(([path, quota]) => [
      [`/my groups/cpu,cpuacct${path}/cpu.cfs_quota_us`, `${quota}\n`],
      [`/my groups/cpu,cpuacct${path}/cpu.cfs_period_us`, "100000\n"],
    ]),
  ),
});

test.each([
  ["v2: a container's quota of 2", unified("/", { "": "200000 100000" }), 2],
  ["v2: no quota", unified("/a", { "/a": "max 100000" }), 64],
  ["v2: a parent's quota", unified("/a/b/c", { "/a": "300000 100000", "/a/b/c": "max 100000" }), 3],
  ["v2: the tighter of two", unified("/a/b", { "/a": "800000 100000", "/a/b": "200000 50000" }), 4],
  ["v2: a sibling's quota", unified("/a/b", { "/a/c": "100000 100000" }), 64],
  ["v2: a fraction", unified("/", { "": "250000 100000" }), 2],
  ["v2: under one CPU", unified("/", { "": "10000 100000" }), 1],
  ["v2: more than the affinity mask has", unified("/", { "": "9900000 100000" }), 64],
  ["v2: a group outside the namespace", unified("/../x", { "": "100000 100000" }), 64],
  ["v2: nonsense", unified("/a", { "": "100000 0", "/a": "lots" }), 64],
  ["v1: a quota of 2", legacy("/job", { "": -1, "/job": 200000 }), 2],
  ["v1: no quota", legacy("/job", { "": -1, "/job": -1 }), 64],
  ["v1: a parent's quota", legacy("/pod/box", { "/pod": 500000, "/pod/box": -1 }), 5],
  ["v1: mounted at the container's group", legacy("/docker/1", { "": 200000 }, "/docker/1"), 2],
  ["v1: nested under such a mount", legacy("/docker/1/job", { "": 600000, "/job": 300000 }, "/docker/1"), 3],
  ["v1: a mount of some other group", legacy("/docker/12", { "": 100000 }, "/docker/1"), 64],
  ["no /proc", {}, 64],
])("default threads on 64 cores, %s", (_, files, threads) => {
  expect(countUsableCpus(64, (path) => files[path] ?? "")).toBe(threads);
});
