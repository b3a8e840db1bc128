// For addon.c: a CPU with all that the AMX sets require, on a system that permits it unless REFUSE_AMX is set.
#include <stdlib.h>

#include "cpu.h"

#define cpu_features() (cpu_features() | CPU_AVX512 | CPU_AVX512_VNNI | CPU_AMX)
#define cpu_permit_amx() (getenv("REFUSE_AMX") == NULL)
