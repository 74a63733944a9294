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

static size_t size_of_class(size_t index) {
    size_t past = index - SMALL / WORD;
    return index < SMALL / WORD ? (index + 1) * WORD : (past % 4 + 5) << (past / 4 + 6);
}

static void give_back(zm_heap *heap, void *block, size_t size) {
    void **list = &heap->free[class_of(size).index];
    *(void **)block = *list;
    *list = block;
}

// Cuts a stretch, which starts at a stamp, into the largest blocks that fill it.
static void give_back_stretch(zm_heap *heap, char *start, size_t length) {
    while (length > WORD) {
        size_t index = class_of(length - WORD).index;
        while (index > 0 && (size_of_class(index) + WORD > length ||
                             size_of_class(index) + WORD + WORD == length))
            index--;
        give_back(heap, start + WORD, size_of_class(index));
        start += WORD + size_of_class(index);
        length -= WORD + size_of_class(index);
    }
    if (length == WORD)
        memset(start, 0, WORD);
}

// Joins free neighbours. Meanwhile a free block's stamp is `free_bit` and its length.
static void join_free_blocks(zm_heap *heap) {
    const uint64_t free_bit = (uint64_t)1 << 62;
    void *all = NULL;
    for (size_t i = 0; i < ZM_HEAP_CLASSES; i++) {
        for (void *block; (block = heap->free[i]); all = block) {
            heap->free[i] = *(void **)block;
            *(void **)block = all;
            *zm_heap_stamp(block) = free_bit | (WORD + size_of_class(i));
        }
    }
    for (void *block = all; block; block = *(void **)block) {
        for (uint64_t *stamp = zm_heap_stamp(block); *stamp;) {
            uint64_t *next = stamp + (*stamp - free_bit) / WORD;
            if ((char *)next == heap->top || *next >> 62 != 1)
                break;
            *stamp += *next - free_bit;
            *next = 0;
        }
    }
    for (void **link = &all; *link;)
        if (*zm_heap_stamp(*link))
            link = *link;
        else
            *link = *(void **)*link;
    while (all) {
        uint64_t *stamp = zm_heap_stamp(all);
        all = *(void **)all;
        give_back_stretch(heap, (char *)stamp, (size_t)(*stamp - free_bit));
    }
}

// From a larger free block, whose rest is given back.
static void *split(zm_heap *heap, size_class wanted) {
    for (size_t i = wanted.index; i < ZM_HEAP_CLASSES; i++) {
        char *block = heap->free[i];
        if (block && size_of_class(i) != wanted.size + WORD) {
            heap->free[i] = *(void **)(void *)block;
            give_back_stretch(heap, block + wanted.size, size_of_class(i) - wanted.size);
            return block;
        }
    }
    return NULL;
}

static void *take(zm_heap *heap, size_class wanted) {
    void *block = heap->free[wanted.index];
    if (block) {
        heap->free[wanted.index] = *(void **)block;
    } else if ((size_t)(heap->end - heap->top) >= WORD + wanted.size) {
        block = heap->top + WORD;
        heap->top += WORD + wanted.size;
    } else if (!(block = split(heap, wanted))) {
        join_free_blocks(heap);
        block = split(heap, wanted);
    }
    return block;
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
        *zm_heap_stamp(fresh) = 0;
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
