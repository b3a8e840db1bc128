// Asks the CPU, or on Arm the operating system, how large the caches are.
#include "caches.h"

#include "job.h"

#if defined(__x86_64__) || defined(__linux__)
// Levels come in ascending order.
static void note_level(struct caches *caches, int level, int64_t bytes) {
  if (level == 1) caches->first = bytes;
  if (level == 2) caches->second = bytes;
  if (level == 2 || level == 3) caches->last = bytes;
}

enum { MOST_CACHES = 8 };
#endif

#if defined(__x86_64__)
#include <cpuid.h>

static const unsigned INTEL_LEAF = 4, AMD_LEAF = 0x8000001d, EDX_HYBRID = 1u << 15;
enum { NO_CACHE = 0, INSTRUCTION_CACHE = 2 };
// A thread moves between the two kinds of core, and four of the small kind share a second level.
static const int64_t MOST_IF_HYBRID = 1 << 20;

// The two leaves have one layout, and each maker leaves the other's empty.
static struct caches read_leaf(unsigned leaf) {
  struct caches caches = {0};
  unsigned eax, ebx, ecx, edx;
  for (unsigned index = 0; index < MOST_CACHES && __get_cpuid_count(leaf, index, &eax, &ebx, &ecx, &edx); index++) {
    if ((eax & 31) == NO_CACHE) break;
    int64_t ways = (ebx >> 22) + 1, partitions = (ebx >> 12 & 1023) + 1, line = (ebx & 4095) + 1;
    int64_t sets = min_int((int64_t)ecx + 1, 1 << 24);
    if ((eax & 31) != INSTRUCTION_CACHE) note_level(&caches, eax >> 5 & 7, ways * partitions * line * sets);
  }
  return caches;
}

struct caches cpu_caches(void) {
  struct caches caches = read_leaf(INTEL_LEAF);
  if (caches.first == 0) caches = read_leaf(AMD_LEAF);
  unsigned other, edx = 0;
  __get_cpuid_count(7, 0, &other, &other, &other, &edx);
  if (edx & EDX_HYBRID) caches.second = min_int(caches.second, MOST_IF_HYBRID);
  return caches;
}

#elif defined(__APPLE__)
#include <sys/sysctl.h>

// Arm is little-endian, so an answer of 32 bits lands in the low half.
static int64_t ask(const char *name) {
  int64_t value = 0;
  return sysctlbyname(name, &value, &(size_t){sizeof value}, NULL, 0) == 0 ? value : 0;
}

// Those of the performance cores, a cluster of which shares its second level.
struct caches cpu_caches(void) {
  int64_t cluster = ask("hw.perflevel0.l2cachesize"), cores = max_int(1, ask("hw.perflevel0.cpusperl2"));
  return (struct caches){ask("hw.perflevel0.l1dcachesize"), cluster / cores, cluster};
}

#elif defined(__linux__)
#include <stdio.h>
#include <stdlib.h>

// The first line of one of a cache's files; empty if there is none.
static const char *ask(int index, const char *name, char line[32]) {
  char path[96];
  snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu0/cache/index%d/%s", index, name);
  FILE *file = fopen(path, "re");
  if (!file) return "";
  const char *answer = fgets(line, 32, file);
  fclose(file);
  return answer ? answer : "";
}

struct caches cpu_caches(void) {
  struct caches caches = {0};
  char line[32];
  for (int index = 0, level; index < MOST_CACHES && (level = atoi(ask(index, "level", line))) > 0; index++) {
    // Its type is Data, Instruction or Unified, and its size is in KiB.
    if (*ask(index, "type", line) != 'I') note_level(&caches, level, (int64_t)atoi(ask(index, "size", line)) * 1024);
  }
  return caches;
}

#else
struct caches cpu_caches(void) { return (struct caches){0}; }
#endif
