#include "terrain/edits.h"

#include <string.h>

static uint32_t hash_cell(int32_t column, int32_t row) {
    uint32_t hash = ((uint32_t)column + (uint32_t)row * 0x9e3779b1u) * 0x85ebca77u;
    return hash ^ hash >> 15;
}

// Its masks follow it, with as many rows to a word as fit, to keep snapshots small.
typedef struct record {
    zm_point corner;
    uint64_t next; // Links are numbers plus one.
} record;

size_t zm_edit_size(const zm_terrain *terrain) {
    return sizeof(record) + ((size_t)2 << 2 * terrain->shift) / 8;
}

static record *record_at(const zm_terrain *terrain, uint64_t link) {
    return (record *)(void *)(terrain->edits.records + (link - 1) * zm_edit_size(terrain));
}

static uint32_t *bucket_of(const zm_terrain *terrain, zm_point corner) {
    uint32_t hash = hash_cell(corner.x >> terrain->shift, corner.y >> terrain->shift);
    return &terrain->edits.buckets[hash & (terrain->edits.counts->buckets - 1)];
}

static record *find(const zm_terrain *terrain, zm_point corner) {
    for (uint64_t link = zm_terrain_is_edited(terrain) ? *bucket_of(terrain, corner) : 0; link;) {
        record *found = record_at(terrain, link);
        if (found->corner.x == corner.x && found->corner.y == corner.y)
            return found;
        link = found->next;
    }
    return NULL;
}

static record *add(zm_terrain *terrain, zm_point corner) {
    zm_edit_counts *counts = terrain->edits.counts;
    if (counts->cells == terrain->edit_capacity)
        return NULL;
    uint32_t link = ++counts->cells;
    record_at(terrain, link)->corner = corner;
    if (counts->cells > counts->buckets) {
        counts->buckets = counts->buckets ? counts->buckets * 2 : 1;
        memset(terrain->edits.buckets, 0, counts->buckets * sizeof(uint32_t));
        link = 1;
    }
    for (; link <= counts->cells; link++) {
        uint32_t *bucket = bucket_of(terrain, record_at(terrain, link)->corner);
        record_at(terrain, link)->next = *bucket;
        *bucket = link;
    }
    return record_at(terrain, counts->cells);
}

bool zm_edit_read(const zm_terrain *terrain, zm_point corner, zm_edit *edit) {
    const record *found = find(terrain, corner);
    if (!found)
        return false;
    int32_t size = 1 << terrain->shift;
    uint64_t all = zm_cell_bits(0, size, size);
    const uint64_t *words = (const uint64_t *)(found + 1);
    for (int32_t y = 0, bit = 0; y < size; y++, bit += size) {
        edit->removed[y] = words[bit / 64 * 2] >> bit % 64 & all;
        edit->added[y] = words[bit / 64 * 2 + 1] >> bit % 64 & all;
    }
    return true;
}

bool zm_edit_write(zm_terrain *terrain, zm_point corner, const zm_edit *edit) {
    record *found = find(terrain, corner);
    found = found ? found : add(terrain, corner);
    if (!found)
        return false;
    int32_t size = 1 << terrain->shift;
    uint64_t *words = (uint64_t *)(found + 1);
    for (int32_t y = 0; y < size; words += 2) {
        uint64_t removed = 0;
        uint64_t added = 0;
        for (int32_t bit = 0; bit < 64; bit += size, y++) {
            removed |= edit->removed[y] << bit;
            added |= edit->added[y] << bit;
        }
        words[0] = removed;
        words[1] = added;
    }
    return true;
}

bool zm_edits_reach(const zm_terrain *terrain, zm_box box) {
    if (!zm_terrain_is_edited(terrain))
        return false;
    ZM_EACH_CELL (cell, terrain, box)
        if (find(terrain, (zm_point){cell.x, cell.y}))
            return true;
    return false;
}
