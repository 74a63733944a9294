#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 2 * 1024, BLOCK_SIZE = 64 * 1024, ALIGNMENT = 8 };

struct zm_arena_block {
    struct zm_arena_block *older;
    _Alignas(ALIGNMENT) char bytes[];
};

static char *add_block(zm_arena *arena, size_t size) {
    struct zm_arena_block *block = calloc(1, sizeof *block + size);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->older = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *zm_arena_alloc(zm_arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        arena->failed = true;
        return NULL;
    }
    size_t total = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (total > BLOCK_SIZE / 4)
        return add_block(arena, total);
    if (!arena->next || (size_t)(arena->end - arena->next) < total) {
        // Most arenas stay small, and memory that is cleared has to be paged in.
        size_t room = arena->blocks ? BLOCK_SIZE : FIRST_BLOCK_SIZE + total;
        char *block = add_block(arena, room);
        if (!block)
            return NULL;
        arena->next = block;
        arena->end = block + room;
    }
    arena->next += total;
    return arena->next - total;
}

void *zm_arena_copy(zm_arena *arena, const void *bytes, size_t size) {
    void *copy = zm_arena_alloc(arena, 1, size);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

char *zm_arena_string(zm_arena *arena, const char *text) {
    return zm_arena_copy(arena, text, strlen(text) + 1);
}

char *zm_arena_format(zm_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = zm_arena_alloc(arena, 1, size);
    if (text) {
        va_start(arguments, format);
        vsnprintf(text, size, format, arguments);
        va_end(arguments);
    }
    return text;
}

void zm_arena_free(zm_arena *arena) {
    // The arena itself may live in one of its blocks.
    struct zm_arena_block *block = arena->blocks;
    *arena = (zm_arena){0};
    while (block) {
        struct zm_arena_block *older = block->older;
        free(block);
        block = older;
    }
}

bool zm_list_reserve(zm_arena *arena, void *items, int32_t wanted, int32_t *capacity, size_t size) {
    if (wanted <= *capacity)
        return true;
    int32_t doubled = *capacity < INT32_MAX / 2 ? *capacity * 2 : 0;
    int32_t grown = doubled > wanted ? doubled : wanted;
    void *larger = zm_arena_alloc(arena, (size_t)grown, size);
    if (!larger)
        return false;
    void *old;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(larger, old, (size_t)*capacity * size);
    memcpy(items, &larger, sizeof larger);
    *capacity = grown;
    return true;
}
