// Finding where play starts.
#include "sim/stage.h"

static zm_box start_area(const zm_stage *stage) {
    return stage->start_room ? stage->start_room->box : stage->bounds;
}

static bool is_clear(const zm_stage *stage, zm_box box, uint32_t obstacles) {
    return zm_box_encloses(stage->room, box) &&
           !zm_terrain_overlap(&stage->terrain, box, obstacles);
}

int32_t zm_find_room(zm_box *box, int32_t reach, zm_is_open *is_open, const void *context) {
    // Up comes first: a start is most often a little sunk into its floor.
    static const zm_point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}};
    for (int32_t distance = 0; distance <= reach; distance++) {
        for (int i = 0; i < ZM_COUNT(ways); i++) {
            zm_box tried = zm_box_offset(*box, ways[i].x * distance, ways[i].y * distance);
            if (is_open(context, tried)) {
                *box = tried;
                return distance;
            }
        }
    }
    return -1;
}

static bool is_clear_of_walls(const void *stage, zm_box box) {
    return is_clear(stage, box, ZM_SOLID);
}

int32_t zm_stage_make_room(const zm_stage *stage, zm_box *box) {
    return zm_find_room(box, ZM_START_REACH * stage->config.world.unit, is_clear_of_walls, stage);
}

// The lowest safe place to stand in the box's column, with `margin` to spare above and to one side.
static bool find_in_column(const zm_stage *stage, zm_box *box, int32_t margin) {
    const uint32_t ground = zm_with_ramps(ZM_SOLID | ZM_STOPS_DOWN);
    const uint32_t unsafe = ZM_SOLID | ZM_TOUCHABLE;
    zm_box bounds = start_area(stage);
    int32_t bottom = bounds.y + bounds.h;
    int32_t stride = zm_max(1, stage->config.world.unit / 2);
    bool found = false;
    for (zm_box at = {box->x, bounds.y, box->w, box->h}; at.y + at.h < bottom; at.y += stride) {
        if (!is_clear(stage, at, ZM_SOLID))
            continue;
        at.y += zm_terrain_sweep(&stage->terrain, at, ZM_DOWN, bottom - at.y, ground);
        zm_box space = {at.x, at.y - margin, at.w + margin, at.h + margin};
        if (at.y + at.h < bottom && is_clear(stage, space, unsafe)) {
            *box = at;
            found = true;
        }
    }
    return found;
}

bool zm_stage_find_start(const zm_stage *stage, zm_box *box) {
    zm_box bounds = start_area(stage);
    int32_t unit = stage->config.world.unit;
    // Seen from above, any open place will do, and the middle is the best.
    *box =
        zm_box_standing(zm_box_foot(zm_stage_cell(stage, zm_box_center(bounds))), box->w, box->h);
    if (!zm_stage_has_gravity(stage) &&
        zm_find_room(box, zm_max(bounds.w, bounds.h) / 2, is_clear_of_walls, stage) >= 0)
        return true;
    for (int32_t margin = unit; margin >= 0; margin -= unit)
        for (box->x = bounds.x + zm_max(0, (unit - box->w) / 2); box->x < bounds.x + bounds.w;
             box->x += unit)
            if (find_in_column(stage, box, margin))
                return true;
    // With no ground anywhere, it can at least be seen to fall.
    *box = (zm_box){bounds.x + (bounds.w - box->w) / 2, bounds.y, box->w, box->h};
    if (is_clear(stage, *box, ZM_SOLID))
        return true;
    box->y -= box->h;
    return false;
}

static bool is_hero(const zm_stage *stage, int32_t number) {
    const zm_type *type = zm_stage_type_of(stage, number);
    return type && type->hero;
}

static bool has_hero(const zm_stage *stage, const zm_classes *classes, int32_t index) {
    const zm_map_layer *layer = &stage->level->layers.items[index];
    for (int32_t i = 0; i < layer->objects.count; i++)
        if (is_hero(stage, classes->of_objects[index][i]))
            return true;
    ZM_EACH (const zm_map_run, run, layer->runs)
        for (int32_t i = 0; i < run->count; i++)
            if (run->cells[i] && is_hero(stage, zm_class_of_cell(classes, stage->level, index,
                                                                 zm_cell_tile(run->cells[i]))))
                return true;
    return false;
}

// The room's own properties are settings, so it is chosen before they apply: by the game's aliases
// alone, and with no warnings.
void zm_staging_choose_room(zm_staging *staging, const zm_settings *given) {
    zm_stage *stage = staging->stage;
    const zm_level *level = stage->level;
    stage->start_room = level->start ? level->start : level->rooms.items;
    if (level->start || !zm_stage_has_rooms(stage))
        return;
    zm_class_names real = stage->classes.names;
    zm_classes classes = {real, stage->classes.solid};
    classes.names.capacity = real.count; // So that the first alias makes a copy.
    for (int32_t i = 0; given && i < given->entries.count; i++) {
        const zm_setting *setting = &given->entries.items[i];
        if (zm_setting_is_alias(setting))
            zm_class_name_add(&staging->scratch, &classes.names, setting->key,
                              zm_class_named(real, setting->value));
    }
    if (!zm_classify(&staging->scratch, &classes, level, NULL))
        return;
    int32_t index = 0;
    while (index < level->layers.count && !has_hero(stage, &classes, index))
        index++;
    if (index < level->layers.count)
        stage->start_room = &level->rooms.items[level->layers.items[index].room];
}
