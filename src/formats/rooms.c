#include "formats/rooms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/intern.h"
#include "base/name.h"

enum { FLOOR_GAP = 128 }; // Cells between floors: more than a view shows.

// The higher the better; 0 is no match.
static int match(const zm_map_room *room, const char *wanted) {
    char full[256];
    snprintf(full, sizeof full, "%s/%s", room->world, room->name);
    if (strcmp(room->name, wanted) == 0)
        return 3;
    if (zm_name_equal(room->name, wanted) || zm_name_equal(full, wanted))
        return 2;
    return *room->world && zm_name_equal(room->world, wanted);
}

// -1, with an error, if there is none.
static int32_t find_room(const zm_level *map, zm_room_listings listings, const char *wanted,
                         zm_report *report) {
    int32_t found = -1;
    int best = 0;
    zm_nearest nearest = zm_nearest_to(wanted);
    for (int32_t i = 0; i < listings.count; i++) {
        int score = match(&listings.items[i].room, wanted);
        found = score > best ? i : found;
        best = zm_max(best, score);
        zm_nearest_offer(&nearest, listings.items[i].room.name);
    }
    if (found < 0)
        ZM_FAIL(report, zm_in_file(map->origin.file),
                "there is no level \"%s\"; the nearest is \"%s\"", wanted, nearest.best);
    return found;
}

// Rooms that were left on the very same spot are separate stages, and must not be mixed. Returns
// the number of floors.
static int32_t unstack(zm_level *map, zm_arena *scratch) {
    int32_t floors = 0;
    ZM_EACH (const zm_map_room, room, map->rooms)
        floors = zm_max(floors, room->floor + 1);
    zm_intern spots = {.key_size = sizeof(int32_t[3]), .record_size = sizeof(int32_t[3])};
    ZM_EACH (zm_map_room, room, map->rooms) {
        int32_t known = spots.count;
        int32_t spot[] = {room->place.x + room->box.x, room->place.y + room->box.y, room->floor};
        if (zm_intern_add(&spots, scratch, spot) < known)
            room->floor = floors++;
    }
    return floors;
}

static void move_room(zm_level *map, zm_map_room *room) {
    zm_vec by = {(float)room->place.x, (float)room->place.y};
    room->box = zm_box_offset(room->box, room->place.x, room->place.y);
    map->rooms_box = zm_box_union(map->rooms_box, room->box);
    for (int32_t i = room->first_layer; i < room->end_layer; i++) {
        zm_map_layer *layer = &map->layers.items[i];
        layer->offset = (zm_vec){layer->offset.x + by.x, layer->offset.y + by.y};
        layer->parallax_origin =
            (zm_vec){layer->parallax_origin.x + by.x, layer->parallax_origin.y + by.y};
    }
}

typedef struct floor_plan {
    zm_box box;
    int64_t shift;
} floor_plan;

// The home floor keeps the editor's coordinates. The others go to its right, so that no fall leads
// from one to another.
static bool arrange(zm_level *map, const zm_map_room *home, zm_arena *scratch, zm_report *report) {
    int32_t count = unstack(map, scratch);
    floor_plan *floors = ZM_NEW(scratch, floor_plan, count);
    if (!floors || scratch->failed)
        return zm_fail_memory(report);
    ZM_EACH (const zm_map_room, room, map->rooms)
        floors[room->floor].box = zm_box_union(
            floors[room->floor].box, zm_box_offset(room->box, room->place.x, room->place.y));
    int64_t right = floors[home->floor].box.x + floors[home->floor].box.w;
    for (int32_t i = 0; i < count; i++) {
        if (i == home->floor || zm_box_is_empty(floors[i].box))
            continue;
        floors[i].shift =
            ((right - floors[i].box.x) / map->cell_size.x + FLOOR_GAP) * map->cell_size.x;
        right = floors[i].shift + floors[i].box.x + floors[i].box.w;
    }
    const zm_box reach = zm_box_grown((zm_box){0}, ZM_MAX_COORDINATE);
    ZM_EACH (zm_map_room, room, map->rooms) {
        int64_t shift = floors[room->floor].shift;
        bool is_near = llabs(shift) < ZM_MAX_COORDINATE * 4;
        room->place.x += is_near ? (int32_t)shift : 0;
        move_room(map, room);
        if (!is_near || !zm_box_encloses(reach, room->box))
            return ZM_FAIL(report, room->origin,
                           "the level \"%s\" lies past the limit of %d pixels from the origin",
                           room->name, ZM_MAX_COORDINATE);
    }
    return true;
}

bool zm_rooms_read(zm_level *map, zm_room_listings listings, zm_room_choice choice,
                   zm_room_reader *read, void *context, zm_report *report) {
    if (listings.count == 0)
        return ZM_FAIL(report, map->origin, "there are no levels in this world");
    int32_t chosen = choice.name ? find_room(map, listings, choice.name, report) : 0;
    if (chosen < 0)
        return false;
    if (choice.alone) {
        listings = (zm_room_listings){listings.items + chosen, 1};
        listings.items->room.place = (zm_point){0, 0};
        chosen = 0;
    }
    ZM_EACH (const zm_room_listing, listing, listings) {
        zm_map_room *room = ZM_PUSH(&map->arena, map->rooms);
        if (!room)
            return false;
        *room = listing->room;
        room->first_layer = room->end_layer = map->layers.count;
        if (!read(context, listing->source, room))
            return false;
    }
    const zm_map_room *home = &map->rooms.items[chosen];
    map->start = map->pictured = choice.name ? home : NULL;
    map->properties = home->properties;
    if (map->rooms.count == 1 || !map->background)
        map->background = home->background;
    zm_arena scratch = {0};
    bool ok = arrange(map, home, &scratch, report);
    zm_arena_free(&scratch);
    return ok;
}
