// Lua's memory: one stretch, used from the bottom up, so that copying its start copies it all.
#ifndef ZM_SCRIPT_HEAP_H
#define ZM_SCRIPT_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ZM_HEAP_SIZE = 64 << 20, ZM_HEAP_CLASSES = 128 };

typedef struct zm_heap {
    char *start, *top, *end;
    void *free[ZM_HEAP_CLASSES];
    uint64_t objects; // Made so far.
    size_t refused;   // The size of a request that failed and has not been met since, or 0.
} zm_heap;

// A lua_Alloc, whose context is the heap.
void *zm_heap_allocate(void *context, void *block, size_t old_size, size_t size);

// The word before a block. For tables, functions and threads it counts up in the order of their
// making, and so stands in for an address, which differs from run to run.
static inline uint64_t *zm_heap_stamp(const void *block) {
    return (uint64_t *)block - 1;
}

#endif
