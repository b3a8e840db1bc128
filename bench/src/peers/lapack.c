// Calls Fortran routines, all of whose arguments are pointers. It trusts lapack.ts, and checks no bounds.
#include <dlfcn.h>
#include <node_api.h>
#include <stdint.h>
#include <stdlib.h>

#define MOST 18

typedef void (*routine)(char *, char *, char *, char *, char *, char *, char *, char *, char *, char *, char *, char *,
                        char *, char *, char *, char *, char *, char *);

struct binding {
  routine call;
  uint32_t count;
  char *starts[MOST];
  uint32_t steps[MOST];
};

static napi_value run(napi_env env, napi_callback_info info) {
  struct binding *binding;
  napi_get_cb_info(env, info, NULL, NULL, NULL, (void **)&binding);
  for (size_t item = 0; item < binding->count; item++) {
#define AT(i) binding->starts[i] + item * binding->steps[i]
    binding->call(AT(0), AT(1), AT(2), AT(3), AT(4), AT(5), AT(6), AT(7), AT(8), AT(9), AT(10), AT(11), AT(12), AT(13),
                  AT(14), AT(15), AT(16), AT(17));
  }
  return NULL;
}

// bind(file, symbol, count, byteSteps, ...arrays)
static napi_value bind(napi_env env, napi_callback_info info) {
  size_t given = 4 + MOST;
  napi_value args[4 + MOST], bound;
  char file[4096], symbol[64];
  uint32_t *steps;
  napi_get_cb_info(env, info, &given, args, NULL, NULL);
  napi_get_value_string_utf8(env, args[0], file, sizeof file, NULL);
  napi_get_value_string_utf8(env, args[1], symbol, sizeof symbol, NULL);
  napi_get_typedarray_info(env, args[3], NULL, NULL, (void **)&steps, NULL, NULL);
  void *library = dlopen(file, RTLD_NOW), *address = library ? dlsym(library, symbol) : NULL;
  if (!address) {
    napi_throw_error(env, NULL, dlerror());
    return NULL;
  }
  struct binding *binding = calloc(1, sizeof *binding);
  binding->call = (routine)address;
  napi_get_value_uint32(env, args[2], &binding->count);
  for (size_t i = 0; i < MOST; i++) {
    // Fortran takes the length of each string after the other arguments, and every string here is one letter.
    binding->starts[i] = (char *)1;
    if (4 + i >= given) continue;
    napi_get_typedarray_info(env, args[4 + i], NULL, NULL, (void **)&binding->starts[i], NULL, NULL);
    binding->steps[i] = steps[i];
  }
  napi_create_function(env, symbol, NAPI_AUTO_LENGTH, run, binding, &bound);
  return bound;
}

NAPI_MODULE_INIT() {
  (void)exports;
  napi_value function;
  napi_create_function(env, "bind", NAPI_AUTO_LENGTH, bind, NULL, &function);
  return function;
}
