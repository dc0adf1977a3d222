// Receives the calls of -fsanitize-coverage, and writes each case's trace
// (judge/language/trace.hpp). A solution may define write() or the like itself, hence the system
// calls.
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { END, EDGE, POINT, COMPARISON };
enum { kEdges = 1 << 14, kRecords = 1 << 15, kComparisons = 256, kAtOneSite = 4, kCode = 1 << 22 };
enum { FOREIGN, OWN, REACHED };

// Only a function's driver has it.
void __real_gauntlet_serve(void (*answer)(void)) __attribute__((weak));

static struct __attribute__((packed)) {
  uint32_t length;
  int64_t records[kRecords + 2][4];
} frame;
static uint32_t record_count, comparison_count, edge_count, previous;
static uint32_t hits[kEdges], taken[kEdges];
static uint16_t compared[kComparisons];  // their records
static uint8_t code[kCode];              // for each address from code_start on
static uintptr_t code_start;
static uint64_t work, most_work = UINT64_MAX;
static long sink = 4;

static void record(int64_t kind, int64_t first, int64_t second, int64_t third) {
  const uint32_t at = record_count;  // another thread may change it
  if (at > kRecords || (at == kRecords && kind != END)) return;
  const int64_t fields[] = {kind, first, second, third};
  __builtin_memcpy(frame.records[at], fields, sizeof fields);
  record_count = at + 1;
}

static void send_trace(int is_whole) {
  for (uint32_t at = 0; at < edge_count && at < kEdges; ++at) {
    const uint32_t count = hits[taken[at]];
    const int bucket = count < 4 ? count - 1 : count < 8 ? 3 : count < 16 ? 4 : count < 32 ? 5 : 6;
    record(EDGE, taken[at] * 8 + (count < 128 ? bucket : 7), 0, 0);
    hits[taken[at]] = 0;
  }
  record(END, is_whole, work, 0);
  frame.length = record_count * sizeof frame.records[0];
  const size_t size = sizeof frame.length + frame.length;
  for (long done = 0, more = 1; (size_t)done < size && more > 0; done += more)
    more = syscall(SYS_write, sink, (const char*)&frame + done, size - done);
  record_count = comparison_count = edge_count = previous = 0;
}

static void stop(int signal) {
  (void)signal;
  send_trace(0);
  syscall(SYS_exit_group, 0L);
}

static uint32_t site_at(const void* caller) {
  const uintptr_t offset = (uintptr_t)caller - code_start;
  return offset < kCode && code[offset] != FOREIGN ? offset : 0;
}

void __sanitizer_cov_trace_pc(void) {
  if (++work >= most_work) stop(0);
  const uint32_t site = site_at(__builtin_return_address(0));
  if (site == 0) return;
  if (code[site] == OWN) record(POINT, code_start + site, 0, 0);
  code[site] = REACHED;
  const uint32_t edge = (previous * 0x9E3779B1u + site * 0x85EBCA6Bu) >> 18;
  previous = site;
  if (hits[edge]++ == 0) taken[edge_count++ % kEdges] = edge;
}

static void compare(const void* caller, int64_t left, int64_t right) {
  static uint32_t full_site;  // spares a hot loop the search
  const uint32_t site = site_at(caller), count = comparison_count;
  if (count == 0) full_site = 0;
  // The address of the stack or of a mapping differs from run to run.
  if (site == 0 || site == full_site || count >= kComparisons || left >> 44 == 7 ||
      right >> 44 == 7)
    return;
  int seen = 0;
  for (uint32_t at = 0; at < count; ++at) {
    if (frame.records[compared[at]][1] != site) continue;
    if (++seen == kAtOneSite) full_site = site;
    if (seen == kAtOneSite ||
        (frame.records[compared[at]][2] == left && frame.records[compared[at]][3] == right))
      return;
  }
  compared[count] = record_count;
  comparison_count = count + 1;
  record(COMPARISON, site, left, right);
}

#define COMPARE(bytes, Signed)                                             \
  void __sanitizer_cov_trace_cmp##bytes(Signed left, Signed right) {       \
    compare(__builtin_return_address(0), left, right);                     \
  }                                                                        \
  void __sanitizer_cov_trace_const_cmp##bytes(Signed left, Signed right) { \
    compare(__builtin_return_address(0), left, right);                     \
  }
COMPARE(1, int8_t)
COMPARE(2, int16_t)
COMPARE(4, int32_t)
COMPARE(8, int64_t)
void __sanitizer_cov_trace_cmpf(void) {}
void __sanitizer_cov_trace_cmpd(void) {}

// The labels follow their count and their width. Each gets one of the next few addresses.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t* labels) {
  for (int64_t at = 0; at < labels[0] && at < 8; ++at)
    compare((const char*)__builtin_return_address(0) - at % 5, value, labels[at + 2]);
}

static uint64_t allowed_work;
static void (*plain_answer)(void);

static void traced_answer(void) {
  work = 0;
  most_work = allowed_work;
  plain_answer();
  send_trace(1);
}

void __wrap_gauntlet_serve(void (*answer)(void)) {
  plain_answer = answer;
  __real_gauntlet_serve(traced_answer);
}

__attribute__((constructor(101))) static void start(void) {
  char* next = getenv("GAUNTLET_TRACE");
  allowed_work = strtoull(next, &next, 10);
  while (*next != '\0') {
    const uintptr_t begin = strtoull(next, &next, 10), end = strtoull(next, &next, 10);
    if (code_start == 0) code_start = begin;
    for (uintptr_t at = begin - code_start; at <= end - code_start && at < kCode; ++at)
      code[at] = OWN;
  }
  static char spare_stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
  for (size_t at = 0; at < sizeof crashes / sizeof *crashes; ++at)
    sigaction(crashes[at], &(struct sigaction){.sa_handler = stop, .sa_flags = SA_ONSTACK}, NULL);
  if (__real_gauntlet_serve != NULL) return;
  most_work = allowed_work;
  sink = syscall(SYS_dup, 1L);
  syscall(SYS_dup3, syscall(SYS_openat, (long)AT_FDCWD, "/dev/null", (long)O_WRONLY), 1L, 0L);
}

__attribute__((destructor(101))) static void finish(void) {
  send_trace(__real_gauntlet_serve == NULL);
  syscall(SYS_exit_group, 0L);
}
