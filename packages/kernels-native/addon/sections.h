// Sections, as in OpenMP: lists of calls that threads take whole, in order, as they become free.
#pragma once
#include "execute.h"

// Starts as all zeros. Its calls hold no address until they run.
struct sections {
  struct section *list;
  size_t count;
};

// Later calls go into a new section.
enum status sections_open(struct sections *sections);
// Adds a copy of a call to the last section.
enum status sections_add(struct sections *sections, const struct program *program, const struct numbers *numbers);
// Runs them with `memory` as every buffer, once all their calls are found to stay inside it. Each thread has a `scratch`.
enum status sections_run(struct sections *sections, struct array memory, struct scratch scratch[], int threads);
void sections_clear(struct sections *sections);
