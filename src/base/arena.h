// Memory that is freed all at once, and lists that grow in it.
#ifndef ZM_BASE_ARENA_H
#define ZM_BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "zenmai/report.h"

// Start from {0}. A failed allocation returns NULL and sets `failed`, so that a long job can
// unwind without a word and report it once.
typedef struct zm_arena {
    struct zm_arena_block *blocks;
    char *next, *end;
    bool failed;
} zm_arena;

// Zeroed.
void *zm_arena_alloc(zm_arena *arena, size_t count, size_t size);
void *zm_arena_copy(zm_arena *arena, const void *bytes, size_t size);
char *zm_arena_string(zm_arena *arena, const char *text);
char *zm_arena_format(zm_arena *arena, const char *format, ...) ZM_PRINTF(2);
void zm_arena_free(zm_arena *arena);

#define ZM_NEW(arena, type, count) ((type *)zm_arena_alloc(arena, (size_t)(count), sizeof(type)))

// Start from {0}. Growing a list moves its items.
#define ZM_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

// Adds a zeroed item and gives its address, or NULL.
#define ZM_PUSH(arena, list)                                                                       \
    (zm_list_reserve(arena, (void *)&(list).items, (list).count + 1, &(list).capacity,             \
                     sizeof *(list).items)                                                         \
         ? &(list).items[(list).count++]                                                           \
         : NULL)

// Adds a value. False if memory ran out.
#define ZM_APPEND(arena, list, ...)                                                                \
    (zm_list_reserve(arena, (void *)&(list).items, (list).count + 1, &(list).capacity,             \
                     sizeof *(list).items) &&                                                      \
     ((list).items[(list).count++] = (__VA_ARGS__), true))

#define ZM_EACH(type, item, list)                                                                  \
    for (type *item = (list).items; item && item < (list).items + (list).count; item++)

// `items` is the address of the list's pointer.
bool zm_list_reserve(zm_arena *arena, void *items, int32_t wanted, int32_t *capacity, size_t size);

#endif
