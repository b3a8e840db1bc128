#pragma once
#include <stdint.h>

// Bytes of data in the caches of a core, with 0 for a level that is not reported. `Caches` in the runtime's
// plan/thresholds.ts explains the fields.
struct caches {
  int64_t first, second, last;
};

struct caches cpu_caches(void);
