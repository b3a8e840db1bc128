// Generated from the spec of neon_complex64_standard. Do not edit.
// Tile: 1 vectors of 4 by 2 columns; 2*1*2 accumulators + 2 of A + 2 of B = 8 of 32 registers.
#include <arm_neon.h>
#include "job.h"

typedef float real;
typedef float32x4_t vec;

#define opaque(address) ({ __auto_type unseen = (address); __asm__("" : "+r"(unseen)); unseen; })

#ifdef __clang__
#define SHUFFLE __builtin_shufflevector
#else
typedef int32_t shuffle_indices __attribute__((vector_size(sizeof(vec))));
#define SHUFFLE(x, y, ...) __builtin_shuffle(x, y, (shuffle_indices){__VA_ARGS__})
#endif
#define shuffle0(x, y) SHUFFLE(({ vec hidden = x; __asm__("" : "+w"(hidden)); hidden; }), y, 0, 4, 1, 5)
#define shuffle1(x, y) SHUFFLE(({ vec hidden = x; __asm__("" : "+w"(hidden)); hidden; }), y, 2, 6, 3, 7)


// 8 multiply-adds per depth step.
ROUTINE(kernel) void kernel(real *a_pointer, int64_t a_imagOffset UNUSED, real *b_pointer, int64_t b_imagOffset UNUSED, int64_t depth, real *c_pointer, int64_t c_columnStride, int64_t c_imagOffset, real alpha_re, real alpha_im, real beta, int64_t prefetchDistance, const struct job *job, real *target) {
  vec c0x0_re = vdupq_n_f32((real)0);
  vec c0x0_im = vdupq_n_f32((real)0);
  vec c0x1_re = vdupq_n_f32((real)0);
  vec c0x1_im = vdupq_n_f32((real)0);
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
        __builtin_prefetch(column + 3, 0, 3);
        __builtin_prefetch(column + (c_rowStride == 1 ? c_imagOffset_1 : 4), 0, 3);
        __builtin_prefetch(column + (c_rowStride == 1 ? c_imagOffset_1 : 4) + 3, 0, 3);
        column = column + c_columnStride_1;
        int64_t until = max_int(remainingDepth - gap, 0);
        while (until + 1 <= remainingDepth) {
          __builtin_prefetch(nextB_re + prefetchDistance, 0, 2);
          vec a0_re = vld1q_f32(nextA_re);
          vec a0_im = vld1q_f32(nextA_re + 4);
          vec columns0 = vld1q_f32(nextB_re);
          vec b0_re = vdupq_laneq_f32(columns0, 0);
          vec b0_im = vdupq_laneq_f32(columns0, 2);
          c0x0_re = vfmaq_f32(c0x0_re, a0_re, b0_re);
          c0x0_re = vfmsq_f32(c0x0_re, a0_im, b0_im);
          c0x0_im = vfmaq_f32(c0x0_im, a0_re, b0_im);
          c0x0_im = vfmaq_f32(c0x0_im, a0_im, b0_re);
          vec b1_re = vdupq_laneq_f32(columns0, 1);
          vec b1_im = vdupq_laneq_f32(columns0, 3);
          c0x1_re = vfmaq_f32(c0x1_re, a0_re, b1_re);
          c0x1_re = vfmsq_f32(c0x1_re, a0_im, b1_im);
          c0x1_im = vfmaq_f32(c0x1_im, a0_re, b1_im);
          c0x1_im = vfmaq_f32(c0x1_im, a0_im, b1_re);
          nextA_re = nextA_re + 8;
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
    vec a0_re_1 = vld1q_f32(nextA_re);
    vec a0_im_1 = vld1q_f32(nextA_re + 4);
    vec columns0_1 = vld1q_f32(nextB_re);
    vec b0_re_1 = vdupq_laneq_f32(columns0_1, 0);
    vec b0_im_1 = vdupq_laneq_f32(columns0_1, 2);
    c0x0_re = vfmaq_f32(c0x0_re, a0_re_1, b0_re_1);
    c0x0_re = vfmsq_f32(c0x0_re, a0_im_1, b0_im_1);
    c0x0_im = vfmaq_f32(c0x0_im, a0_re_1, b0_im_1);
    c0x0_im = vfmaq_f32(c0x0_im, a0_im_1, b0_re_1);
    vec b1_re_1 = vdupq_laneq_f32(columns0_1, 1);
    vec b1_im_1 = vdupq_laneq_f32(columns0_1, 3);
    c0x1_re = vfmaq_f32(c0x1_re, a0_re_1, b1_re_1);
    c0x1_re = vfmsq_f32(c0x1_re, a0_im_1, b1_im_1);
    c0x1_im = vfmaq_f32(c0x1_im, a0_re_1, b1_im_1);
    c0x1_im = vfmaq_f32(c0x1_im, a0_im_1, b1_re_1);
    nextA_re = nextA_re + 8;
    nextB_re = nextB_re + 4;
    remainingDepth = remainingDepth - 1;
  }
  real scale = alpha_re;
  if (alpha_im != 0) {
    vec alphaRes = vdupq_n_f32(alpha_re);
    vec alphaIms = vdupq_n_f32(alpha_im);
    vec rotated = vfmsq_f32(vmulq_f32(alphaRes, c0x0_re), alphaIms, c0x0_im);
    c0x0_im = vfmaq_f32(vmulq_f32(alphaRes, c0x0_im), alphaIms, c0x0_re);
    c0x0_re = rotated;
    vec rotated_1 = vfmsq_f32(vmulq_f32(alphaRes, c0x1_re), alphaIms, c0x1_im);
    c0x1_im = vfmaq_f32(vmulq_f32(alphaRes, c0x1_im), alphaIms, c0x1_re);
    c0x1_re = rotated_1;
    scale = (real)1;
  }
  vec alphas = vdupq_n_f32(scale);
  c0x0_re = vmulq_f32(alphas, c0x0_re);
  c0x0_im = vmulq_f32(alphas, c0x0_im);
  c0x1_re = vmulq_f32(alphas, c0x1_re);
  c0x1_im = vmulq_f32(alphas, c0x1_im);
  bool interleaved = c_imagOffset == 0;
  if (interleaved) {
    vec low = shuffle0(c0x0_re, c0x0_im);
    c0x0_im = shuffle1(c0x0_re, c0x0_im);
    c0x0_re = low;
    vec low_1 = shuffle0(c0x1_re, c0x1_im);
    c0x1_im = shuffle1(c0x1_re, c0x1_im);
    c0x1_re = low_1;
  }
  int64_t halfOffset = interleaved ? 4 : c_imagOffset;
  if (beta != 0) {
    vec betas = vdupq_n_f32(beta);
    real *column_1 = opaque(c_pointer);
    c0x0_re = vfmaq_f32(c0x0_re, betas, vld1q_f32(column_1));
    c0x0_im = vfmaq_f32(c0x0_im, betas, vld1q_f32(column_1 + halfOffset));
    column_1 = opaque(column_1 + c_columnStride);
    c0x1_re = vfmaq_f32(c0x1_re, betas, vld1q_f32(column_1));
    c0x1_im = vfmaq_f32(c0x1_im, betas, vld1q_f32(column_1 + halfOffset));
  }
  real *column_2 = opaque(c_pointer);
  vst1q_f32(column_2, c0x0_re);
  vst1q_f32(column_2 + halfOffset, c0x0_im);
  column_2 = opaque(column_2 + c_columnStride);
  vst1q_f32(column_2, c0x1_re);
  vst1q_f32(column_2 + halfOffset, c0x1_im);
}
