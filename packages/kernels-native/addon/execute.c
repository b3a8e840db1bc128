// Runs a program's steps in order, sharing a job's tasks or a loop's iterations with the pool where the step says so.
#include "execute.h"

#include <stdatomic.h>
#include <string.h>

#include "float_mode.h"
#include "pool.h"
#include "tasks.h"

// Threads' workspaces are this far apart at least, so that no prefetcher pulls one thread's micropanels towards another.
static const int64_t THREAD_ALIGNMENT = 4096;

static int64_t per_thread(int64_t bytes) { return (bytes + THREAD_ALIGNMENT - 1) / THREAD_ALIGNMENT * THREAD_ALIGNMENT; }
static const struct step *after(const struct step *step) { return step + 1 + (size_t)step->body; }

// Inside a loop that threads share, each runs its steps `alone`.
static struct needs needs_of(const struct step *step, const struct step *end, bool alone) {
  struct needs most = {0, 1};
  for (; step < end; step = after(step)) {
    const struct job *job = &step->job;
    int64_t threads = alone ? 1 : (int64_t)step->threads;
    struct needs own = {0, 1};
    if (step->body > 0) own = needs_of(step + 1, after(step), alone || threads > 1);
    else own.bytes = (threads > 1 ? task_workspace(job) : set_of(job)->workspace(job)) * set_of(job)->precision;
    if (threads > 1) own = (struct needs){per_thread(own.bytes) * threads, step->body > 0 ? threads : 1};
    most = (struct needs){max_int(most.bytes, own.bytes), max_int(most.copies, own.copies)};
  }
  return most;
}

// Where one thread is.
struct place {
  const struct program *program;
  int buffers; // How many have a start.
  char *starts[BUFFERS];
  char *work;
  bool alone;
  unsigned *flags;
};

// A step that threads share.
struct offer {
  const struct step *step;
  const struct place *place;
  int64_t thread_bytes, tasks;
  // A thread takes this fraction of the tasks that are left.
  int64_t parts;
  _Atomic int64_t next;
  _Atomic unsigned flags;
};

// Kernels compute addresses in arrays that a job does not use, and C forbids arithmetic on a null pointer.
static _Alignas(double) char unused;

static inline unsigned run_job(const struct job *job, const struct step *step, const struct place *place, char *work) {
  void *arrays[OPERANDS];
  for (int i = 0; i < OPERANDS; i++) {
    int buffer = (int)step->buffers[i];
    arrays[i] = buffer < 0 ? &unused : place->starts[buffer];
  }
  return (unsigned)set_of(job)->run(job, arrays, work);
}

static unsigned run_tasks(const struct offer *offer, int64_t first, int64_t end, int thread) {
  unsigned flags = 0;
  const struct job *job = &offer->step->job;
  for (int64_t count; first < end; first += count) {
    count = end - first;
    struct job part = join_tasks(job, first, &count);
    if (set_of(job)->workspace(&part) * set_of(job)->precision > offer->thread_bytes) {
      count = 1;
      part = join_tasks(job, first, &count);
    }
    flags |= run_job(&part, offer->step, offer->place, offer->place->work + thread * offer->thread_bytes);
  }
  return flags;
}

static void run_steps(const struct step *step, const struct step *end, const struct place *place);

static void run_iterations(const struct step *loop, const struct place *from, int64_t first, int64_t end) {
  struct place place = *from;
  for (int64_t turn = first; turn < end; turn++) {
    for (int buffer = 0; buffer < place.buffers; buffer++) {
      uintptr_t bytes = (uintptr_t)(int64_t)loop->advance[buffer] * (uintptr_t)(turn * place.program->reach[buffer].width);
      place.starts[buffer] = (char *)((uintptr_t)from->starts[buffer] + bytes);
    }
    run_steps(loop + 1, after(loop), &place);
  }
}

static unsigned run_some_turns(const struct offer *offer, int64_t first, int64_t end, int thread) {
  struct place own = *offer->place;
  unsigned flags = 0;
  for (int buffer = GIVEN; buffer < own.buffers; buffer++) {
    own.starts[buffer] += thread * per_thread(own.program->temporaries[TEMPORARIES]);
  }
  own.work += thread * offer->thread_bytes;
  own.alone = true;
  own.flags = &flags;
  run_iterations(offer->step, &own, first, end);
  return flags;
}

// Runs of tasks start long, which is efficient, and end short, so that no thread is left with much to finish alone.
static void take_runs(void *context, int64_t index UNUSED, int thread) {
  struct offer *offer = context;
  for (int64_t first = offer->next; first < offer->tasks;) {
    int64_t end = first + max_int(1, (offer->tasks - first) / offer->parts);
    if (!atomic_compare_exchange_weak(&offer->next, &first, end)) continue;
    offer->flags |= (offer->step->body > 0 ? run_some_turns : run_tasks)(offer, first, end, thread);
    first = offer->next;
  }
}

static void share(const struct step *step, const struct place *place, int threads) {
  int64_t tasks = step->body > 0 ? (int64_t)step->iterations : count_tasks(&step->job);
  // A core at a third of another's speed still finishes its first run in time. A task of a triangle, or a chunk, can be twice the mean.
  int64_t parts = (step->body == 0 && (set_of(&step->job)->check || step->job.triangle != 0) ? 4 : 2) * threads;
  struct offer offer = {step, place, needs_of(step, after(step), false).bytes / threads, tasks, parts, 0, 0};
  pool_run(take_runs, &offer, threads, threads);
  *place->flags |= offer.flags;
}

static void run_steps(const struct step *step, const struct step *end, const struct place *place) {
  for (; step < end && !(*place->flags & NOT_FINITE_FLAG); step = after(step)) {
    if (step->threads > 1 && !place->alone) share(step, place, (int)step->threads);
    else if (step->body > 0) run_iterations(step, place, 0, (int64_t)step->iterations);
    else *place->flags |= run_job(&step->job, step, place, place->work);
  }
}

static bool reserve(struct workspace *workspace, int64_t bytes) {
  return (size_t)bytes <= workspace->bytes || workspace_reserve(workspace, (size_t)bytes, FOR_KERNELS);
}

void scratch_release(struct scratch *scratch) {
  workspace_release(&scratch->kernels);
  workspace_release(&scratch->temporaries);
}

static enum status run_program(struct program *program, char *starts[], struct scratch *scratch, unsigned *flags) {
  const struct step *end = program->steps + program->count;
  if (program->needs.copies == 0) program->needs = needs_of(program->steps, end, false);
  struct needs needs = program->needs;
  int64_t temporaries = program->temporaries[TEMPORARIES];
  if (needs.copies > 1) temporaries = per_thread(temporaries) * needs.copies;
  if (!reserve(&scratch->kernels, needs.bytes) || !reserve(&scratch->temporaries, temporaries)) {
    // The half that was granted may be the last memory that the process has.
    scratch_release(scratch);
    return STATUS_NO_MEMORY;
  }

  struct place place;
  place.program = program;
  place.work = needs.bytes > 0 ? scratch->kernels.start : &unused;
  place.alone = false;
  place.flags = flags;
  place.buffers = temporaries > 0 ? BUFFERS : GIVEN;
  for (int i = 0; i < GIVEN; i++) place.starts[i] = starts[i];
  for (int i = GIVEN; i < place.buffers; i++) place.starts[i] = scratch->temporaries.start + program->temporaries[i - GIVEN];
  run_steps(program->steps, end, &place);
  // A declared kernel, which is a program's only step, gives flags of its own.
  return *flags & NOT_FINITE_FLAG && !set_of(&end[-1].job)->check ? STATUS_NOT_FINITE : STATUS_DONE;
}

enum status execute(struct program *program, char *starts[GIVEN], struct scratch *scratch, unsigned *flags) {
  uint64_t mode = enter_default_float_mode();
  enum status status = run_program(program, starts, scratch, flags);
  leave_default_float_mode(mode);
  workspace_trim(&scratch->kernels);
  return status;
}
