// Transferring or shrinking a buffer frees its memory even while a reference is held, so other threads never see
// JavaScript's arrays. They work on a private copy of every operand.
#include "async.h"

#include <stdlib.h>
#include <string.h>

#include "execute.h"

enum { ARRAYS = 2 * GIVEN, CACHE_LINE = 64 };
static const napi_type_tag COPIES_TAG = {0x67656d6d736d6974, 0x682d7661756c7431};

// While `program` is set, a thread of Node's may be using it, `status`, `starts`, and all its memory.
struct private_copies {
  struct workspace memory;
  struct scratch scratch;
  struct storage storage[GIVEN];
  char *starts[GIVEN];
  struct program *program;
  enum status status;
  napi_async_work work;
  napi_deferred deferred;
  bool orphaned;
};

// In the order of `read_storage`.
static struct array *array_at(struct private_copies *copies, int index) {
  return index < GIVEN ? &copies->storage[index].re : &copies->storage[index - GIVEN].im;
}

static void empty(struct private_copies *copies) {
  workspace_release(&copies->memory);
  scratch_release(&copies->scratch);
}

static void destroy(struct private_copies *copies) {
  empty(copies);
  free(copies);
}

static void finalize(napi_env env UNUSED, void *data, void *hint UNUSED) {
  struct private_copies *copies = data;
  if (copies->program) copies->orphaned = true;
  else destroy(copies);
}

// Reads `count` arguments, and gives the copies that the first one is, unless that is at work.
static struct private_copies *read_idle_copies(napi_env env, napi_callback_info info, size_t count, napi_value *args, void **data) {
  napi_valuetype type;
  bool tagged = false;
  void *copies = NULL;
  if (napi_get_cb_info(env, info, &count, args, NULL, data) != napi_ok || napi_typeof(env, args[0], &type) != napi_ok ||
      type != napi_object || napi_check_object_type_tag(env, args[0], &COPIES_TAG, &tagged) != napi_ok || !tagged ||
      napi_unwrap(env, args[0], &copies) != napi_ok) {
    return NULL;
  }
  return ((struct private_copies *)copies)->program ? NULL : copies;
}

static napi_value create_copies(napi_env env, napi_callback_info info UNUSED) {
  napi_value handle;
  struct private_copies *copies = calloc(1, sizeof *copies);
  if (!copies || napi_create_object(env, &handle) != napi_ok ||
      napi_wrap(env, handle, copies, finalize, NULL, NULL) != napi_ok) {
    free(copies);
    return NULL;
  }
  napi_type_tag_object(env, handle, &COPIES_TAG);
  return handle;
}

static size_t whole_lines(size_t bytes) { return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE; }

static napi_value fill_copies(napi_env env, napi_callback_info info) {
  napi_value args[2 + ARRAYS];
  struct private_copies *copies = read_idle_copies(env, info, 2 + ARRAYS, args, NULL);
  if (!copies) return status_value(env, STATUS_BAD_JOB);
  memset(copies->storage, 0, sizeof copies->storage);
  bool reads_c = true;
  napi_get_value_bool(env, args[1], &reads_c);

  struct array given[ARRAYS];
  size_t bytes = 0;
  for (int i = 0; i < ARRAYS; i++) {
    given[i] = read_array(env, args[2 + i]);
    bytes += whole_lines(given[i].bytes);
  }
  if (bytes == 0) empty(copies);
  if (!workspace_reserve(&copies->memory, bytes, FOR_OPERANDS)) return status_value(env, STATUS_NO_MEMORY);
  char *next = copies->memory.start;
  for (int i = 0; i < ARRAYS; i++) {
    if (given[i].bytes == 0) continue;
    *array_at(copies, i) = (struct array){next, given[i].bytes};
    if (reads_c || i % GIVEN != OPERAND_C) memcpy(next, given[i].data, given[i].bytes);
    next += whole_lines(given[i].bytes);
  }
  return status_value(env, STATUS_DONE);
}

static napi_value read_copies(napi_env env, napi_callback_info info) {
  napi_value args[3];
  struct private_copies *copies = read_idle_copies(env, info, 3, args, NULL);
  if (!copies) return status_value(env, STATUS_BAD_JOB);
  struct storage from = copies->storage[OPERAND_C], to = {read_array(env, args[1]), read_array(env, args[2])};
  if (to.re.bytes != from.re.bytes || to.im.bytes != from.im.bytes) return status_value(env, STATUS_BAD_ARRAY);
  if (to.re.bytes > 0) memcpy(to.re.data, from.re.data, to.re.bytes);
  if (to.im.bytes > 0) memcpy(to.im.data, from.im.data, to.im.bytes);
  return status_value(env, STATUS_DONE);
}

static void compute(napi_env env UNUSED, void *data) {
  struct private_copies *copies = data;
  unsigned flags = 0;
  copies->status = execute(copies->program, copies->starts, &copies->scratch, &flags);
}

static void end_run(napi_env env, struct private_copies *copies) {
  if (copies->work) napi_delete_async_work(env, copies->work);
  free(copies->program);
  copies->work = NULL;
  copies->program = NULL;
}

static void complete(napi_env env, napi_status outcome, void *data) {
  struct private_copies *copies = data;
  napi_deferred deferred = copies->deferred;
  enum status status = outcome == napi_ok ? copies->status : STATUS_BAD_JOB;
  end_run(env, copies);
  if (copies->orphaned) destroy(copies);
  napi_value value = status_value(env, status);
  if (value || napi_get_undefined(env, &value) == napi_ok) napi_resolve_deferred(env, deferred, value);
}

static napi_value run_copies(napi_env env, napi_callback_info info) {
  napi_value args[2], name, promise;
  void *data;
  struct private_copies *copies = read_idle_copies(env, info, 2, args, &data);
  if (!copies) return status_value(env, STATUS_BAD_JOB);
  const struct shared *shared = data;
  struct array given = read_array(env, args[1]);
  enum status status = program_create(given.data, given.bytes, shared->cpu, &copies->program);
  if (status == STATUS_DONE) status = program_bind(copies->program, copies->storage, shared->numbers, copies->starts);
  if (status == STATUS_DONE && napi_create_string_utf8(env, "gemmsmith", NAPI_AUTO_LENGTH, &name) == napi_ok &&
      napi_create_async_work(env, NULL, name, compute, complete, copies, &copies->work) == napi_ok &&
      napi_create_promise(env, &copies->deferred, &promise) == napi_ok &&
      napi_queue_async_work(env, copies->work) == napi_ok) {
    return promise;
  }
  end_run(env, copies);
  return status_value(env, status == STATUS_DONE ? STATUS_NO_MEMORY : status);
}

void define_async(napi_env env, napi_value exports, struct shared *shared) {
  const napi_property_descriptor properties[] = {
      {.utf8name = "createCopies", .method = create_copies},
      {.utf8name = "fillCopies", .method = fill_copies},
      {.utf8name = "runCopies", .method = run_copies, .data = shared},
      {.utf8name = "readCopies", .method = read_copies},
  };
  napi_define_properties(env, exports, sizeof properties / sizeof *properties, properties);
}
