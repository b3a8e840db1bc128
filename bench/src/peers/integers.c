// Calls MKL's or oneDNN's product of a row-major uint8 A and int8 B. It trusts integers.ts, and checks no bounds.
#include <dlfcn.h>
#include <node_api.h>
#include <stdint.h>
#include <string.h>

typedef void (*mkl_gemm)(int, int, int, int, int, int, int, float, const void *, int, int8_t, const void *, int, int8_t,
                         float, int32_t *, int, const int32_t *);
typedef int (*dnnl_gemm)(char, char, char, int64_t, int64_t, int64_t, float, const void *, int64_t, uint8_t,
                         const void *, int64_t, int8_t, float, int32_t *, int64_t, const int32_t *);

enum { ROW_MAJOR = 101, AS_IT_IS = 111, ONE_OFFSET = 173 };

// multiply(file, symbol, n, a, b, c), for squares.
static napi_value multiply(napi_env env, napi_callback_info info) {
  size_t given = 6;
  napi_value args[6];
  char file[4096], symbol[64];
  void *arrays[3];
  int32_t n, offset = 0;
  napi_get_cb_info(env, info, &given, args, NULL, NULL);
  napi_get_value_string_utf8(env, args[0], file, sizeof file, NULL);
  napi_get_value_string_utf8(env, args[1], symbol, sizeof symbol, NULL);
  napi_get_value_int32(env, args[2], &n);
  for (int i = 0; i < 3; i++) napi_get_typedarray_info(env, args[3 + i], NULL, NULL, &arrays[i], NULL, NULL);
  void *library = dlopen(file, RTLD_NOW), *address = library ? dlsym(library, symbol) : NULL;
  void *a = arrays[0], *b = arrays[1], *c = arrays[2];
  if (!address) napi_throw_error(env, NULL, dlerror());
  else if (strncmp(symbol, "dnnl", 4) == 0) ((dnnl_gemm)address)('N', 'N', 'F', n, n, n, 1, a, n, 0, b, n, 0, 0, c, n, &offset);
  else ((mkl_gemm)address)(ROW_MAJOR, AS_IT_IS, AS_IT_IS, ONE_OFFSET, n, n, n, 1, a, n, 0, b, n, 0, 0, c, n, &offset);
  return NULL;
}

NAPI_MODULE_INIT() {
  (void)exports;
  napi_value function;
  napi_create_function(env, "multiply", NAPI_AUTO_LENGTH, multiply, NULL, &function);
  return function;
}
