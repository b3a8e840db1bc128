// VNNI's one instruction as its definition, for CPUs and emulators that lack it.
#include <immintrin.h>

#define DOT_QUADS(sums, unsigned_bytes, signed_bytes)                                            \
  ({                                                                                             \
    union {                                                                                      \
      __typeof__(sums) whole;                                                                    \
      unsigned char u8[sizeof(sums)];                                                            \
      signed char s8[sizeof(sums)];                                                              \
      unsigned u32[sizeof(sums) / 4];                                                            \
    } dot_sums = {sums}, dot_x = {unsigned_bytes}, dot_y = {signed_bytes};                       \
    for (unsigned at = 0; at < sizeof dot_x; at++) dot_sums.u32[at / 4] += dot_x.u8[at] * dot_y.s8[at]; \
    dot_sums.whole;                                                                              \
  })

#undef _mm256_dpbusd_avx_epi32
#define _mm256_dpbusd_avx_epi32 DOT_QUADS
#define _mm512_dpbusd_epi32 DOT_QUADS
