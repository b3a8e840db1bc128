#pragma once
#include "program.h"
#include "workspace.h"

// The memory that programs work in, kept from one to the next. Starts as all zeros.
struct scratch {
  struct workspace kernels, temporaries;
};

void scratch_release(struct scratch *scratch);

// Runs a program on the buffers that program_bind gave, and adds to `flags` those that its kernels gave.
// It fails, for lack of memory, before writing to C. It stops after a step that gives NOT_FINITE_FLAG.
// The temporary buffers keep their contents, for a product that runs as several programs.
enum status execute(struct program *program, char *starts[GIVEN], struct scratch *scratch, unsigned *flags);
