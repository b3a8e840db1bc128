#pragma once
#include <stdbool.h>
#include <stdint.h>

// What the ISA tables can require. A feature counts only if the operating system also saves its registers.
enum cpu_feature {
  CPU_AVX2 = 1,
  CPU_FMA = 2,
  CPU_AVX512 = 4,
  CPU_F16C = 8,
  CPU_AVX_VNNI = 16,
  CPU_AVX512_VNNI = 32,
  CPU_DOTPROD = 64,
  CPU_AMX = 128, // Its instructions fault until `cpu_permit_amx` has succeeded.
};

unsigned cpu_features(void);
// Asks the system to let this process use AMX. That cannot be undone, and makes small `sigaltstack` calls fail.
bool cpu_permit_amx(void);

// The x86 rules on their own, so that they can be tested on any machine.
unsigned x86_features(uint32_t leaf1_ecx, uint32_t leaf7_ebx, uint32_t xcr0);
// The extensions of those, given also leaf 7's first subleaf. Each is required only together with its ISA.
unsigned x86_extensions(uint32_t leaf1_ecx, uint32_t leaf7_ecx, uint32_t leaf7_1_eax);
// CPU_AMX, or 0.
unsigned x86_tiles(uint32_t leaf7_edx, uint32_t xcr0);
// XCR0 as macOS will have it once AVX-512 is used, given whether it offers that, and its kernel's release.
uint32_t darwin_xcr0(uint32_t xcr0, bool offers_avx512, const char *release);
