// The Node-API surface. `Addon` in the runtime's host/addon.ts describes it.
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "async.h"
#include "caches.h"
#include "cpu.h"
#include "execute.h"
#include "pool.h"
#include "sections.h"

enum { SLOTS = 4096 };

// One per JavaScript environment, since statics are shared by every worker.
struct instance {
  struct shared shared;
  napi_ref numbers;
  // While there are any, calls are added to them and not run.
  struct sections sections;
  struct program *one_call, *programs[SLOTS];
  // The first is this thread's. Only sections use the others.
  struct scratch scratch[MAX_THREADS];
};

static struct program **slot_at(struct instance *instance, double slot) {
  return slot >= 0 && slot < SLOTS ? &instance->programs[(int)slot] : NULL;
}

static napi_value prepare(napi_env env, napi_callback_info info) {
  napi_value args[2];
  size_t count = 2;
  void *data;
  double number = -1;
  if (napi_get_cb_info(env, info, &count, args, NULL, &data) != napi_ok) return status_value(env, STATUS_BAD_JOB);
  napi_get_value_double(env, args[0], &number);
  struct instance *instance = data;
  struct program **slot = slot_at(instance, number);
  if (!slot) return status_value(env, STATUS_BAD_JOB);
  struct array given = read_array(env, args[1]);
  free(*slot);
  *slot = NULL;
  return status_value(env, program_create(given.data, given.bytes, instance->shared.cpu, slot));
}

// The program that the numbers name, if it is a sound one.
static struct program *chosen_program(struct instance *instance) {
  struct numbers *numbers = instance->shared.numbers;
  if (numbers->slot >= 0) return numbers->slot < SLOTS ? instance->programs[(int)numbers->slot] : NULL;
  memset(numbers->offsets, 0, sizeof numbers->offsets);
  numbers->overlap_checked = 1;
  return program_of_record(instance->one_call, numbers->record, instance->shared.cpu) == STATUS_DONE ? instance->one_call : NULL;
}

static napi_value run(napi_env env, napi_callback_info info) {
  napi_value args[2 * GIVEN];
  size_t count = 2 * GIVEN;
  struct instance *instance;
  if (napi_get_cb_info(env, info, &count, args, NULL, (void **)&instance) != napi_ok) return status_value(env, STATUS_BAD_JOB);
  struct program *program = chosen_program(instance);
  if (!program) return status_value(env, STATUS_BAD_JOB);
  if (instance->sections.count > 0) return status_value(env, sections_add(&instance->sections, program, instance->shared.numbers));
  struct storage storage[GIVEN];
  read_storage(env, args, program, storage);
  char *starts[GIVEN];
  unsigned flags = 0;
  enum status status = program_bind(program, storage, instance->shared.numbers, starts);
  if (status == STATUS_DONE) status = execute(program, starts, instance->scratch, &flags);
  workspace_trim(&instance->scratch->temporaries);
  instance->shared.numbers->flags = flags;
  return status_value(env, status);
}

static napi_value open_section(napi_env env, napi_callback_info info) {
  struct instance *instance;
  if (napi_get_cb_info(env, info, NULL, NULL, NULL, (void **)&instance) != napi_ok) return status_value(env, STATUS_BAD_JOB);
  return status_value(env, sections_open(&instance->sections));
}

static napi_value run_sections(napi_env env, napi_callback_info info) {
  napi_value args[2];
  size_t count = 2;
  struct instance *instance;
  double threads = 0;
  if (napi_get_cb_info(env, info, &count, args, NULL, (void **)&instance) != napi_ok) return status_value(env, STATUS_BAD_JOB);
  napi_get_value_double(env, args[1], &threads);
  enum status status = STATUS_BAD_JOB;
  if (is_whole(threads, 1, MAX_THREADS)) status = sections_run(&instance->sections, read_array(env, args[0]), instance->scratch, (int)threads);
  sections_clear(&instance->sections);
  return status_value(env, status);
}

static napi_value to_cache_line(napi_env env, napi_callback_info info) {
  napi_value array, bytes = NULL;
  size_t count = 1;
  if (napi_get_cb_info(env, info, &count, &array, NULL, NULL) != napi_ok) return NULL;
  napi_create_int32(env, (int32_t)(-(uintptr_t)read_array(env, array).data % 64), &bytes);
  return bytes;
}

static napi_value permit_amx(napi_env env, napi_callback_info info) {
  struct instance *instance;
  napi_value permitted = NULL;
  if (napi_get_cb_info(env, info, NULL, NULL, NULL, (void **)&instance) != napi_ok) return NULL;
  if (!(instance->shared.cpu & CPU_AMX) && (cpu_features() & CPU_AMX) && cpu_permit_amx()) instance->shared.cpu |= CPU_AMX;
  napi_get_boolean(env, (instance->shared.cpu & CPU_AMX) != 0, &permitted);
  return permitted;
}

static void close_instance(napi_env env, void *data, void *hint UNUSED) {
  struct instance *instance = data;
  for (int slot = 0; slot < SLOTS; slot++) free(instance->programs[slot]);
  if (instance->numbers) napi_delete_reference(env, instance->numbers);
  for (int thread = 0; thread < MAX_THREADS; thread++) scratch_release(&instance->scratch[thread]);
  sections_clear(&instance->sections);
  free(instance->one_call);
  free(instance);
  pool_let_go();
}

// The array that `struct numbers` lives in, which the instance keeps alive. NULL if there is no memory for it.
static napi_value create_numbers(napi_env env, struct instance *instance) {
  napi_value buffer, array;
  void *data;
  size_t bytes = sizeof(struct numbers);
  if (napi_create_arraybuffer(env, bytes, &data, &buffer) != napi_ok ||
      napi_create_typedarray(env, napi_float64_array, bytes / sizeof(double), buffer, 0, &array) != napi_ok ||
      napi_create_reference(env, array, 1, &instance->numbers) != napi_ok) {
    return NULL;
  }
  instance->shared.numbers = data;
  return array;
}

// Each backend that was compiled in, and whether this CPU can run it.
static napi_value list_backends(napi_env env, unsigned cpu) {
  napi_value list = NULL, runs = NULL;
  napi_create_object(env, &list);
  for (const struct backend *backend = backends; backend->name; backend++) {
    napi_get_boolean(env, (backend->features & ~cpu) == 0, &runs);
    napi_set_named_property(env, list, backend->name, runs);
  }
  return list;
}

static napi_value list_caches(napi_env env) {
  struct caches caches = cpu_caches();
  const char *names[] = {"first", "second", "last"};
  const int64_t sizes[] = {caches.first, caches.second, caches.last};
  napi_value list = NULL, bytes = NULL;
  napi_create_object(env, &list);
  for (int level = 0; level < 3; level++) {
    napi_create_int64(env, sizes[level], &bytes);
    napi_set_named_property(env, list, names[level], bytes);
  }
  return list;
}

NAPI_MODULE_INIT() {
  struct instance *instance = calloc(1, sizeof *instance);
  struct program *one_call = calloc(1, sizeof *one_call + sizeof(struct step));
  if (!instance || !one_call || napi_set_instance_data(env, instance, close_instance, NULL) != napi_ok) {
    free(instance);
    free(one_call);
    napi_throw_error(env, NULL, "out of memory");
    return NULL;
  }
  instance->one_call = one_call;
  pool_hold();
  unsigned cpu = cpu_features();
  instance->shared.cpu = cpu & ~(unsigned)CPU_AMX;
  napi_value numbers = create_numbers(env, instance);
  if (!numbers) return NULL;

  napi_value stamp = NULL, slots = NULL;
  napi_create_string_utf8(env, fingerprint, NAPI_AUTO_LENGTH, &stamp);
  napi_create_int32(env, SLOTS, &slots);
  const napi_property_descriptor properties[] = {
      {.utf8name = "fingerprint", .value = stamp},
      {.utf8name = "slots", .value = slots},
      {.utf8name = "backends", .value = list_backends(env, cpu)},
      {.utf8name = "caches", .value = list_caches(env)},
      {.utf8name = "numbers", .value = numbers},
      {.utf8name = "prepare", .method = prepare, .data = instance},
      {.utf8name = "run", .method = run, .data = instance},
      {.utf8name = "openSection", .method = open_section, .data = instance},
      {.utf8name = "runSections", .method = run_sections, .data = instance},
      {.utf8name = "permitAmx", .method = permit_amx, .data = instance},
      {.utf8name = "toCacheLine", .method = to_cache_line},
  };
  napi_define_properties(env, exports, sizeof properties / sizeof *properties, properties);
  define_async(env, exports, &instance->shared);
  return exports;
}
