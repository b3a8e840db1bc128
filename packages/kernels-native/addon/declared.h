// Checks the record of a kernel that is declared by a signature. Its generated check calls a `take_` for each parameter.
// The workspace is the first of the caller's buffers, and the arrays of strided operands are the others.
#pragma once
#include "program.h"

// A kernel may touch this many bytes after an operand in the workspace, so that it can end with a whole vector.
enum { OVERRUN = 64 };

struct check {
  const struct kernel_set *unit;
  struct program *program;
  const double *record;
  bool refused;
  // Where the last operand in the workspace ends, in scalars.
  double end;
};

static inline double take_whole(struct check *check, int slot, double min, double max) {
  if (is_whole(check->record[slot], min, max)) return check->record[slot];
  check->refused = true;
  return 0;
}

static inline double take_int(struct check *check, int slot) { return take_whole(check, slot, 0, INT32_MAX); }
static inline double take_signed(struct check *check, int slot) { return take_whole(check, slot, -INT32_MAX, INT32_MAX); }
static inline void take_threads(struct check *check) {
  check->program->steps->threads = take_whole(check, RECORD_THREADS, 1, MAX_THREADS);
}

static inline void take_workspace(struct check *check, double end) {
  if (!(end <= check->end)) check->end = end;
}

static inline void take_scalars(struct check *check, int slot, double count) {
  take_workspace(check, take_whole(check, slot, 0, FARTHEST) + (count > 0 ? count : 0));
}

static inline void take_indices(struct check *check, int slot, double count) {
  take_workspace(check, (take_whole(check, slot, 0, FARTHEST) + (count > 0 ? count : 0)) * 4 / check->unit->precision);
}

static inline void take_planes(struct check *check, int slot, double rows, double cols, int parts) {
  double ld = take_whole(check, slot + 1, 0, 0x1p40);
  take_scalars(check, slot, cols > 0 ? (cols - 1 + (parts - 1) * 0.5) * ld + (rows > 0 ? rows : 0) : 0);
}

static inline void take_block(struct check *check, int slot, double rows, double cols) {
  take_planes(check, slot, rows, cols, check->unit->parts);
}
static inline void take_real_block(struct check *check, int slot, double rows, double cols) {
  take_planes(check, slot, rows, cols, 1);
}

static inline void take_strided(struct check *check, int slot, int buffer, double items, double rows, double cols) {
  bool own = take_whole(check, slot, 0, 1) != 0;
  double at = take_whole(check, slot + 1, 0, FARTHEST), apart = take_whole(check, slot + 4, 0, FARTHEST);
  struct interval scalars = {at, at + apart};
  stretch(&scalars, (rows - 1) * take_whole(check, slot + 2, -FARTHEST, FARTHEST));
  stretch(&scalars, (cols - 1) * take_whole(check, slot + 3, -FARTHEST, FARTHEST));
  stretch(&scalars, (items - 1) * take_whole(check, slot + 5, -FARTHEST, FARTHEST));
  if (items <= 0 || rows <= 0 || cols <= 0) return;
  bool planar = check->unit->parts == 2 && apart == 0;
  if (scalars.low < 0 || (own && !include(&check->program->reach[buffer], scalars, check->unit->precision, planar))) check->refused = true;
  if (!own) take_workspace(check, scalars.high + 1);
  else {
    check->program->steps->buffers[buffer] = buffer;
    check->program->imag_slots[buffer] = slot + 4;
  }
}
