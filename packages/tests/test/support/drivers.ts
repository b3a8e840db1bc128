import { driverNames } from "@gemmsmith/generator/generated/job";
import { NUMBERS } from "@gemmsmith/runtime/backends/native/encode";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { vi } from "vitest";

/** The drivers that the generated code says it ran, in the one product that `action` makes on this backend. */
export function getDriversRun(name, action) {
  const { addon, linearMemory } = requireBackend(name, "backend");
  if (addon) {
    action();
    return driverNames.filter((_, driver) => (addon.numbers[NUMBERS.flags] >> driver) & 1);
  }
  const ran = new Set();
  const kernelsOf = linearMemory.getKernels.bind(linearMemory);
  const spy = vi.spyOn(linearMemory, "getKernels").mockImplementation((set) => {
    const { run, workspace } = kernelsOf(set);
    return { workspace, run: (...pointers) => ran.add(driverNames[Math.log2(run(...pointers))]) };
  });
  action();
  spy.mockRestore();
  return [...ran];
}
