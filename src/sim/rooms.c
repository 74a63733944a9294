// Where a stage's rooms are, and what lies past their edges.
#include <math.h>

#include "sim/stage.h"

enum { SKY = 8 }; // Tiles that can be jumped into above a room with none over it.

typedef struct square {
    zm_point at;
    int32_t latest; // Of its links, plus one.
} square;

static zm_box air_of(const zm_stage *stage, const zm_map_room *room) {
    return zm_box_union(room->box, zm_box_beside(room->box, ZM_UP, stage->rooms.sky));
}

static zm_box squares_of(const zm_room_index *index, zm_box box) {
    zm_point first = {zm_divide_down(box.x, index->side), zm_divide_down(box.y, index->side)};
    return (zm_box){first.x, first.y, zm_divide_down(box.x + box.w - 1, index->side) - first.x + 1,
                    zm_divide_down(box.y + box.h - 1, index->side) - first.y + 1};
}

static void add_room(zm_stage *stage, const zm_map_room *room) {
    zm_room_index *index = &stage->rooms;
    zm_box all = squares_of(index, air_of(stage, room));
    for (int32_t i = 0; i < all.w * all.h; i++) {
        zm_point at = {all.x + i % all.w, all.y + i / all.w};
        int32_t number = zm_intern_add(&index->squares, &stage->arena, &at);
        square *found = number >= 0 ? zm_intern_record(&index->squares, number) : NULL;
        if (found && ZM_APPEND(&stage->arena, index->links, (zm_room_link){room, found->latest}))
            found->latest = index->links.count;
    }
}

void zm_stage_index_rooms(zm_stage *stage) {
    zm_map_rooms rooms = stage->level->rooms;
    stage->abyss = stage->bounds.y + stage->bounds.h;
    if (!zm_stage_has_rooms(stage))
        return;
    stage->rooms.sky = zm_stage_has_gravity(stage) ? SKY * stage->config.world.unit : 0;
    stage->rooms.squares = (zm_intern){sizeof(zm_point), sizeof(square)};
    // With this side the rooms take a few squares each on the whole, whatever their sizes.
    int64_t sum = 0;
    ZM_EACH (const zm_map_room, room, rooms) {
        int64_t longer = zm_max(room->box.w, air_of(stage, room).h);
        sum += longer * longer / rooms.count;
        if (stage->config.world.edges == ZM_EDGES_WALL)
            stage->abyss = zm_min(stage->abyss, room->box.y + room->box.h);
    }
    stage->rooms.side = (int32_t)sqrt((double)sum) + 1;
    ZM_EACH (const zm_map_room, room, rooms)
        add_room(stage, room);
}

// A room that a box touches, or whose air it does.
static const zm_map_room *find(const zm_stage *stage, zm_box box, bool by_air) {
    const zm_room_index *index = &stage->rooms;
    zm_box all = squares_of(index, box);
    for (int32_t i = 0; i < all.w * all.h; i++) {
        int32_t number =
            zm_intern_find(&index->squares, &(zm_point){all.x + i % all.w, all.y + i / all.w});
        int32_t link =
            number >= 0 ? ((const square *)zm_intern_record(&index->squares, number))->latest : 0;
        for (; link; link = index->links.items[link - 1].earlier) {
            const zm_map_room *room = index->links.items[link - 1].room;
            if (zm_box_overlaps(box, by_air ? air_of(stage, room) : room->box))
                return room;
        }
    }
    return NULL;
}

const zm_map_room *zm_stage_room_at(const zm_stage *stage, zm_point point,
                                    const zm_map_room *current) {
    if (!zm_stage_has_rooms(stage) || (current && zm_box_contains(current->box, point)))
        return current;
    const zm_map_room *found = find(stage, zm_box_of_pixel(point), false);
    if (!found && !(current && zm_box_contains(air_of(stage, current), point)))
        found = find(stage, zm_box_of_pixel(point), true);
    return found ? found : current;
}

bool zm_stage_adjoins(const zm_stage *stage, zm_point a, zm_point b) {
    const zm_map_room *from = zm_stage_room_at(stage, a, NULL);
    const zm_map_room *to = zm_stage_room_at(stage, b, from);
    return !from || from->floor == to->floor;
}

bool zm_stage_has_lost(const zm_stage *stage, zm_box box) {
    return !zm_stage_has_rooms(stage) || !find(stage, zm_box_grown(box, 1), true);
}

// Gives the parts of a wall that are in no room's air.
static void trim_wall(const zm_stage *stage, zm_box wall, zm_wall_visitor *visit, void *context) {
    if (zm_box_is_empty(wall))
        return;
    const zm_map_room *room = find(stage, wall, true);
    if (!room) {
        visit(context, wall);
        return;
    }
    zm_box hole = zm_box_intersection(wall, air_of(stage, room));
    zm_box rest[] = {{wall.x, wall.y, wall.w, hole.y - wall.y},
                     {wall.x, hole.y + hole.h, wall.w, wall.y + wall.h - hole.y - hole.h},
                     {wall.x, hole.y, hole.x - wall.x, hole.h},
                     {hole.x + hole.w, hole.y, wall.x + wall.w - hole.x - hole.w, hole.h}};
    for (int i = 0; i < ZM_COUNT(rest); i++)
        trim_wall(stage, rest[i], visit, context);
}

void zm_stage_outer_walls(const zm_stage *stage, zm_wall_visitor *visit, void *context) {
    if (!zm_stage_has_rooms(stage) || stage->config.world.edges != ZM_EDGES_WALL)
        return;
    ZM_EACH (const zm_map_room, room, stage->level->rooms)
        for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++)
            if (side != ZM_DOWN || !zm_stage_has_gravity(stage))
                trim_wall(stage, zm_box_beside(air_of(stage, room), side, stage->config.world.unit),
                          visit, context);
}
