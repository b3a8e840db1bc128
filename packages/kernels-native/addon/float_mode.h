// Another library can leave a thread flushing subnormals, or rounding another way. Kernels run in the default mode.
#pragma once
#include <stdint.h>

#if defined(__x86_64__)
// MXCSR, less its sticky flags: by default every exception is masked, and nothing else is set.
enum { FLOAT_CONTROLS = 0xffc0, DEFAULT_FLOAT_MODE = 0x1f80 };

static inline uint64_t read_float_mode(void) {
  uint32_t mode;
  __asm__ volatile("stmxcsr %0" : "=m"(mode));
  return mode;
}

static inline void write_float_mode(uint64_t value) {
  uint32_t mode = (uint32_t)value;
  __asm__ volatile("ldmxcsr %0" : : "m"(mode) : "memory");
}
#elif defined(__aarch64__)
// FPCR.
enum { FLOAT_CONTROLS = -1, DEFAULT_FLOAT_MODE = 0 };

static inline uint64_t read_float_mode(void) {
  uint64_t mode;
  __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}

static inline void write_float_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
#else
enum { FLOAT_CONTROLS = 0, DEFAULT_FLOAT_MODE = 0 };
static inline uint64_t read_float_mode(void) { return 0; }
static inline void write_float_mode(uint64_t mode) { (void)mode; }
#endif

// Returns the mode to give to `leave_default_float_mode`. Writing the mode is slow, so both leave a default one alone.
static inline uint64_t enter_default_float_mode(void) {
  uint64_t mode = read_float_mode();
  if ((mode & (uint64_t)FLOAT_CONTROLS) != DEFAULT_FLOAT_MODE) write_float_mode(DEFAULT_FLOAT_MODE);
  return mode;
}

static inline void leave_default_float_mode(uint64_t mode) {
  if ((mode & (uint64_t)FLOAT_CONTROLS) != DEFAULT_FLOAT_MODE) write_float_mode(mode);
}
