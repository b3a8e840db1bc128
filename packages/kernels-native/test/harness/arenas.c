// A Node-API module: an ArrayBuffer between guard pages for each array that a product can have.
#include <node_api.h>

#include "guard.h"

enum { ARENAS = 10, ARENA_BYTES = 64 << 20 };

NAPI_MODULE_INIT() {
  napi_create_array(env, &exports);
  for (uint32_t i = 0; i < ARENAS; i++) {
    napi_value buffer = NULL;
    napi_create_external_arraybuffer(env, guard_map(ARENA_BYTES), ARENA_BYTES, NULL, NULL, &buffer);
    napi_set_element(env, exports, i, buffer);
  }
  return exports;
}
