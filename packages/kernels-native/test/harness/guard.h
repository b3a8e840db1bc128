// Memory between pages that fault on any access.
#pragma once
#include <stddef.h>
#include <sys/mman.h>

// A multiple of every system's page. A fence is wider, so that a whole stride too far still lands in it.
enum { PAGE = 1 << 16, FENCE = 1 << 22 };

static inline size_t whole_pages(size_t bytes) { return (bytes + PAGE - 1) / PAGE * PAGE; }

// Zeros, backed only where they are touched; NULL on failure. `bytes` is a number of whole pages.
static inline char *guard_map(size_t bytes) {
  char *fence = mmap(NULL, bytes + 2 * FENCE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (fence == MAP_FAILED) return NULL;
  return bytes == 0 || mprotect(fence + FENCE, bytes, PROT_READ | PROT_WRITE) == 0 ? fence + FENCE : NULL;
}

static inline void guard_unmap(char *start, size_t bytes) { munmap(start - FENCE, bytes + 2 * FENCE); }
