#include "base/intern.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t zm_hash(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

static int32_t *find_slot(const zm_intern *table, const void *key) {
    uint32_t at = (uint32_t)zm_hash(key, table->key_size, 0);
    for (;; at++) {
        int32_t *slot = &table->slots[at & table->slot_mask];
        if (*slot == 0 || memcmp(zm_intern_record(table, *slot - 1), key, table->key_size) == 0)
            return slot;
    }
}

static bool grow_slots(zm_intern *table, zm_arena *arena) {
    uint32_t count = table->slots ? (table->slot_mask + 1) * 2 : 64;
    int32_t *slots = ZM_NEW(arena, int32_t, count);
    if (!slots)
        return false;
    table->slots = slots;
    table->slot_mask = count - 1;
    for (int32_t i = 0; i < table->count; i++)
        *find_slot(table, zm_intern_record(table, i)) = i + 1;
    return true;
}

int32_t zm_intern_add(zm_intern *table, zm_arena *arena, const void *key) {
    if ((uint32_t)table->count >= table->slot_mask / 2 && !grow_slots(table, arena))
        return -1;
    int32_t *slot = find_slot(table, key);
    if (*slot == 0) {
        if (!zm_list_reserve(arena, &table->records, table->count + 1, &table->capacity,
                             table->record_size))
            return -1;
        memcpy(zm_intern_record(table, table->count), key, table->key_size);
        *slot = ++table->count;
    }
    return *slot - 1;
}

int32_t zm_intern_find(const zm_intern *table, const void *key) {
    return table->slots ? *find_slot(table, key) - 1 : -1;
}
