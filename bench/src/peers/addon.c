// The least that can stand between JavaScript and a CBLAS library, and loops that show the hardware's FMA limit.
// Only the benchmark calls it, so it trusts its arguments: a check here would be charged to the peers.
#include <dlfcn.h>
#include <node_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ARGUMENTS(count)                                                                                               \
  napi_value argv[count];                                                                                              \
  size_t argc = count;                                                                                                 \
  void *bound;                                                                                                         \
  napi_get_cb_info(env, info, &argc, argv, NULL, &bound)

static int integer(napi_env env, napi_value value) {
  int32_t result = 0;
  napi_get_value_int32(env, value, &result);
  return result;
}

static void *elements(napi_env env, napi_value array) {
  void *data = NULL;
  napi_get_typedarray_info(env, array, NULL, NULL, &data, NULL, NULL);
  return data;
}

// Throws, and returns NULL, if there is no such library or symbol. RTLD_LOCAL keeps the peers' like-named symbols apart.
static void *find(napi_env env, napi_value file, napi_value symbol) {
  char path[4096], name[128];
  napi_get_value_string_utf8(env, file, path, sizeof path, NULL);
  napi_get_value_string_utf8(env, symbol, name, sizeof name, NULL);
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  void *address = library ? dlsym(library, name) : NULL;
  if (!address) napi_throw_error(env, NULL, dlerror());
  return address;
}

// invoke(file, symbol, argument, returnsText): calls a function of at most one integer, such as a thread count.
static napi_value invoke(napi_env env, napi_callback_info info) {
  ARGUMENTS(4);
  intptr_t (*function)(intptr_t) = find(env, argv[0], argv[1]);
  if (!function) return NULL;
  intptr_t answer = function(integer(env, argv[2]));
  napi_value result;
  if (integer(env, argv[3])) napi_create_string_utf8(env, (const char *)answer, NAPI_AUTO_LENGTH, &result);
  else napi_create_int32(env, (int32_t)answer, &result);
  return result;
}

// mklVersion(file, symbol): MKL reports its version and code path in a struct.
static napi_value mkl_version(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  struct {
    int major, minor, update, patch;
    const char *status, *build, *processor, *platform;
  } version;
  void (*function)(void *) = find(env, argv[0], argv[1]);
  if (!function) return NULL;
  function(&version);
  char text[512];
  snprintf(text, sizeof text, "%d.%d, code path for %s", version.major, version.update, version.processor);
  napi_value result;
  napi_create_string_utf8(env, text, NAPI_AUTO_LENGTH, &result);
  return result;
}

// A routine with its integer arguments, in CBLAS's order, so that a call passes only the three arrays.
typedef struct {
  void *routine;
  int i[8];
} Call;

enum { ROW_MAJOR = 101 };
static const float ONE_C[2] = {1, 0}, ZERO_C[2] = {0, 0};
static const double ONE_Z[2] = {1, 0}, ZERO_Z[2] = {0, 0};

#define ENTRY(name, parameters, ...)                                                                                   \
  static napi_value name(napi_env env, napi_callback_info info) {                                                      \
    ARGUMENTS(3);                                                                                                      \
    const Call *call = bound;                                                                                          \
    const int *i = call->i;                                                                                            \
    void *a = elements(env, argv[0]), *b = elements(env, argv[1]), *c = elements(env, argv[2]);                        \
    ((void(*) parameters)call->routine)(ROW_MAJOR, __VA_ARGS__);                                                       \
    return NULL;                                                                                                       \
  }
#define ENTRIES(type, Scalar, one, zero)                                                                               \
  ENTRY(type##gemm, (int, int, int, int, int, int, Scalar, void *, int, void *, int, Scalar, void *, int), i[0], i[1], \
        i[2], i[3], i[4], one, a, i[5], b, i[6], zero, c, i[7])                                                        \
  ENTRY(type##gemv, (int, int, int, int, Scalar, void *, int, void *, int, Scalar, void *, int), i[0], i[1], i[2],     \
        one, a, i[3], b, i[4], zero, c, i[5])
ENTRIES(s, float, 1, 0)
ENTRIES(d, double, 1, 0)
ENTRIES(c, const float *, ONE_C, ZERO_C)
ENTRIES(z, const double *, ONE_Z, ZERO_Z)

// A real dot product is returned, and a complex one stored through a last argument.
#define DOT(name, statement)                                                                                           \
  static napi_value name(napi_env env, napi_callback_info info) {                                                      \
    ARGUMENTS(3);                                                                                                      \
    const Call *call = bound;                                                                                          \
    const int *i = call->i;                                                                                            \
    void *a = elements(env, argv[0]), *b = elements(env, argv[1]), *c = elements(env, argv[2]);                        \
    statement;                                                                                                         \
    return NULL;                                                                                                       \
  }
DOT(sdot, *(float *)c = ((float (*)(int, void *, int, void *, int))call->routine)(i[0], a, i[1], b, i[2]))
DOT(ddot, *(double *)c = ((double (*)(int, void *, int, void *, int))call->routine)(i[0], a, i[1], b, i[2]))
DOT(complex_dot, ((void (*)(int, void *, int, void *, int, void *))call->routine)(i[0], a, i[1], b, i[2], c))

static void release(napi_env env, void *call, void *hint) {
  (void)env, (void)hint;
  free(call);
}

// bind(file, symbol, type, kind, integers): returns (a, b, c) => void, which computes c = a * b by gemm, gemv or dot.
static napi_value bind_routine(napi_env env, napi_callback_info info) {
  static const napi_callback entries[4][3] = {
      {sgemm, sgemv, sdot}, {dgemm, dgemv, ddot}, {cgemm, cgemv, complex_dot}, {zgemm, zgemv, complex_dot}};
  ARGUMENTS(5);
  void *routine = find(env, argv[0], argv[1]);
  Call *call = routine ? malloc(sizeof *call) : NULL;
  if (!call) return NULL;
  call->routine = routine;
  memcpy(call->i, elements(env, argv[4]), sizeof call->i);
  napi_value result;
  napi_create_function(env, NULL, 0, entries[integer(env, argv[2])][integer(env, argv[3])], call, &result);
  napi_add_finalizer(env, result, call, release, NULL, NULL);
  return result;
}

// Independent chains: more than latency times FMA pipes, and few enough to stay in registers. They are named
// variables because gcc kept an array of them in memory, which ran at under half the speed.
#define TWELVE(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)
#ifdef __x86_64__
#define CHAINS 12
#define EACH_CHAIN TWELVE
#define TARGET(features) __attribute__((target(features)))
#else
#define CHAINS 20
#define EACH_CHAIN(X) TWELVE(X) X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19)
#define TARGET(features)
#endif
#define START(i) Vector chain##i = x + (double)i;
#define STEP(i) chain##i += x * chain##i;
#define FINISH(i) x += chain##i;

// Zero, so that the chains neither overflow nor decay into subnormals.
static volatile double opaque, sink;

#define FMA_LOOP(bits, features)                                                                                       \
  TARGET(features) static void fma##bits(int steps) {                                                                  \
    typedef double Vector __attribute__((vector_size(bits / 8)));                                                      \
    Vector x = (Vector){0} + opaque;                                                                                   \
    EACH_CHAIN(START)                                                                                                  \
    while (steps--) {                                                                                                  \
      EACH_CHAIN(STEP)                                                                                                 \
    }                                                                                                                  \
    EACH_CHAIN(FINISH)                                                                                                 \
    for (int lane = 0; lane < bits / 64; lane++) sink = x[lane];                                                       \
  }
FMA_LOOP(128, "fma")
#ifdef __x86_64__
FMA_LOOP(256, "fma")
FMA_LOOP(512, "avx512f")
#endif

// fma(bits, steps): returns the double-precision operations done, 0 if the CPU has no FMA of that width.
static napi_value fma_loop(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  int bits = integer(env, argv[0]), steps = integer(env, argv[1]);
#ifdef __x86_64__
  int supported = bits == 512 ? __builtin_cpu_supports("avx512f") : __builtin_cpu_supports("fma");
  if (supported) (bits == 512 ? fma512 : bits == 256 ? fma256 : fma128)(steps);
#else
  int supported = bits == 128;
  if (supported) fma128(steps);
#endif
  napi_value result;
  napi_create_double(env, supported ? 2.0 * CHAINS * (bits / 64) * steps : 0, &result);
  return result;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor methods[] = {
      {.utf8name = "invoke", .method = invoke},
      {.utf8name = "mklVersion", .method = mkl_version},
      {.utf8name = "bind", .method = bind_routine},
      {.utf8name = "fma", .method = fma_loop},
  };
  napi_define_properties(env, exports, sizeof methods / sizeof *methods, methods);
  return exports;
}
