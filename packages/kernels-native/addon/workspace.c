#include "workspace.h"

#include <stdint.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

// A block of A in one huge page covers the second-level cache's sets evenly, and takes a single TLB entry.
static const size_t HUGE_PAGE = 2 << 20, SMALL_PAGE = 4 << 10;
// Each of any number of pending products has copies of its operands, so there rounding up must waste little.
static const size_t WORTH_HUGE_PAGES[] = {[FOR_KERNELS] = 256 << 10, [FOR_OPERANDS] = 16 << 20};
// From this size on, memory comes straight from the system: Electron's malloc ends the process at about 2 GiB.
static const size_t MAPPED_FROM = 1 << 30;

static void *map(size_t bytes) {
#ifdef _WIN32
  return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
#else
  void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages == MAP_FAILED ? NULL : pages;
#endif
}

static void unmap(void *pages, size_t bytes) {
#ifdef _WIN32
  (void)bytes;
  VirtualFree(pages, 0, MEM_RELEASE);
#else
  munmap(pages, bytes);
#endif
}

void workspace_release(struct workspace *workspace) {
  if (workspace->bytes >= MAPPED_FROM) unmap(workspace->allocation, workspace->bytes + HUGE_PAGE);
  else free(workspace->allocation);
  *workspace = (struct workspace){0};
}

bool workspace_reserve(struct workspace *workspace, size_t bytes, enum purpose purpose) {
  if (bytes <= workspace->bytes) return true;
  workspace_release(workspace);
  size_t page = bytes >= WORTH_HUGE_PAGES[purpose] ? HUGE_PAGE : SMALL_PAGE;
  bytes = (bytes + page - 1) / page * page;
  char *allocation = bytes >= MAPPED_FROM ? map(bytes + page) : malloc(bytes + page);
  if (!allocation) return false;
  *workspace = (struct workspace){allocation + (page - (uintptr_t)allocation % page), bytes, allocation};
#ifdef __linux__
  if (page == HUGE_PAGE) madvise(workspace->start, bytes, MADV_HUGEPAGE);
#endif
  return true;
}
