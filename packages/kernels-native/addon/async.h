// Products off the JavaScript thread. `Addon` in the runtime's host/addon.ts describes these functions.
#pragma once
#include "arguments.h"

void define_async(napi_env env, napi_value exports, struct shared *shared);
