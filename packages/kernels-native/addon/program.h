// A program is the steps of one product, checked once and then run on any arrays that are long enough.
#pragma once
#include <stddef.h>

#include "sets.h"

// A job's operands, and also the numbers of the caller's first four buffers. The fifth holds scales for requantizing.
// The temporary buffers come after those.
enum { OPERAND_A, OPERAND_B, OPERAND_C, OPERAND_BIAS, OPERANDS };
enum { GIVEN = OPERANDS + 1, BUFFERS = 16, TEMPORARIES = BUFFERS - GIVEN };

// The runtime knows these by number.
enum status { STATUS_DONE, STATUS_OVERLAP, STATUS_BAD_ARRAY, STATUS_NO_MEMORY, STATUS_BAD_JOB, STATUS_NOT_FINITE };

// A job, or a loop over the steps that follow it. `JobStep` and `Loop` in the runtime's plan/steps.ts explain the fields.
struct step {
  double body; // How many steps a loop holds; 0 for a job.
  double iterations, threads;
  double alpha_factor, binds_beta, buffers[OPERANDS];
  double advance[BUFFERS];
  struct job job;
};

struct scalars {
  double alpha_re, alpha_im, beta_re, beta_im;
  double gain, zero_point; // For the jobs that have a `finish`. The gain is a slope, or a factor.
};

// What a run binds besides arrays, and what it reports.
struct numbers {
  double offsets[GIVEN]; // in scalars
  struct scalars scalars;
  double overlap_checked; // Whether the runtime has seen to any overlap.
  double slot; // Of the program; or -1, for one call of the declared kernel in `record`.
  double flags; // All that the kernels gave.
  double record[RECORD_LENGTH];
};

// The bytes that a program touches in a buffer, counted from where it is bound.
struct reach {
  int64_t start, end;
  bool used, planar;
  int width; // The bytes of a real.
};

// What steps need in all: bytes of workspace for the kernels, and sets of temporary buffers.
struct needs {
  int64_t bytes, copies;
};

struct program {
  size_t count;
  int precision;
  int given; // None of the caller's buffers is used from this one on.
  bool planar; // Whether any of them is.
  // What its jobs were last given, and what they then need: no copies until that has been worked out.
  struct scalars scalars;
  struct needs needs;
  struct reach reach[BUFFERS];
  // Where each temporary buffer starts among them, and then where they all end.
  int64_t temporaries[TEMPORARIES + 1];
  // Where in a step's record each operand has the distance to its imaginary parts.
  int imag_slots[OPERANDS];
  struct step steps[];
};

struct array {
  char *data;
  size_t bytes;
};

// One of the caller's buffers. `im` matters only if it is planar.
struct storage {
  struct array re, im;
};

static inline const struct kernel_set *set_of(const struct job *job) { return &kernel_sets[(int)job->set]; }

// Far more than memory holds, and far less than a double counts exactly.
#define FARTHEST 0x1p48

static inline bool is_whole(double value, double min, double max) {
  return value >= min && value <= max && value == (double)(int64_t)value;
}

// In doubles, which cannot overflow here and are exact for anything that fits in memory.
struct interval {
  double low, high;
};

static inline void stretch(struct interval *interval, double distance) {
  *(distance < 0 ? &interval->low : &interval->high) += distance;
}

// Widens `reach` to some scalars. A buffer must be used in one way throughout.
bool include(struct reach *reach, struct interval scalars, int width, bool planar);

// Makes `program`, which has room for a step, one call of a declared kernel.
enum status program_of_record(struct program *program, const double record[RECORD_LENGTH], unsigned cpu);

// Copies and checks the scalars in each temporary buffer, as doubles, followed by steps. Release the result with free().
enum status program_create(const void *given, size_t bytes, unsigned cpu, struct program **result);

// Checks the arrays, gives the jobs their scalars and the distances between planes, and says where each buffer starts.
// Without `overlap_checked`, arrays are refused when C's range of addresses meets another's.
enum status program_bind(struct program *program, const struct storage storage[GIVEN], const struct numbers *numbers,
                         char *starts[GIVEN]);
