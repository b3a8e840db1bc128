// Binds a program to one call's arrays, offsets and scalars.
#include <string.h>

#include "program.h"

static inline bool holds(const struct array *array, int64_t offset, const struct reach *reach) {
  return offset + reach->start >= 0 && (size_t)(offset + reach->end) <= array->bytes &&
         ((uintptr_t)array->data & (uintptr_t)(reach->width - 1)) == 0;
}

static inline bool meet(intptr_t x, const struct reach *in_x, intptr_t y, const struct reach *in_y) {
  return x + in_x->start < y + in_y->end && y + in_y->start < x + in_x->end;
}

// Whether the array of C that starts at `c` meets A, B or the bias. `planes` are the bytes to their imaginary parts.
static inline bool meets_an_input(const struct program *program, char *const starts[], const intptr_t planes[], intptr_t c) {
  const struct reach *in_c = &program->reach[OPERAND_C];
  for (int i = 0; i < program->given; i++) {
    const struct reach *reach = &program->reach[i];
    if (i == OPERAND_C || !reach->used) continue;
    intptr_t start = (intptr_t)starts[i];
    if (meet(c, in_c, start, reach) || (reach->planar && meet(c, in_c, start + planes[i], reach))) return true;
  }
  return false;
}

static void bind_job(const struct program *program, struct step *step, const intptr_t planes[]) {
  const struct scalars *scalars = &program->scalars;
  struct job *job = &step->job;
  if (step->alpha_factor != 0) {
    job->alphaRe = step->alpha_factor * scalars->alpha_re;
    job->alphaIm = step->alpha_factor * scalars->alpha_im;
  }
  if (step->binds_beta != 0) {
    job->betaRe = scalars->beta_re;
    job->betaIm = scalars->beta_im;
  }
  if (!set_of(job)->check && job->postOp != 0) {
    job->slope = job->factor = scalars->gain;
    job->zeroPoint = scalars->zero_point;
  }
  for (int i = 0; program->planar && i < OPERANDS; i++) {
    int buffer = (int)step->buffers[i];
    if (buffer < 0 || !program->reach[buffer].planar) continue;
    ((double *)job)[program->imag_slots[i]] = (double)(planes[buffer] / program->reach[buffer].width);
  }
}

// A job's driver, and so its workspace, can depend on any number that it is given.
static void bind_jobs(struct program *program, const struct scalars *scalars, const intptr_t planes[]) {
  program->scalars = *scalars;
  program->needs.copies = 0;
  for (struct step *step = program->steps; step < program->steps + program->count; step++) {
    if (step->body == 0) bind_job(program, step, planes);
  }
}

// Bit for bit. It reads them as they were written, one at a time, since a wider load would wait for the stores.
static inline bool are_same(const struct scalars *x, const struct scalars *y) {
  for (size_t at = 0; at < sizeof *x; at += sizeof(double)) {
    if (memcmp((const char *)x + at, (const char *)y + at, sizeof(double)) != 0) return false;
  }
  return true;
}

enum status program_bind(struct program *program, const struct storage storage[GIVEN], const struct numbers *numbers,
                         char *starts[GIVEN]) {
  intptr_t planes[GIVEN] = {0};
  memset(starts, 0, GIVEN * sizeof *starts);
  for (int i = 0; i < program->given; i++) {
    const struct reach *reach = &program->reach[i];
    if (!reach->used) continue;
    double scalars = numbers->offsets[i];
    if (!(__builtin_fabs(scalars) <= FARTHEST)) return STATUS_BAD_ARRAY;
    int64_t offset = (int64_t)scalars * reach->width;
    if (!holds(&storage[i].re, offset, reach)) return STATUS_BAD_ARRAY;
    starts[i] = (char *)((uintptr_t)storage[i].re.data + (uintptr_t)offset);
    if (!reach->planar) continue;
    if (!holds(&storage[i].im, offset, reach)) return STATUS_BAD_ARRAY;
    planes[i] = (intptr_t)storage[i].im.data - (intptr_t)storage[i].re.data;
  }
  if (program->needs.copies == 0 || program->planar || !are_same(&program->scalars, &numbers->scalars)) {
    bind_jobs(program, &numbers->scalars, planes);
  }
  if (numbers->overlap_checked != 0) return STATUS_DONE;
  intptr_t c = (intptr_t)starts[OPERAND_C];
  bool overlap = meets_an_input(program, starts, planes, c) ||
                 (planes[OPERAND_C] != 0 && meets_an_input(program, starts, planes, c + planes[OPERAND_C]));
  return overlap ? STATUS_OVERLAP : STATUS_DONE;
}
