#include "pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "float_mode.h"
#include "job.h"

// Some tens of microseconds: about what a sleep and a wake-up cost, and enough to bridge back-to-back products.
enum { SPINS = 4000 };
enum { STACK_BYTES = 1 << 20 };

// Held for a whole pool_run. It guards `workers` and `started`.
static pthread_mutex_t owner = PTHREAD_MUTEX_INITIALIZER;
static pthread_t workers[MAX_THREADS];
static int started;

// Apart from `owner`, so that an environment that starts or ends does not wait for another's product.
static pthread_mutex_t holding = PTHREAD_MUTEX_INITIALIZER;
static int holders;

// The work on offer. A worker reads it only while it holds a thread index, and the owner waits for all that do.
static struct {
  task_function *function;
  void *context;
  int64_t tasks;
} offer;
static _Atomic int64_t next_task;
static atomic_int unclaimed, unfinished;
static atomic_bool stopping;

static pthread_mutex_t sleep_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t work_offered = PTHREAD_COND_INITIALIZER, work_finished = PTHREAD_COND_INITIALIZER;

static void relax(void) {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#endif
}

static void wait_until(bool (*ready)(void), pthread_cond_t *change) {
  for (int spin = 0; spin < SPINS; spin++) {
    if (ready()) return;
    relax();
  }
  pthread_mutex_lock(&sleep_lock);
  while (!ready()) pthread_cond_wait(change, &sleep_lock);
  pthread_mutex_unlock(&sleep_lock);
}

static void wake(pthread_cond_t *change, int sleepers) {
  pthread_mutex_lock(&sleep_lock);
  while (sleepers-- > 0) pthread_cond_signal(change);
  pthread_mutex_unlock(&sleep_lock);
}

static bool wanted(void) { return unclaimed > 0 || stopping; }
static bool finished(void) { return unfinished == 0; }

static void take_tasks(int thread) {
  for (int64_t task; (task = next_task++) < offer.tasks;) offer.function(offer.context, task, thread);
}

static void *work(void *unused UNUSED) {
  // A thread inherits the mode of the one that started it.
  enter_default_float_mode();
  while (!stopping) {
    wait_until(wanted, &work_offered);
    int thread = unclaimed;
    if (thread == 0 || !atomic_compare_exchange_strong(&unclaimed, &thread, thread - 1)) continue;
    take_tasks(thread);
    if (--unfinished == 0) wake(&work_finished, 1);
  }
  return NULL;
}

static void start_workers(int count) {
  pthread_attr_t attributes;
  if (started >= count || pthread_attr_init(&attributes) != 0) return;
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  while (started < count && pthread_create(&workers[started], &attributes, work, NULL) == 0) started++;
  pthread_attr_destroy(&attributes);
}

void pool_run(task_function *function, void *context, int64_t tasks, int threads) {
  if (threads < 2 || pthread_mutex_trylock(&owner) != 0) {
    for (int64_t task = 0; task < tasks; task++) function(context, task, 0);
    return;
  }
  start_workers(threads - 1);
  int workers_wanted = (int)min_int(threads - 1, started);
  offer.function = function;
  offer.context = context;
  offer.tasks = tasks;
  next_task = 0;
  unfinished = workers_wanted;
  unclaimed = workers_wanted;
  wake(&work_offered, workers_wanted);

  take_tasks(0);
  // A worker that has not woken yet is not waited for.
  unfinished -= atomic_exchange(&unclaimed, 0);
  wait_until(finished, &work_finished);
  pthread_mutex_unlock(&owner);
}

void pool_hold(void) {
  pthread_mutex_lock(&holding);
  holders++;
  pthread_mutex_unlock(&holding);
}

void pool_let_go(void) {
  pthread_mutex_lock(&holding);
  if (--holders == 0) {
    pthread_mutex_lock(&owner);
    stopping = true;
    wake(&work_offered, started);
    while (started > 0) pthread_join(workers[--started], NULL);
    stopping = false;
    pthread_mutex_unlock(&owner);
  }
  pthread_mutex_unlock(&holding);
}
