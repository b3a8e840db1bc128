#include "sections.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "pool.h"

struct call {
  struct call *next;
  struct program *program;
  struct numbers numbers;
  char *starts[GIVEN];
};

struct section {
  struct call *first, *last;
};

enum status sections_open(struct sections *sections) {
  struct section *list = realloc(sections->list, (sections->count + 1) * sizeof *list);
  if (!list) return STATUS_NO_MEMORY;
  list[sections->count++] = (struct section){0};
  sections->list = list;
  return STATUS_DONE;
}

enum status sections_add(struct sections *sections, const struct program *program, const struct numbers *numbers) {
  size_t bytes = sizeof *program + program->count * sizeof(struct step);
  struct call *call = malloc(sizeof *call + bytes);
  if (!call) return STATUS_NO_MEMORY;
  *call = (struct call){.program = memcpy(call + 1, program, bytes), .numbers = *numbers};
  struct section *section = &sections->list[sections->count - 1];
  *(section->last ? &section->last->next : &section->first) = call;
  section->last = call;
  return STATUS_DONE;
}

struct run {
  const struct section *list;
  struct scratch *scratch;
  _Atomic enum status status;
};

static void run_section(void *context, int64_t index, int thread) {
  struct run *run = context;
  for (struct call *call = run->list[index].first; call && run->status == STATUS_DONE; call = call->next) {
    unsigned flags = 0;
    enum status status = execute(call->program, call->starts, &run->scratch[thread], &flags);
    if (status != STATUS_DONE) run->status = status;
  }
  workspace_trim(&run->scratch[thread].temporaries);
}

enum status sections_run(struct sections *sections, struct array memory, struct scratch scratch[], int threads) {
  struct storage storage[GIVEN];
  for (int i = 0; i < GIVEN; i++) storage[i] = (struct storage){.re = memory};
  for (size_t index = 0; index < sections->count; index++) {
    for (struct call *call = sections->list[index].first; call; call = call->next) {
      enum status status = program_bind(call->program, storage, &call->numbers, call->starts);
      if (status != STATUS_DONE) return status;
    }
  }
  struct run run = {sections->list, scratch, STATUS_DONE};
  pool_run(run_section, &run, (int64_t)sections->count, (int)min_int(threads, (int64_t)sections->count));
  return run.status;
}

void sections_clear(struct sections *sections) {
  for (size_t index = 0; index < sections->count; index++) {
    for (struct call *call = sections->list[index].first, *next; call; call = next) {
      next = call->next;
      free(call);
    }
  }
  free(sections->list);
  *sections = (struct sections){0};
}
