// The end of the wire (checker/spec/wire.hpp) that C and C++ share. It is compiled once, and a
// solution sees only these declarations, each of which starts with the judge's name.
#ifndef GAUNTLET_WIRE
#define GAUNTLET_WIRE

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// A type is one of these, plus GAUNTLET_LIST for each list around it.
enum {
  GAUNTLET_NOTHING,
  GAUNTLET_BOOLEAN,
  GAUNTLET_INTEGER,
  GAUNTLET_REAL,
  GAUNTLET_CHARACTER,
  GAUNTLET_STRING,
  GAUNTLET_LINKED_LIST,
  GAUNTLET_TREE,
  GAUNTLET_NARY_TREE,
  GAUNTLET_LIST = 16
};

// Whether the judge will show what the solution prints, which then must survive a crash.
int gauntlet_is_watched(void);
// Has `answer` read each case and write its answer.
void gauntlet_serve(void (*answer)(void));

const char* gauntlet_read_bytes(size_t count);
size_t gauntlet_read_count(void);
size_t gauntlet_read_byte(void);
long long gauntlet_read_integer(size_t width);
double gauntlet_read_real(void);
// Reads a width and that many integers into items of `size` bytes each.
void gauntlet_read_integers(void* items, size_t count, size_t size);
// A character or a string.
const char* gauntlet_read_text(int type, size_t* size);
// A count of calls, and a method's position, are repeated in the answer.
size_t gauntlet_read_calls(void);
size_t gauntlet_read_method(void);

void gauntlet_write_byte(int byte);
void gauntlet_write_count(size_t count);
void gauntlet_write_integer(long long integer);
void gauntlet_write_real(double real);
void gauntlet_write_text(int type, const char* text, size_t size);
// The first refusal in a case takes the place of its answer.
void gauntlet_refuse(const char* returned);
void gauntlet_refuse_type(int wanted);
void gauntlet_refuse_cycle(void);
// Says that this case leaves memory allocated that is not the solution's to free.
void gauntlet_excuse_leaks(void);

// How to reach into the nodes of a linked list or a tree, whoever defined them.
struct gauntlet_nodes {
  void* (*make)(int value);
  long long (*value)(void* node);
  size_t (*links)(void* node);
  void* (*link)(void* node, size_t position);
  void (*attach)(void* node, size_t position, void* child);
};
void* gauntlet_read_nodes(int type, const struct gauntlet_nodes* nodes);
void gauntlet_write_nodes(int type, const struct gauntlet_nodes* nodes, void* root);

#ifdef __cplusplus
}
#endif

#endif
