// Files that hold several rooms, and how their rooms become one map.
#ifndef ZM_FORMATS_ROOMS_H
#define ZM_FORMATS_ROOMS_H

#include "formats/map.h"

typedef struct zm_room_choice {
    const char *name; // Of a room, "World/Room" or a world. May be NULL.
    bool alone;
} zm_room_choice;

// A room before it is read: it has its names, origin, place and floor.
typedef struct zm_room_listing {
    zm_map_room room;
    const void *source; // The reader's own.
} zm_room_listing;

typedef ZM_LIST(zm_room_listing) zm_room_listings;

// Adds a room's layers to the map, and fills in the rest of it, all as if its place were (0, 0).
typedef bool zm_room_reader(void *context, const void *source, zm_map_room *room);

// Reads the rooms that are wanted and puts them in their places, with the floors far apart. Floors
// are numbered from 0.
bool zm_rooms_read(zm_level *map, zm_room_listings listings, zm_room_choice choice,
                   zm_room_reader *read, void *context, zm_report *report);

bool zm_is_ldtk_file(const char *path);

// These fill an empty map. `path` must live as long as it does.
bool zm_ldtk_read(zm_level *map, const char *path, zm_room_choice choice, zm_report *report);
bool zm_tiled_world_read(zm_level *map, const char *path, zm_room_choice choice, zm_report *report);

#endif
