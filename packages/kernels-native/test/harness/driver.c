// Runs recorded calls through the addon's C without Node, and prints what became of each. `driver.ts` writes them.
//   driver FILE guard    Operands and workspaces end at a guard page, then start at one.
//   driver FILE start    They only start at one. qemu faults on the lanes that an x86 masked load leaves out.
//   driver FILE short N  The same, but operand N lacks its last real: this must crash.
//   driver FILE pool     Several callers run every call at once, and come and go as workers do.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cpu.h"
#include "guard.h"
#include "sets.h"

// execute.c gets a table of sets whose `run` can be replaced, and the workspace functions below.
static struct kernel_set *watched_sets;
#define kernel_sets watched_sets
#include "execute.c"

// Features that this build spells in other instructions.
#ifndef EMULATED
#define EMULATED 0
#endif
#undef kernel_sets

#ifdef POISON
#include <sanitizer/asan_interface.h>
#else
#define __asan_poison_memory_region(start, bytes)
#define __asan_unpoison_memory_region(start, bytes)
#endif

enum { CALLERS = 3, ARRAYS = 2 * GIVEN };
// Valid jobs can ask for any amount of time and address space.
static const double MOST_STEPS = 3e7;
static const size_t MOST_BYTES = (size_t)1 << 31;

static bool contending, at_end, starts_only;
static int shortened = -1;

static void require(bool holds, const char *otherwise) {
  if (holds) return;
  fprintf(stderr, "driver: %s\n", otherwise);
  abort();
}

struct block {
  char *pages, *data;
  size_t bytes;
};

static size_t room_for(size_t bytes) { return whole_pages(bytes + (starts_only ? 64 : 0)); }

// Exactly `bytes`, against one guard page. AddressSanitizer watches the slack on the other side.
static struct block place(size_t bytes) {
  size_t slack = room_for(bytes) - bytes;
  char *pages = guard_map(bytes + slack);
  require(pages, "no address space");
  __asan_poison_memory_region(at_end ? pages : pages + bytes, slack);
  return (struct block){pages, at_end ? pages + slack : pages, bytes};
}

static void discard(struct block block) {
  if (!block.pages) return;
  __asan_unpoison_memory_region(block.data == block.pages ? block.data + block.bytes : block.pages,
                                room_for(block.bytes) - block.bytes);
  guard_unmap(block.pages, room_for(block.bytes));
}

// What execute() last reserved, when there is one caller.
static size_t reserved;
static struct scratch *watched_scratch;

bool workspace_reserve(struct workspace *workspace, size_t bytes, enum purpose purpose UNUSED) {
  if (bytes > MOST_BYTES) return false;
  if (!contending && workspace == &watched_scratch->kernels) reserved = bytes;
  char *pages = guard_map(whole_pages(bytes));
  if (pages) *workspace = (struct workspace){pages + (at_end ? whole_pages(bytes) - bytes : 0), bytes, pages};
  return pages;
}

void workspace_release(struct workspace *workspace) {
  if (workspace->allocation) guard_unmap(workspace->allocation, whole_pages(workspace->bytes));
  *workspace = (struct workspace){0};
}

// Gives a task the workspace that it asks for and not a byte more, having checked that its thread's was as large.
static int64_t run_guarded(const struct job *job, void *const arrays[4], void *own) {
  const struct kernel_set *set = &kernel_sets[(int)job->set];
  size_t bytes = (size_t)(set->workspace(job) * set->precision);
  require(bytes <= reserved, "a task needs more than was reserved");
  require(!bytes || (char *)own + bytes <= watched_scratch->kernels.start + reserved, "a task needs more than its thread's");
  struct block work = place(bytes);
  int64_t driver = set->run(job, arrays, work.data);
  discard(work);
  return driver;
}

// `given` are the arrays in run's order, and `wanted` are C's afterwards. Any of them may be empty.
struct call {
  struct array program, numbers, given[ARRAYS], wanted[2];
};

static bool too_large(const struct program *program) {
  double steps = 0, iterations = 1;
  for (const struct step *step = program->steps; step < program->steps + program->count; step++) {
    const struct job *job = &step->job;
    if (step->body > 0) iterations *= step->iterations;
    else steps += iterations * (job->m + 8) * (job->n + 8) * (job->k + 8) * job->batchSize;
  }
  for (int i = 0; i < GIVEN; i++) {
    if ((size_t)(program->reach[i].end - program->reach[i].start) > MOST_BYTES) return true;
    // The array would have to start before address 0.
    if (llabs(program->reach[i].start) > 1LL << 40) return true;
  }
  return steps > MOST_STEPS;
}

// Only the bytes that the program claims to reach exist, and only C's can be written.
static const char *run_on_arrays(struct program *program, const struct call *call) {
  struct block blocks[ARRAYS] = {0};
  struct storage storage[GIVEN] = {0};
  struct numbers numbers = {.scalars.alpha_re = 1};
  if (call->numbers.bytes > 0) memcpy(&numbers, call->numbers.data, sizeof numbers);
  // Where the reach starts in each array that was given.
  int64_t first[GIVEN];
  for (int i = 0; i < GIVEN; i++) {
    struct reach reach = program->reach[i];
    first[i] = (int64_t)numbers.offsets[i] * reach.width + reach.start;
    numbers.offsets[i] = reach.used ? (double)(-reach.start / reach.width) : 0;
  }
  for (int i = 0; i < ARRAYS; i++) {
    int operand = i % GIVEN;
    struct reach reach = program->reach[operand];
    if (!reach.used || (i >= GIVEN && !reach.planar)) continue;
    size_t bytes = (size_t)(reach.end - reach.start);
    blocks[i] = place(bytes - (size_t)((operand == shortened) * reach.width));
    if (call->given[i].bytes > 0) {
      require(first[operand] >= 0 && call->given[i].bytes >= (size_t)first[operand] + bytes, "the program reaches past its array");
      memcpy(blocks[i].data, call->given[i].data + first[operand], blocks[i].bytes);
    }
    if (operand != OPERAND_C) mprotect(blocks[i].pages, whole_pages(blocks[i].bytes), PROT_READ);
    *(i < GIVEN ? &storage[operand].re : &storage[operand].im) = (struct array){blocks[i].data, bytes};
  }

  struct scratch scratch = {0};
  char *starts[GIVEN];
  unsigned drivers = 0;
  if (!contending) watched_scratch = &scratch;
  require(program_bind(program, storage, &numbers, starts) == STATUS_DONE, "the arrays were refused");
  const char *outcome = execute(program, starts, &scratch, &drivers) == STATUS_DONE ? "ran" : "large";
  for (int part = 0; part < 2; part++) {
    struct block c = blocks[part * GIVEN + OPERAND_C];
    if (call->wanted[part].bytes == 0) continue;
    require(memcmp(c.data, call->wanted[part].data + first[OPERAND_C], c.bytes) == 0, "C differs");
  }
  scratch_release(&scratch);
  for (int i = 0; i < ARRAYS; i++) discard(blocks[i]);
  return outcome;
}

static const char *run_call(const struct call *call) {
  struct program *program;
  if (program_create(call->program.data, call->program.bytes, cpu_features() | EMULATED, &program) != STATUS_DONE) return "refused";
  const char *outcome = call->given[OPERAND_C].bytes == 0 && too_large(program) ? "large" : run_on_arrays(program, call);
  free(program);
  return outcome;
}

// An array in the file is its length in bytes, as a double, and then its contents.
static bool read_array(FILE *file, struct array *array) {
  double bytes;
  if (fread(&bytes, sizeof bytes, 1, file) != 1) return false;
  *array = (struct array){realloc(array->data, (size_t)bytes + 1), (size_t)bytes};
  return fread(array->data, 1, array->bytes, file) == array->bytes;
}

static void *run_file(void *path) {
  FILE *file = fopen(path, "rb");
  require(file, "cannot open the calls");
  struct call call = {0};
  while (read_array(file, &call.program)) {
    read_array(file, &call.numbers);
    for (int i = 0; i < ARRAYS; i++) read_array(file, &call.given[i]);
    for (int i = 0; i < 2; i++) read_array(file, &call.wanted[i]);
    if (contending) pool_hold();
    const char *outcome = run_call(&call);
    if (contending) {
      pool_let_go();
    } else if (at_end) {
      at_end = false;
      run_call(&call);
      at_end = true;
    }
    puts(outcome);
    fflush(stdout);
  }
  fclose(file);
  return NULL;
}

int main(int count, char **args) {
  require(count >= 3, "usage: driver FILE guard | start | short N | pool");
  if (cpu_features() & CPU_AMX) cpu_permit_amx();
  contending = strcmp(args[2], "pool") == 0;
  starts_only = strcmp(args[2], "start") == 0;
  at_end = !starts_only;
  if (count > 3) shortened = atoi(args[3]);
  watched_sets = calloc((size_t)set_count, sizeof *watched_sets);
  for (int i = 0; i < set_count; i++) {
    watched_sets[i] = kernel_sets[i];
    if (!contending) watched_sets[i].run = run_guarded;
  }
  pthread_t callers[CALLERS];
  int started = 0;
  while (contending && started < CALLERS - 1 && pthread_create(&callers[started], NULL, run_file, args[1]) == 0) started++;
  run_file(args[1]);
  while (started > 0) pthread_join(callers[--started], NULL);
}
