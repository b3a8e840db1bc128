#include "tasks.h"

// One of the three dimensions that tasks divide.
struct axis {
  int64_t length, step;
};

static int64_t pieces(struct axis axis) { return (axis.length + axis.step - 1) / axis.step; }

static void axes_of(const struct job *job, struct axis axes[3]) {
  axes[0] = (struct axis){(int64_t)job->m, (int64_t)job->taskRowTiles * set_of(job)->mr};
  axes[1] = (struct axis){(int64_t)job->n, (int64_t)job->taskColTiles * set_of(job)->nr};
  axes[2] = (struct axis){(int64_t)job->batchSize, (int64_t)job->taskBatchSize};
}

int64_t count_tasks(const struct job *job) {
  if (set_of(job)->check) return (int64_t)((const double *)job)[RECORD_END_CHUNK];
  struct axis axes[3];
  axes_of(job, axes);
  double tasks = (double)pieces(axes[0]) * (double)pieces(axes[1]) * (double)pieces(axes[2]);
  return (int64_t)(tasks < 0x1p53 ? tasks : 0x1p53);
}

struct job join_tasks(const struct job *job, int64_t first, int64_t *count) {
  struct job part = *job;
  if (set_of(job)->check) {
    ((double *)&part)[RECORD_FIRST_CHUNK] = (double)first;
    ((double *)&part)[RECORD_END_CHUNK] = (double)(first + *count);
    return part;
  }
  const struct kernel_set *set = set_of(job);
  *count = select_tasks(job, &part, set->mr, set->nr, set->micropanels[0].width, set->micropanels[1].width, first, *count);
  return part;
}

// A task's size can change the driver that runs it, so each corner of the grid of tasks is asked what it needs. So is the
// whole job, since joined tasks are like that.
int64_t task_workspace(const struct job *job) {
  if (set_of(job)->check) return set_of(job)->workspace(job);
  struct axis axes[3];
  axes_of(job, axes);
  struct job part = *job;
  int64_t scalars = set_of(job)->workspace(job);
  for (int corner = 0; corner < 8; corner++) {
    double *length[3] = {&part.m, &part.n, &part.batchSize};
    for (int i = 0; i < 3; i++) {
      int64_t first = (corner >> i & 1) * (pieces(axes[i]) - 1) * axes[i].step;
      *length[i] = (double)min_int(axes[i].step, axes[i].length - first);
    }
    scalars = max_int(scalars, set_of(job)->workspace(&part));
  }
  return scalars;
}
