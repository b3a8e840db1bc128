// The AVX-512 that the AMX sets use, lane by lane, for CPUs that lack it. It stands in for the compiler's header.
#pragma once
#include <math.h>
#include <stdint.h>
#include <string.h>

#define VECTOR(type, bytes) type __attribute__((vector_size(bytes)))
typedef VECTOR(float, 16) __m128;
typedef VECTOR(float, 32) __m256;
typedef VECTOR(float, 64) __m512;
typedef VECTOR(double, 64) __m512d;
typedef VECTOR(int64_t, 16) __m128i;
typedef VECTOR(int64_t, 32) __m256i;
typedef VECTOR(int64_t, 64) __m512i;
typedef VECTOR(int32_t, 64) plain_words;
typedef VECTOR(uint32_t, 64) plain_unsigned;
typedef VECTOR(uint64_t, 64) plain_longs;
typedef VECTOR(uint8_t, 64) plain_bytes;
typedef uint8_t __mmask8;
typedef uint16_t __mmask16;
enum { _CMP_EQ_OQ, _CMP_LT_OQ };

#define PLAIN static __attribute__((noinline, unused))
#define EACH(lanes) for (unsigned i = 0; i < sizeof(lanes) / sizeof(lanes)[0]; i++)
// A function whose result has `value` in lane i, of a vector of type `lanes`.
#define BY_LANE(result, name, parameters, lanes, value) \
  PLAIN result name parameters { lanes r = {0}; EACH(r) r[i] = value; return (result)r; }
#define WORD(x) ((plain_words)(x))[i]
#define IS_SET(mask) ((mask) >> i & 1)

#define FLOATS(suffix, V, real, M, fused)                                                                    \
  BY_LANE(V, _mm512_set1_##suffix, (real x), V, x)                                                           \
  BY_LANE(V, _mm512_loadu_##suffix, (const real *from), V, from[i])                                          \
  BY_LANE(V, _mm512_maskz_loadu_##suffix, (M live, const real *from), V, IS_SET(live) ? from[i] : 0)         \
  BY_LANE(V, _mm512_add_##suffix, (V x, V y), V, x[i] + y[i])                                                \
  BY_LANE(V, _mm512_sub_##suffix, (V x, V y), V, x[i] - y[i])                                                \
  BY_LANE(V, _mm512_mul_##suffix, (V x, V y), V, x[i] * y[i])                                                \
  BY_LANE(V, _mm512_div_##suffix, (V x, V y), V, x[i] / y[i])                                                \
  BY_LANE(V, _mm512_sqrt_##suffix, (V x), V, (real)sqrt(x[i]))                                               \
  BY_LANE(V, _mm512_fmadd_##suffix, (V x, V y, V z), V, fused(x[i], y[i], z[i]))                             \
  BY_LANE(V, _mm512_fnmadd_##suffix, (V x, V y, V z), V, fused(-x[i], y[i], z[i]))                           \
  BY_LANE(V, _mm512_andnot_##suffix, (V x, V y), plain_words, ~WORD(x) & WORD(y))                            \
  BY_LANE(V, _mm512_mask_blend_##suffix, (M test, V no, V yes), V, IS_SET(test) ? yes[i] : no[i])            \
  BY_LANE(V, _mm512_getexp_##suffix, (V x), V, (real)logb(x[i]))                                             \
  BY_LANE(V, _mm512_scalef_##suffix, (V x, V y), V, (real)scalb(x[i], floor(y[i])))                          \
  PLAIN void _mm512_storeu_##suffix(real *to, V x) { EACH(x) to[i] = x[i]; }                                 \
  PLAIN void _mm512_stream_##suffix(real *to, V x) { EACH(x) to[i] = x[i]; }                                 \
  PLAIN void _mm512_mask_storeu_##suffix(real *to, M live, V x) { EACH(x) if (IS_SET(live)) to[i] = x[i]; }  \
  PLAIN M _mm512_cmp_##suffix##_mask(V x, V y, int relation) {                                               \
    M holds = 0;                                                                                             \
    EACH(x) holds |= (M)((relation == _CMP_EQ_OQ ? x[i] == y[i] : x[i] < y[i]) << i);                        \
    return holds;                                                                                            \
  }
FLOATS(ps, __m512, float, __mmask16, fmaf)
FLOATS(pd, __m512d, double, __mmask8, fma)

BY_LANE(__m128, _mm_loadu_ps, (const float *from), __m128, from[i])
PLAIN void _mm_storeu_ps(float *to, __m128 x) { EACH(x) to[i] = x[i]; }
#define _mm_sfence __sync_synchronize

BY_LANE(__m512, _mm512_broadcast_f32x4, (__m128 x), __m512, x[i % 4])
BY_LANE(__m512, _mm512_castps256_ps512, (__m256 x), __m512, x[i % 8])
BY_LANE(__m128, _mm512_castps512_ps128, (__m512 x), __m128, x[i])
BY_LANE(__m128i, _mm512_castsi512_si128, (__m512i x), __m128i, x[i])
BY_LANE(__m256i, _mm512_castsi512_si256, (__m512i x), __m256i, x[i])
BY_LANE(__m256i, _mm512_extracti64x4_epi64, (__m512i x, unsigned half), __m256i, x[4 * half + i])
BY_LANE(__m512, _mm512_insertf32x8, (__m512 x, __m256 y, unsigned half), __m512, i / 8 == half ? y[i % 8] : x[i])

BY_LANE(__m512d, _mm512_roundscale_pd, (__m512d x, int nearest __attribute__((unused))), __m512d, rint(x[i]))
BY_LANE(__m512d, _mm512_cvtepi32_pd, (__m256i x), __m512d, ((VECTOR(int32_t, 32))x)[i])
BY_LANE(__m512, _mm512_cvtepi32_ps, (__m512i x), __m512, (float)WORD(x))
BY_LANE(__m256, _mm512_cvtpd_ps, (__m512d x), __m256, (float)x[i])
BY_LANE(__m512i, _mm512_cvtpd_epi64, (__m512d x), __m512i, llrint(x[i]))
BY_LANE(__m512i, _mm512_cvtps_epi32, (__m512 x), plain_words, (int32_t)llrintf(x[i]))
BY_LANE(__m512i, _mm512_cvtepu8_epi32, (__m128i x), plain_words, ((VECTOR(uint8_t, 16))x)[i])

BY_LANE(__m512i, _mm512_set1_epi32, (int32_t x), plain_words, x)
BY_LANE(__m512i, _mm512_set1_epi64, (int64_t x), __m512i, x)
BY_LANE(__m512i, _mm512_set4_epi32, (int d, int c, int b, int a), plain_words, ((int[]){a, b, c, d})[i % 4])
BY_LANE(__m512i, _mm512_maskz_loadu_epi8, (uint64_t live, const uint8_t *from), plain_bytes, IS_SET(live) ? from[i] : 0)
BY_LANE(__m512i, _mm512_add_epi32, (__m512i x, __m512i y), plain_unsigned, (uint32_t)WORD(x) + (uint32_t)WORD(y))
BY_LANE(__m512i, _mm512_add_epi64, (__m512i x, __m512i y), plain_longs, (uint64_t)x[i] + (uint64_t)y[i])
BY_LANE(__m512i, _mm512_sllv_epi32, (__m512i x, __m512i by), plain_unsigned, (uint32_t)WORD(x) << WORD(by))
BY_LANE(__m512i, _mm512_permutex2var_epi32, (__m512i x, __m512i shuffle_indices, __m512i y), plain_words,
        ((plain_words)(WORD(shuffle_indices) & 16 ? y : x))[WORD(shuffle_indices) & 15])
BY_LANE(__m512i, _mm512_mask_shuffle_epi8, (__m512i old, uint64_t live, __m512i x, __m512i shuffle_indices), plain_bytes,
        IS_SET(live) ? ((plain_bytes)x)[i / 16 * 16 + ((plain_bytes)shuffle_indices)[i] % 16] : ((plain_bytes)old)[i])

PLAIN __m512i _mm512_dpbusd_epi32(__m512i sums, __m512i x, __m512i y) {
  plain_unsigned r = (plain_unsigned)sums;
  EACH((plain_bytes)x) r[i / 4] += (uint32_t)(((plain_bytes)x)[i] * (int8_t)((plain_bytes)y)[i]);
  return (__m512i)r;
}
