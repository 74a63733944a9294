#include "terrain/edits.h"

#include <string.h>

// Its masks follow it, each row in as few bytes as it needs, to keep snapshots small.
typedef struct record {
    zm_point corner;
    uint32_t next; // Links are numbers plus one.
} record;

static size_t row_size(const zm_terrain *terrain) {
    return (size_t)1 << (terrain->shift - 3);
}

size_t zm_edit_size(const zm_terrain *terrain) {
    return sizeof(record) + (2 * row_size(terrain) << terrain->shift);
}

static record *record_at(const zm_terrain *terrain, uint32_t link) {
    return (record *)(void *)(terrain->edits.records + (link - 1) * zm_edit_size(terrain));
}

static uint32_t *bucket_of(const zm_terrain *terrain, zm_point corner) {
    uint32_t hash = zm_hash_cell(corner.x >> terrain->shift, corner.y >> terrain->shift);
    return &terrain->edits.buckets[hash & (terrain->edits.counts->buckets - 1)];
}

static record *find(const zm_terrain *terrain, zm_point corner) {
    for (uint32_t link = zm_terrain_is_edited(terrain) ? *bucket_of(terrain, corner) : 0; link;) {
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
    const uint8_t *byte = (const uint8_t *)(found + 1);
    for (int32_t y = 0; y < 1 << terrain->shift; y++) {
        edit->removed[y] = edit->added[y] = 0;
        for (int32_t x = 0; x < 1 << terrain->shift; x += 8) {
            edit->removed[y] |= (uint64_t)*byte++ << x;
            edit->added[y] |= (uint64_t)*byte++ << x;
        }
    }
    return true;
}

bool zm_edit_write(zm_terrain *terrain, zm_point corner, const zm_edit *edit) {
    record *found = find(terrain, corner);
    found = found ? found : add(terrain, corner);
    if (!found)
        return false;
    uint8_t *byte = (uint8_t *)(found + 1);
    for (int32_t y = 0; y < 1 << terrain->shift; y++) {
        for (int32_t x = 0; x < 1 << terrain->shift; x += 8) {
            *byte++ = (uint8_t)(edit->removed[y] >> x);
            *byte++ = (uint8_t)(edit->added[y] >> x);
        }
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
