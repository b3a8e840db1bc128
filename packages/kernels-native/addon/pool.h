// The process's one pool of threads. They start when first needed, and sleep when idle.
#pragma once
#include <stdint.h>

// `thread` is below the `threads` given to pool_run, and no two tasks with the same index run at once.
typedef void task_function(void *context, int64_t task, int thread);

// Runs tasks 0 to `tasks - 1` on the calling thread and up to `threads - 1` others, and returns when all are done.
// If the pool is in use, or cannot start threads, the caller does their share.
void pool_run(task_function *function, void *context, int64_t tasks, int threads);

// Each JavaScript environment holds the pool; the last to let go joins its threads.
void pool_hold(void);
void pool_let_go(void);
