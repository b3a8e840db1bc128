// Cuts a job into tasks. A task is a rectangle of C in some of the batch's items, over the whole depth; or one
// chunk of a declared kernel.
#pragma once
#include "program.h"

int64_t count_tasks(const struct job *job);
// One job for the tasks from `first` on: as many as make a box, up to `count`, which it sets to their number.
struct job join_tasks(const struct job *job, int64_t first, int64_t *count);
// Reals of workspace that are enough for any one task.
int64_t task_workspace(const struct job *job);
