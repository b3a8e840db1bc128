// Generated from the spec of avx512_complex128_standard. Do not edit.
// Tile: 1 vectors of 8 by 2 columns; 2*1*2 accumulators + 2 of A + 2 of B = 8 of 32 registers.
#include <immintrin.h>
#include "job.h"

typedef double real;
typedef __m512d vec;
typedef __mmask8 mask;

#define opaque(address) ({ __auto_type unseen = (address); __asm__("" : "+r"(unseen)); unseen; })

#ifdef __clang__
#define SHUFFLE __builtin_shufflevector
#else
typedef int64_t shuffle_indices __attribute__((vector_size(sizeof(vec))));
#define SHUFFLE(x, y, ...) __builtin_shuffle(x, y, (shuffle_indices){__VA_ARGS__})
#endif
#define shuffle0(x, y) SHUFFLE(x, y, 0, 8, 1, 9, 2, 10, 3, 11)
#define shuffle1(x, y) SHUFFLE(x, y, 4, 12, 5, 13, 6, 14, 7, 15)


// 8 multiply-adds per depth step.
ROUTINE(kernel) void kernel(real *a_pointer, int64_t a_imagOffset UNUSED, real *b_pointer, int64_t b_imagOffset UNUSED, int64_t depth, real *c_pointer, int64_t c_columnStride, int64_t c_imagOffset, real alpha_re, real alpha_im, real beta, int64_t prefetchDistance, const struct job *job, real *target) {
  vec c0x0_re = _mm512_set1_pd((real)0);
  vec c0x0_im = _mm512_set1_pd((real)0);
  vec c0x1_re = _mm512_set1_pd((real)0);
  vec c0x1_im = _mm512_set1_pd((real)0);
  real *nextA_re = opaque(a_pointer);
  real *nextB_re = opaque(b_pointer);
  int64_t remainingDepth = depth;
  int64_t gap = 32 <= depth ? 16 : 0;
  int64_t c_imagOffset_1 = (int64_t)job->c.imagOffset;
  int64_t c_rowStride = (int64_t)job->c.rowStride;
  int64_t c_columnStride_1 = (int64_t)job->c.columnStride;
  int64_t c_summands = (int64_t)job->c.summands;
  if (1 <= c_rowStride && c_rowStride < 3) {
    int64_t summand = 0;
    while (summand < c_summands) {
      real *column = target + (int64_t)job->c.summandOffsets[summand];
      int64_t col = 0;
      while (col < 2) {
        __builtin_prefetch(column, 0, 3);
        __builtin_prefetch(column + 7, 0, 3);
        __builtin_prefetch(column + (c_rowStride == 1 ? c_imagOffset_1 : 8), 0, 3);
        __builtin_prefetch(column + (c_rowStride == 1 ? c_imagOffset_1 : 8) + 7, 0, 3);
        column = column + c_columnStride_1;
        int64_t until = max_int(remainingDepth - gap, 0);
        while (until + 1 <= remainingDepth) {
          __builtin_prefetch(nextB_re + prefetchDistance, 0, 2);
          vec a0_re = _mm512_loadu_pd(nextA_re);
          vec a0_im = _mm512_loadu_pd(nextA_re + 8);
          vec b0_re = _mm512_set1_pd(*(nextB_re));
          vec b0_im = _mm512_set1_pd(*(nextB_re + 2));
          c0x0_re = _mm512_fmadd_pd(a0_re, b0_re, c0x0_re);
          c0x0_re = _mm512_fnmadd_pd(a0_im, b0_im, c0x0_re);
          c0x0_im = _mm512_fmadd_pd(a0_re, b0_im, c0x0_im);
          c0x0_im = _mm512_fmadd_pd(a0_im, b0_re, c0x0_im);
          vec b1_re = _mm512_set1_pd(*(nextB_re + 1));
          vec b1_im = _mm512_set1_pd(*(nextB_re + 3));
          c0x1_re = _mm512_fmadd_pd(a0_re, b1_re, c0x1_re);
          c0x1_re = _mm512_fnmadd_pd(a0_im, b1_im, c0x1_re);
          c0x1_im = _mm512_fmadd_pd(a0_re, b1_im, c0x1_im);
          c0x1_im = _mm512_fmadd_pd(a0_im, b1_re, c0x1_im);
          nextA_re = nextA_re + 16;
          nextB_re = nextB_re + 4;
          remainingDepth = remainingDepth - 1;
        }
        col = col + 1;
      }
      summand = summand + 1;
    }
  }
  while (1 <= remainingDepth) {
    __builtin_prefetch(nextB_re + prefetchDistance, 0, 2);
    vec a0_re_1 = _mm512_loadu_pd(nextA_re);
    vec a0_im_1 = _mm512_loadu_pd(nextA_re + 8);
    vec b0_re_1 = _mm512_set1_pd(*(nextB_re));
    vec b0_im_1 = _mm512_set1_pd(*(nextB_re + 2));
    c0x0_re = _mm512_fmadd_pd(a0_re_1, b0_re_1, c0x0_re);
    c0x0_re = _mm512_fnmadd_pd(a0_im_1, b0_im_1, c0x0_re);
    c0x0_im = _mm512_fmadd_pd(a0_re_1, b0_im_1, c0x0_im);
    c0x0_im = _mm512_fmadd_pd(a0_im_1, b0_re_1, c0x0_im);
    vec b1_re_1 = _mm512_set1_pd(*(nextB_re + 1));
    vec b1_im_1 = _mm512_set1_pd(*(nextB_re + 3));
    c0x1_re = _mm512_fmadd_pd(a0_re_1, b1_re_1, c0x1_re);
    c0x1_re = _mm512_fnmadd_pd(a0_im_1, b1_im_1, c0x1_re);
    c0x1_im = _mm512_fmadd_pd(a0_re_1, b1_im_1, c0x1_im);
    c0x1_im = _mm512_fmadd_pd(a0_im_1, b1_re_1, c0x1_im);
    nextA_re = nextA_re + 16;
    nextB_re = nextB_re + 4;
    remainingDepth = remainingDepth - 1;
  }
  real scale = alpha_re;
  if (alpha_im != 0) {
    vec alphaRes = _mm512_set1_pd(alpha_re);
    vec alphaIms = _mm512_set1_pd(alpha_im);
    vec rotated = _mm512_fnmadd_pd(alphaIms, c0x0_im, _mm512_mul_pd(alphaRes, c0x0_re));
    c0x0_im = _mm512_fmadd_pd(alphaIms, c0x0_re, _mm512_mul_pd(alphaRes, c0x0_im));
    c0x0_re = rotated;
    vec rotated_1 = _mm512_fnmadd_pd(alphaIms, c0x1_im, _mm512_mul_pd(alphaRes, c0x1_re));
    c0x1_im = _mm512_fmadd_pd(alphaIms, c0x1_re, _mm512_mul_pd(alphaRes, c0x1_im));
    c0x1_re = rotated_1;
    scale = (real)1;
  }
  vec alphas = _mm512_set1_pd(scale);
  c0x0_re = _mm512_mul_pd(alphas, c0x0_re);
  c0x0_im = _mm512_mul_pd(alphas, c0x0_im);
  c0x1_re = _mm512_mul_pd(alphas, c0x1_re);
  c0x1_im = _mm512_mul_pd(alphas, c0x1_im);
  bool interleaved = c_imagOffset == 0;
  if (interleaved) {
    vec low = shuffle0(c0x0_re, c0x0_im);
    c0x0_im = shuffle1(c0x0_re, c0x0_im);
    c0x0_re = low;
    vec low_1 = shuffle0(c0x1_re, c0x1_im);
    c0x1_im = shuffle1(c0x1_re, c0x1_im);
    c0x1_re = low_1;
  }
  int64_t halfOffset = interleaved ? 8 : c_imagOffset;
  if (beta != 0) {
    vec betas = _mm512_set1_pd(beta);
    real *column_1 = opaque(c_pointer);
    c0x0_re = _mm512_fmadd_pd(betas, _mm512_loadu_pd(column_1), c0x0_re);
    c0x0_im = _mm512_fmadd_pd(betas, _mm512_loadu_pd(column_1 + halfOffset), c0x0_im);
    column_1 = opaque(column_1 + c_columnStride);
    c0x1_re = _mm512_fmadd_pd(betas, _mm512_loadu_pd(column_1), c0x1_re);
    c0x1_im = _mm512_fmadd_pd(betas, _mm512_loadu_pd(column_1 + halfOffset), c0x1_im);
  }
  real *column_2 = opaque(c_pointer);
  _mm512_storeu_pd(column_2, c0x0_re);
  _mm512_storeu_pd(column_2 + halfOffset, c0x0_im);
  column_2 = opaque(column_2 + c_columnStride);
  _mm512_storeu_pd(column_2, c0x1_re);
  _mm512_storeu_pd(column_2 + halfOffset, c0x1_im);
}
