import { isas } from "@gemmsmith/generator";
import { addonSources, hostToolchain } from "@gemmsmith/kernels-native";
import { beforeAll, describe, expect, test } from "vitest";
import { $, which } from "zx";
import { scratchFolder } from "./support/consumer.ts";

const { cc } = hostToolchain();
const shell = $({ cwd: scratchFolder() });

// From Intel's manual: CPUID leaf 1 (ECX), leaf 7 (EBX), and the state components of XCR0.
const [FMA, OSXSAVE, AVX] = [1 << 12, 1 << 27, 1 << 28];
const [AVX2, AVX512F, AVX512DQ, AVX512BW] = [1 << 5, 1 << 16, 1 << 17, 1 << 30];
const [XMM, YMM, ZMM] = [0x03, 0x07, 0xe7];
const [ECX, EBX] = [FMA | OSXSAVE | AVX, AVX2 | AVX512F | AVX512DQ | AVX512BW];

describe.skipIf(!(await which(cc[0], { nothrow: true })))("the x86 probe", () => {
  beforeAll(async () => {
    const offers = ["avx512", "avx2"].map(
      (name) => `if (((${isas[name].native.requires.join(" | ")}) & ~cpu) == 0) printf("${name} ");`,
    );
    const input = `#include <stdio.h>
      #include <stdlib.h>
      #include "cpu.c"
      int main(int count, char **words) {
        uint32_t xcr0 = count > 4 ? darwin_xcr0(atoi(words[3]), atoi(words[4]), words[5]) : atoi(words[3]);
        unsigned cpu = x86_features(atoi(words[1]), atoi(words[2]), xcr0);
        ${offers.join("\n")}
      }`;
    await shell({ input })`${cc} -I ${addonSources} -x c - -o probe`;
  });

  test.each([
    ["everything enabled", ECX, EBX, ZMM, "avx512 avx2"],
    ["AVX-512 in CPUID but not in XCR0", ECX, EBX, YMM, "avx2"],
    ["only part of AVX-512's state in XCR0", ECX, EBX, ZMM & ~0x80, "avx2"],
    ["AVX-512 in XCR0 but not in CPUID", ECX, AVX2, ZMM, "avx2"],
    ["AVX-512 without DQ and BW, as on Xeon Phi", ECX, AVX2 | AVX512F, ZMM, "avx2"],
    ["AVX not in XCR0", ECX, EBX, XMM, ""],
    ["no OSXSAVE", ECX & ~OSXSAVE, EBX, ZMM, ""],
    ["AVX2 without FMA", ECX & ~FMA, EBX, ZMM, ""],
    ["FMA without AVX2", ECX, 0, YMM, ""],
  ])("%s", async (_, ecx, ebx, xcr0, offered) => {
    expect((await shell`./probe ${[ecx, ebx, xcr0]}`).stdout.trim()).toBe(offered);
  });

  test.each([
    ["none", 0, 0, 0, ""],
    ["F16C", 1 << 29, 0, 0, "CPU_F16C"],
    ["AVX-512 VNNI", 0, 1 << 11, 0, "CPU_AVX512_VNNI"],
    ["AVX-VNNI", 0, 0, 1 << 4, "CPU_AVX_VNNI"],
  ])("the extensions: %s", async (_, leaf1, leaf7, leaf7Sub1, name) => {
    const input = `#include "cpu.c"
      int main(void) { return x86_extensions(${[leaf1, leaf7, leaf7Sub1]}) != (${name || 0}); }`;
    await shell({ input })`${cc} -I ${addonSources} -x c - -o extensions`;
    expect((await shell({ nothrow: true })`./extensions`).exitCode).toBe(0);
  });

  test("AMX needs both of its CPUID bits, and both of its states in XCR0", async () => {
    const input = `#include "cpu.c"
      int main(void) {
        return x86_tiles(3 << 24, 3 << 17) != CPU_AMX || x86_tiles(1 << 24, 3 << 17) || x86_tiles(3 << 24, 1 << 17);
      }`;
    await shell({ input })`${cc} -I ${addonSources} -x c - -o tiles`;
    expect((await shell({ nothrow: true })`./tiles`).exitCode).toBe(0);
  });

  test.each([
    ["before AVX-512's first use", YMM, 1, "21.3.0", "avx512 avx2"],
    ["of a later major release", YMM, 1, "24.0.0", "avx512 avx2"],
    ["that does not offer AVX-512", YMM, 0, "24.0.0", "avx2"],
    ["that corrupts masks", YMM, 1, "21.2.0", "avx2"],
    ["that corrupts masks, after other code has used AVX-512", ZMM, 1, "20.6.0", "avx2"],
    ["of an unknown release", YMM, 1, "", "avx2"],
  ])("on a macOS %s", async (_, xcr0, offers, release, offered) => {
    expect((await shell`./probe ${[ECX, EBX, xcr0, offers, release]}`).stdout.trim()).toBe(offered);
  });
});
