// A Node-API module that does what a careless library does: it makes its caller's thread flush subnormals to zero.
#include <node_api.h>

#include "float_mode.h"

#ifdef __x86_64__
static const uint64_t FLUSHING = 0x8040; // MXCSR's FTZ and DAZ
#else
static const uint64_t FLUSHING = 1 << 24; // FPCR's FZ
#endif

// Turns flushing on or off, and says whether it was on.
static napi_value flush(napi_env env, napi_callback_info info) {
  size_t count = 1;
  napi_value argument, was;
  bool on = false;
  napi_get_cb_info(env, info, &count, &argument, NULL, NULL);
  napi_get_value_bool(env, argument, &on);
  napi_get_boolean(env, (read_float_mode() & FLUSHING) == FLUSHING, &was);
  write_float_mode(on ? read_float_mode() | FLUSHING : read_float_mode() & ~FLUSHING);
  return was;
}

NAPI_MODULE_INIT() {
  napi_create_function(env, "flush", NAPI_AUTO_LENGTH, flush, NULL, &exports);
  return exports;
}
