// A Node-API module: one ArrayBuffer that holds several slots, with guard pages before and after each.
#include <node_api.h>

#include "guard.h"

enum { SLOTS = 24, SLOT_BYTES = 8 << 20, STEP = SLOT_BYTES + FENCE };

static void set_number(napi_env env, napi_value object, const char *name, int number) {
  napi_value value = NULL;
  napi_create_int32(env, number, &value);
  napi_set_named_property(env, object, name, value);
}

NAPI_MODULE_INIT() {
  char *start = guard_map(SLOTS * STEP);
  for (int i = 0; i < SLOTS; i++) mprotect(start + i * STEP + SLOT_BYTES, FENCE, PROT_NONE);
  napi_value buffer = NULL;
  napi_create_external_arraybuffer(env, start, SLOTS * STEP, NULL, NULL, &buffer);
  napi_set_named_property(env, exports, "buffer", buffer);
  set_number(env, exports, "slotBytes", SLOT_BYTES);
  set_number(env, exports, "step", STEP);
  return exports;
}
