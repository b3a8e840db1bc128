// Memory for micropanels and for copies of operands, kept from one product to the next.
#pragma once
#include <stdbool.h>
#include <stddef.h>

// Starts as all zeros. One thread uses it at a time.
struct workspace {
  char *start;
  size_t bytes;
  void *allocation;
};

// What the memory is for decides from which size it is worth huge pages.
enum purpose { FOR_KERNELS, FOR_OPERANDS };

// Makes `start` point to at least `bytes`, aligned to a cache line. What it held is lost.
bool workspace_reserve(struct workspace *workspace, size_t bytes, enum purpose purpose);
void workspace_release(struct workspace *workspace);

// Releases it if it is too large to keep between products.
static inline void workspace_trim(struct workspace *workspace) {
  if (workspace->bytes > 64 << 20) workspace_release(workspace);
}
