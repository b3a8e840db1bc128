// AMX's instructions as their definitions, for CPUs and emulators that lack them. What would fault, aborts.
#include <immintrin.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EMULATION static __attribute__((noinline, unused))

typedef uint32_t tile_line __attribute__((vector_size(64)));
typedef int32_t signed_tile_line __attribute__((vector_size(64)));

// Lines are copied in and out, since a shared library's thread-local storage may be aligned less than they are.
static _Thread_local struct {
  int configured;
  uint8_t lines[8][16][64];
} tile_unit;

// It has one configuration: palette 1, with every tile as large as can be.
EMULATION void tiles_configure(const void *given) {
  uint8_t wanted[64] = {1};
  for (int tile = 0; tile < 8; tile++) wanted[16 + 2 * tile] = 64, wanted[48 + tile] = 16;
  if (memcmp(given, wanted, sizeof wanted) != 0) abort();
  memset(&tile_unit, 0, sizeof tile_unit);
  tile_unit.configured = 1;
}

static inline uint8_t *tile_line_at(int tile, int line) {
  if (!tile_unit.configured) abort();
  return tile_unit.lines[tile][line];
}

EMULATION void tile_load(int tile, const void *from, int64_t stride) {
  for (int line = 0; line < 16; line++) memcpy(tile_line_at(tile, line), (const char *)from + line * stride, 64);
}

EMULATION void tile_store(int tile, void *to, int64_t stride) {
  for (int line = 0; line < 16; line++) memcpy((char *)to + line * stride, tile_line_at(tile, line), 64);
}

EMULATION void tile_dot(int sums, int x, int y, int x_is_signed, int y_is_signed) {
  if (sums == x || sums == y || x == y) abort();
  tile_line of_y[64], line;
  for (int p = 0; p < 64; p++) {
    memcpy(&line, tile_line_at(y, p / 4), 64);
    line <<= 24 - 8 * (p % 4);
    of_y[p] = y_is_signed ? (tile_line)((signed_tile_line)line >> 24) : line >> 24;
  }
  for (int i = 0; i < 16; i++) {
    const uint8_t *of_x = tile_line_at(x, i);
    memcpy(&line, tile_line_at(sums, i), 64);
    tile_line sum = line;
    for (int p = 0; p < 64; p++) sum += of_y[p] * (uint32_t)(x_is_signed ? (int8_t)of_x[p] : of_x[p]);
    line = sum;
    memcpy(tile_line_at(sums, i), &line, 64);
  }
}

#undef _tile_loadconfig
#undef _tile_release
#undef _tile_zero
#undef _tile_loadd
#undef _tile_stream_loadd
#undef _tile_stored
#undef _tile_dpbssd
#undef _tile_dpbsud
#undef _tile_dpbusd
#undef _tile_dpbuud
#define _tile_loadconfig tiles_configure
#define _tile_release() (tile_unit.configured = 0)
#define _tile_zero(tile) memset(tile_line_at(tile, 0), 0, 16 * 64)
#define _tile_loadd tile_load
#define _tile_stream_loadd tile_load
#define _tile_stored tile_store
#define _tile_dpbssd(sums, x, y) tile_dot(sums, x, y, 1, 1)
#define _tile_dpbsud(sums, x, y) tile_dot(sums, x, y, 1, 0)
#define _tile_dpbusd(sums, x, y) tile_dot(sums, x, y, 0, 1)
#define _tile_dpbuud(sums, x, y) tile_dot(sums, x, y, 0, 0)
