// Reading JavaScript's arguments. Whatever is not a typed array counts as an empty one.
#pragma once
#include <node_api.h>

#include "program.h"

// What the addon's functions share in one JavaScript environment.
struct shared {
  unsigned cpu; // What cpu_features gave; but AMX only once it is permitted.
  struct numbers *numbers;
};

static inline struct array read_array(napi_env env, napi_value value) {
  bool typed = false;
  void *data = NULL;
  size_t bytes = 0;
  // Bytes are all that safety needs, and asking for the element type would double the cost of a small product.
  // Node-API documents napi_get_buffer_info for a Buffer only. Node 26, Bun and Deno accept any typed array, which
  // every job of the platform matrix checks.
  if (napi_is_typedarray(env, value, &typed) != napi_ok || !typed ||
      napi_get_buffer_info(env, value, &data, &bytes) != napi_ok) {
    return (struct array){0};
  }
  return (struct array){data, bytes};
}

// `values` are the arrays of the caller's buffers, then their arrays of imaginary parts. It reads those that are used.
static inline void read_storage(napi_env env, const napi_value *values, const struct program *program,
                                struct storage storage[GIVEN]) {
  for (int i = 0; i < program->given; i++) {
    if (program->reach[i].used) storage[i].re = read_array(env, values[i]);
    if (program->reach[i].planar) storage[i].im = read_array(env, values[GIVEN + i]);
  }
}

// A status as JavaScript sees it: undefined for success, otherwise its number.
static inline napi_value status_value(napi_env env, enum status status) {
  napi_value value = NULL;
  if (status != STATUS_DONE) napi_create_int32(env, (int32_t)status, &value);
  return value;
}
