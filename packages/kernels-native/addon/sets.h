// The tables that the generator writes into sets.c.
#pragma once
#include "job.h"

// A product's `arrays` are A, B, C and the bias.
// It returns flags: for a product, the bit of the driver that ran. A declared kernel reads `job` as its own record.
typedef int64_t run_function(const struct job *job, void *const arrays[4], void *work);
typedef int64_t workspace_function(const struct job *job);

// Another of a product's flags: it met an Inf or NaN that its method cannot take.
enum { NOT_FINITE_FLAG = 1 << 30 };

struct check;

// A unit: the products of one type and method, or a library of declared kernels for one type.
struct kernel_set {
  run_function *run; // NULL if the set is for another architecture, or is not native
  workspace_function *workspace;
  unsigned features;
  int precision, parts, mr, nr;
  unsigned storages[4]; // For A, B, C and the bias, a bit for each that it may have unless it is packed.
  struct micropanel_layout micropanels[2]; // of A and of B
  void (*check)(struct check *check, int kernel); // NULL for products
};

// A backend, or one of its extensions.
struct backend {
  const char *name;
  unsigned features;
};

// The whole numbers that `length` fields of a job, from `slot` on, may hold.
struct field_range {
  int slot, length;
  double min, max;
};

// In the generated task-splitting.c. Narrows `part`, a copy of `job`, to the largest box of at most `count` tasks from
// `first` on, and returns its task count.
int64_t select_tasks(const struct job *job, struct job *part, int mr, int nr, int width_a, int width_b, int64_t first,
                     int64_t count);

extern const char fingerprint[];
extern const int set_count;
extern const struct kernel_set kernel_sets[];
// These two end with an entry of zeros.
extern const struct backend backends[];
extern const struct field_range field_ranges[];
