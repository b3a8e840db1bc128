// Admits a program: every field in range, and a bound on every address that any turn of its loops can touch.
#include <stdlib.h>
#include <string.h>

#include "declared.h"

// A loop for each axis of the highest rank, in each of a few layers.
enum { DEEPEST_LOOP = 128, CACHE_LINE = 64 };

static bool fields_in_range(const struct job *job) {
  double fields[JOB_LENGTH];
  memcpy(fields, job, sizeof fields);
  for (const struct field_range *range = field_ranges; range->length > 0; range++) {
    for (int i = 0; i < range->length; i++) {
      if (!is_whole(fields[range->slot + i], range->min, range->max)) return false;
    }
  }
  return true;
}

bool include(struct reach *reach, struct interval scalars, int width, bool planar) {
  if (!(scalars.low >= -2 * FARTHEST && scalars.high <= 2 * FARTHEST)) return false;
  if (reach->used && (reach->planar != planar || reach->width != width)) return false;
  int64_t start = (int64_t)scalars.low * width, end = ((int64_t)scalars.high + 1) * width;
  if (!reach->used) *reach = (struct reach){start, end, true, planar, width};
  reach->start = min_int(reach->start, start);
  reach->end = max_int(reach->end, end);
  return true;
}

static bool runs_on(const struct kernel_set *set, unsigned cpu) { return set->run && !(set->features & ~cpu); }

// What a job does with one operand.
struct use {
  const struct operand *operand;
  double rows, cols;
  const struct micropanel_layout *micropanel; // If it may be packed.
};

// Widens `reach` to all that a job can touch of one operand, in a buffer that loops have `moved` this far.
static bool widen(struct reach *reach, bool temporary, struct interval moved, const struct job *job, struct use use) {
  const struct kernel_set *set = set_of(job);
  const struct operand *operand = use.operand;
  int width = operand->storage != 0 ? (int[])STORAGE_BYTES[(int)operand->storage] : set->precision;
  // The planes of a temporary buffer are where the job says.
  bool planar = operand->planar != 0 && !temporary;
  struct interval scalars = {0, 0};
  for (int i = 0; i < operand->summands; i++) {
    if (operand->summandOffsets[i] < scalars.low) scalars.low = operand->summandOffsets[i];
    if (operand->summandOffsets[i] > scalars.high) scalars.high = operand->summandOffsets[i];
  }
  if (!operand->packed) {
    stretch(&scalars, (use.rows - 1) * operand->rowStride);
    stretch(&scalars, (use.cols - 1) * operand->columnStride);
    if ((set->parts == 2 || operand->planar != 0) && !planar) stretch(&scalars, operand->imagOffset);
  } else if (use.micropanel) {
    stretch(&scalars, (double)(((int64_t)use.rows - 1) / use.micropanel->width) * operand->micropanelStride);
    stretch(&scalars, (double)(((int64_t)use.cols - 1) / use.micropanel->group + 1) * use.micropanel->scalarCount + use.micropanel->padding - 1);
  } else {
    return false;
  }
  stretch(&scalars, (job->batchSize - 1) * operand->batchStride);

  struct interval all = {operand->offset + scalars.low + moved.low, operand->offset + scalars.high + moved.high};
  return scalars.low + moved.low >= -FARTHEST && scalars.high + moved.high <= FARTHEST && include(reach, all, width, planar);
}

// Which operands a job touches. Those that it does not have no `operand`.
static void find_uses(const struct job *job, struct use uses[OPERANDS]) {
  const struct micropanel_layout *micropanels = set_of(job)->micropanels;
  bool packs = job->driver == DRIVER_PACK;
  struct use a = {&job->a, job->m, job->k, &micropanels[0]}, b = {&job->b, job->n, job->k, &micropanels[1]}, none = {0};
  uses[OPERAND_A] = job->k > 0 && (!packs || job->packA) ? a : none;
  uses[OPERAND_B] = job->k > 0 && (!packs || !job->packA) ? b : none;
  uses[OPERAND_C] = packs ? (job->packA ? a : b) : (struct use){.rows = job->m, .cols = job->n};
  uses[OPERAND_C].operand = &job->c;
  uses[OPERAND_BIAS] = job->biasMode ? (struct use){&job->bias, job->m, job->n, NULL} : none;
}

static bool admit_job(struct program *program, struct step *step, const struct interval moved[BUFFERS], unsigned cpu) {
  const struct job *job = &step->job;
  if (!fields_in_range(job) || job->set >= set_count || job->workspace != 0) return false;
  const struct kernel_set *set = set_of(job);
  if (!runs_on(set, cpu) || set->check || (program->precision && program->precision != set->precision)) return false;
  if (job->driver == DRIVER_PACK && (!job->c.packed || job->k == 0 || (job->packA ? job->n : job->m) != 1)) return false;
  program->precision = set->precision;
  step->threads = job->threads;

  struct use uses[OPERANDS];
  find_uses(job, uses);
  for (int i = 0; i < OPERANDS; i++) {
    if (!uses[i].operand) step->buffers[i] = -1;
    else if (!is_whole(step->buffers[i], 0, BUFFERS - 1)) return false;
    else if (!((uses[i].operand->packed ? 1 : set->storages[i]) >> (int)uses[i].operand->storage & 1)) return false;
    int buffer = (int)step->buffers[i];
    if (buffer >= 0 && !widen(&program->reach[buffer], buffer >= GIVEN, moved[buffer], job, uses[i])) return false;
  }
  // Of the caller's buffers, only C may be written.
  return step->buffers[OPERAND_C] == OPERAND_C || step->buffers[OPERAND_C] >= GIVEN;
}

static bool admit(struct program *program, struct step *step, struct step *end, const struct interval moved[BUFFERS],
                  int depth, unsigned cpu) {
  for (; step < end; step += 1 + (size_t)step->body) {
    if (!is_whole(step->body, 0, (double)(end - step - 1))) return false;
    if (step->body == 0) {
      if (!admit_job(program, step, moved, cpu)) return false;
      continue;
    }
    if (depth == DEEPEST_LOOP || !is_whole(step->iterations, 1, INT32_MAX) || !is_whole(step->threads, 1, MAX_THREADS)) return false;
    struct interval further[BUFFERS];
    for (int buffer = 0; buffer < BUFFERS; buffer++) {
      if (!is_whole(step->advance[buffer], -FARTHEST, FARTHEST)) return false;
      further[buffer] = moved[buffer];
      stretch(&further[buffer], (step->iterations - 1) * step->advance[buffer]);
    }
    if (!admit(program, step + 1, step + 1 + (size_t)step->body, further, depth + 1, cpu)) return false;
  }
  return true;
}

static bool lay_out_temporaries(struct program *program, const double scalars[TEMPORARIES]) {
  for (int i = 0; i < TEMPORARIES; i++) {
    if (!is_whole(scalars[i], 0, INT32_MAX)) return false;
    struct reach reach = program->reach[GIVEN + i];
    int64_t bytes = (int64_t)scalars[i] * program->precision;
    if (reach.start < 0 || reach.end > bytes) return false;
    program->temporaries[i + 1] = program->temporaries[i] + (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
  }
  return true;
}

static void note_buffers(struct program *program) {
  program->given = 0;
  program->planar = false;
  for (int i = 0; i < GIVEN; i++) {
    if (program->reach[i].used) program->given = i + 1;
    program->planar |= program->reach[i].planar;
  }
}

enum status program_create(const void *given, size_t bytes, unsigned cpu, struct program **result) {
  double temporaries[TEMPORARIES];
  if (bytes <= sizeof temporaries || (bytes -= sizeof temporaries) % sizeof(struct step) != 0) return STATUS_BAD_JOB;
  struct program *program = malloc(sizeof *program + bytes);
  if (!program) return STATUS_NO_MEMORY;
  *program = (struct program){.count = bytes / sizeof(struct step)};
  for (int i = 0; i < OPERANDS; i++) {
    size_t imag = offsetof(struct job, a) + i * sizeof(struct operand) + offsetof(struct operand, imagOffset);
    program->imag_slots[i] = (int)(imag / sizeof(double));
  }
  // Only the copy is checked and run: the original may be shared memory that another thread is changing.
  memcpy(temporaries, given, sizeof temporaries);
  memcpy(program->steps, (const char *)given + sizeof temporaries, bytes);
  const struct interval unmoved[BUFFERS] = {0};
  if (admit(program, program->steps, program->steps + program->count, unmoved, 0, cpu) &&
      lay_out_temporaries(program, temporaries)) {
    note_buffers(program);
    *result = program;
    return STATUS_DONE;
  }
  free(program);
  return STATUS_BAD_JOB;
}

// All that it does not set is as a program of zeros has it.
enum status program_of_record(struct program *program, const double given[RECORD_LENGTH], unsigned cpu) {
  struct step *step = program->steps;
  double *record = memcpy(&step->job, given, RECORD_LENGTH * sizeof *given);
  if (!is_whole(record[RECORD_UNIT], 0, set_count - 1) || !is_whole(record[RECORD_KERNEL], 0, INT32_MAX)) return STATUS_BAD_JOB;
  const struct kernel_set *unit = set_of(&step->job);
  if (!runs_on(unit, cpu) || !unit->check) return STATUS_BAD_JOB;
  program->count = 1;
  program->needs.copies = 0;
  step->threads = 1;
  for (int i = 0; i < OPERANDS; i++) {
    program->reach[i].used = program->reach[i].planar = false;
    step->buffers[i] = i == 0 ? 0 : -1;
  }
  struct check check = {unit, program, record, false, 0};
  unit->check(&check, (int)record[RECORD_KERNEL]);
  record[RECORD_THREADS] = step->threads;
  record[RECORD_FIRST_CHUNK] = 0;
  record[RECORD_END_CHUNK] = CHUNKS_PER_THREAD * step->threads;
  struct interval workspace = {0, check.end + OVERRUN / unit->precision - 1};
  if (check.refused || !include(&program->reach[0], workspace, unit->precision, false)) return STATUS_BAD_JOB;
  note_buffers(program);
  return STATUS_DONE;
}
