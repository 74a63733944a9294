// A table that gives equal records the same number.
#ifndef ZM_BASE_INTERN_H
#define ZM_BASE_INTERN_H

#include "base/arena.h"

// Set the sizes and zero the rest. A record is its key followed by data of the caller's, at first
// zero. Adding a record may move the others.
typedef struct zm_intern {
    size_t key_size, record_size;
    unsigned char *records;
    int32_t count, capacity;
    int32_t *slots; // A record's number plus one, by hash.
    uint32_t slot_mask;
} zm_intern;

// The number of the key's record, counted from 0 in order of arrival. -1 if memory ran out.
int32_t zm_intern_add(zm_intern *table, zm_arena *arena, const void *key);

// The same with no adding: -1 if the key is not there.
int32_t zm_intern_find(const zm_intern *table, const void *key);

static inline void *zm_intern_record(const zm_intern *table, int32_t number) {
    return table->records + (size_t)number * table->record_size;
}

// The same on every target.
uint64_t zm_hash(const void *bytes, size_t size, uint64_t seed);

#endif
