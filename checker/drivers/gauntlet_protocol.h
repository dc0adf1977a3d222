// The drivers' protocol, and its C and C++ end.
//
// A driver says "ready" on descriptor 4. It then reads cases from descriptor 3: one byte each for
// the rows, the columns and the health, then one for each cell. It answers each with a line:
// "true", "false", or "!" and what was returned instead of a boolean. A note may follow after a
// tab. Answers may wait in a buffer until a zero byte comes in place of a case. No driver sees a
// right answer.
//
// This is compiled with the solution, so it declares as few names as it can.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>

#ifdef __cplusplus
extern "C" {
#endif
long gauntlet_call(long, ...) __asm__("syscall");
size_t __sanitizer_get_current_allocated_bytes(void);
#ifdef __cplusplus
}
#endif

static struct {
  unsigned char in[1 << 16];
  char out[1 << 16];
  size_t in_at, in_end, out_end;
} gauntlet_io;

// The next `count` bytes. A solution may define read() or write() itself, hence the system calls.
static inline const unsigned char* gauntlet_take(size_t count) {
  while (gauntlet_io.in_end - gauntlet_io.in_at < count) {
    gauntlet_io.in_end -= gauntlet_io.in_at;
    __builtin_memmove(gauntlet_io.in, gauntlet_io.in + gauntlet_io.in_at, gauntlet_io.in_end);
    gauntlet_io.in_at = 0;
    const long size = gauntlet_call(SYS_read, 3, gauntlet_io.in + gauntlet_io.in_end,
                                    sizeof gauntlet_io.in - gauntlet_io.in_end);
    if (size <= 0) _Exit(0);
    gauntlet_io.in_end += size;
  }
  gauntlet_io.in_at += count;
  return gauntlet_io.in + gauntlet_io.in_at - count;
}

static inline void gauntlet_flush(void) {
  fflush(stdout);
  for (size_t done = 0; done < gauntlet_io.out_end;) {
    const long size =
        gauntlet_call(SYS_write, 4, gauntlet_io.out + done, gauntlet_io.out_end - done);
    if (size <= 0) _Exit(0);
    done += size;
  }
  gauntlet_io.out_end = 0;
}

static inline void gauntlet_say(const char* text) {
  const size_t size = __builtin_strlen(text);
  if (gauntlet_io.out_end + size > sizeof gauntlet_io.out) gauntlet_flush();
  __builtin_memcpy(gauntlet_io.out + gauntlet_io.out_end, text, size);
  gauntlet_io.out_end += size;
}

static inline size_t gauntlet_allocated(void) {
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes();
#else
  return 0;
#endif
}

// LeakSanitizer needs ptrace, so a leak is told by what each call leaves allocated. The first call
// may set up buffers and tables.
static inline void gauntlet_end_line(size_t allocated_before) {
  static int is_first = 1;
  if (!is_first && gauntlet_allocated() > allocated_before) {
    gauntlet_say("\tIt leaks memory: a call does not free all that it allocates.");
  }
  is_first = 0;
  gauntlet_say("\n");
}

// Whether the judge will show what the solution prints, which then must survive a crash.
static inline int gauntlet_begin(void) {
  const int is_watched = getenv("GAUNTLET_WATCHED") != NULL;
  if (is_watched) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  gauntlet_say("ready\n");
  gauntlet_flush();
  return is_watched;
}

// Waits for a case, and returns its rows.
static inline int gauntlet_next(void) {
  int rows = 0;
  while ((rows = *gauntlet_take(1)) == 0) gauntlet_flush();
  return rows;
}
