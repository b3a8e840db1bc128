#include "cpu.h"

#include <stdlib.h>

#define BIT(n) (UINT32_C(1) << (n))
#define HAS(word, bits) (((word) & (bits)) == (bits))

static const uint32_t ECX_FMA = BIT(12), ECX_OSXSAVE = BIT(27), ECX_AVX = BIT(28);
static const uint32_t EBX_AVX2 = BIT(5), EBX_AVX512 = BIT(16) | BIT(17) | BIT(30); // F, DQ and BW
static const uint32_t XCR0_YMM = BIT(1) | BIT(2), XCR0_ZMM = BIT(5) | BIT(6) | BIT(7);

unsigned x86_features(uint32_t leaf1_ecx, uint32_t leaf7_ebx, uint32_t xcr0) {
  if (!HAS(leaf1_ecx, ECX_OSXSAVE | ECX_AVX) || !HAS(xcr0, XCR0_YMM)) return 0;
  unsigned features = 0;
  if (HAS(leaf1_ecx, ECX_FMA)) features |= CPU_FMA;
  if (HAS(leaf7_ebx, EBX_AVX2)) features |= CPU_AVX2;
  // Code compiled for AVX-512 may use the other two as well.
  if (HAS(features, CPU_FMA | CPU_AVX2) && HAS(leaf7_ebx, EBX_AVX512) && HAS(xcr0, XCR0_ZMM)) features |= CPU_AVX512;
  return features;
}

unsigned x86_extensions(uint32_t leaf1_ecx, uint32_t leaf7_ecx, uint32_t leaf7_1_eax) {
  return (HAS(leaf1_ecx, BIT(29)) ? CPU_F16C : 0) | (HAS(leaf7_ecx, BIT(11)) ? CPU_AVX512_VNNI : 0) |
         (HAS(leaf7_1_eax, BIT(4)) ? CPU_AVX_VNNI : 0);
}

// AMX-TILE and AMX-INT8; the tiles' shapes and their data.
unsigned x86_tiles(uint32_t leaf7_edx, uint32_t xcr0) {
  return HAS(leaf7_edx, BIT(24) | BIT(25)) && HAS(xcr0, BIT(17) | BIT(18)) ? CPU_AMX : 0;
}

#if defined(__x86_64__) && defined(__linux__)
#include <sys/syscall.h>
#include <unistd.h>

// ARCH_REQ_XCOMP_PERM and XFEATURE_XTILEDATA, which old headers lack.
bool cpu_permit_amx(void) { return syscall(SYS_arch_prctl, 0x1023L, 18L) == 0; }
#else
bool cpu_permit_amx(void) { return false; }
#endif

// macOS leaves AVX-512 out of a thread's XCR0 until the thread first uses it. Before Darwin 21.3 (macOS 12.2) a return
// from a signal could corrupt the mask registers, so there it is left unused.
uint32_t darwin_xcr0(uint32_t xcr0, bool offers_avx512, const char *release) {
  char *rest;
  long major = strtol(release, &rest, 10), minor = *rest ? strtol(rest + 1, NULL, 10) : 0;
  bool keeps_masks = major > 21 || (major == 21 && minor >= 3);
  return offers_avx512 && keeps_masks ? xcr0 | XCR0_ZMM : xcr0 & ~XCR0_ZMM;
}

#ifdef __x86_64__
#include <cpuid.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

unsigned cpu_features(void) {
  unsigned eax, ebx, ecx = 0, edx, subleaves = 0, leaf7_ebx = 0, leaf7_ecx = 0, leaf7_edx = 0, leaf7_1_eax = 0, other, xcr0 = 0;
  __get_cpuid(1, &eax, &ebx, &ecx, &edx);
  __get_cpuid_count(7, 0, &subleaves, &leaf7_ebx, &leaf7_ecx, &leaf7_edx);
  if (subleaves >= 1) __get_cpuid_count(7, 1, &leaf7_1_eax, &ebx, &other, &edx);
  if (HAS(ecx, ECX_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(xcr0), "=d"(edx) : "c"(0));
#ifdef __APPLE__
  int offered = 0;
  char release[64] = "";
  sysctlbyname("hw.optional.avx512f", &offered, &(size_t){sizeof offered}, NULL, 0);
  sysctlbyname("kern.osrelease", release, &(size_t){sizeof release - 1}, NULL, 0);
  xcr0 = darwin_xcr0(xcr0, offered, release);
#endif
  return x86_features(ecx, leaf7_ebx, xcr0) | x86_extensions(ecx, leaf7_ecx, leaf7_1_eax) | x86_tiles(leaf7_edx, xcr0);
}
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>

// The bit is HWCAP_ASIMDDP, which old C libraries' headers lack.
unsigned cpu_features(void) { return HAS(getauxval(AT_HWCAP), BIT(20)) ? CPU_DOTPROD : 0; }
#elif defined(__aarch64__) && defined(__APPLE__)
// Every Mac's Arm processor has it.
unsigned cpu_features(void) { return CPU_DOTPROD; }
#elif defined(__aarch64__) && defined(_WIN32)
#include <windows.h>

// The feature is PF_ARM_V82_DP_INSTRUCTIONS_AVAILABLE, which older MinGW headers lack.
unsigned cpu_features(void) { return IsProcessorFeaturePresent(43) ? CPU_DOTPROD : 0; }
#else
unsigned cpu_features(void) { return 0; }
#endif
