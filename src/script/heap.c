#include "script/heap.h"

#include <lua.h>
#include <string.h>

enum { WORD = 8, SMALL = 256 };

typedef struct size_class {
    size_t index, size;
} size_class;

// Small sizes go up a word at a time, and others in four steps to each doubling.
static size_class class_of(size_t size) {
    if (size <= SMALL)
        return (size_class){(size - 1) / WORD, (size + WORD - 1) / WORD * WORD};
    int shift = 61 - __builtin_clzll(size - 1);
    size_t steps = ((size - 1) >> shift) + 1;
    return (size_class){SMALL / WORD + (size_t)(shift - 6) * 4 + steps - 5, steps << shift};
}

static void *take(zm_heap *heap, size_class wanted) {
    void *block = heap->free[wanted.index];
    if (block) {
        heap->free[wanted.index] = *(void **)block;
    } else if ((size_t)(heap->end - heap->top) >= WORD + wanted.size) {
        block = heap->top + WORD;
        heap->top += WORD + wanted.size;
    }
    return block;
}

static void give_back(zm_heap *heap, void *block, size_t size) {
    void **list = &heap->free[class_of(size).index];
    *(void **)block = *list;
    *list = block;
}

void *zm_heap_allocate(void *context, void *block, size_t old_size, size_t size) {
    zm_heap *heap = context;
    if (size == 0) {
        if (block)
            give_back(heap, block, old_size);
        return NULL;
    }
    if (block && size <= ZM_HEAP_SIZE && class_of(size).index == class_of(old_size).index)
        return block;
    void *fresh = size <= ZM_HEAP_SIZE ? take(heap, class_of(size)) : NULL;
    // Lua collects its garbage after a refusal, and asks once more.
    if (!fresh || size == heap->refused)
        heap->refused = fresh ? 0 : size;
    if (fresh && block) {
        memcpy(fresh, block, size < old_size ? size : old_size);
        give_back(heap, block, old_size);
    } else if (fresh) {
        // With no block, the old size is the type of what is being made.
        heap->objects +=
            old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TTHREAD;
        *zm_heap_stamp(fresh) = heap->objects;
    }
    return fresh;
}
