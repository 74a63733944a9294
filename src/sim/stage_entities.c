// Working out the entities that a level starts with.
#include <string.h>

#include "base/fail.h"
#include "level/geometry.h"
#include "sim/stage.h"

enum { DEFAULT_SPARE = 256 };

static bool is_entity(const zm_stage *stage, int32_t number) {
    const zm_type *type = zm_stage_type_of(stage, number);
    return type && type->placement != ZM_PLACE_TERRAIN;
}

// The box around a placed tile's collision shapes, or around all of it.
static zm_box tile_box(zm_staging *staging, const zm_map_tile *tile, const zm_quad *quad,
                       bool by_shapes) {
    zm_box box = {0};
    for (int32_t i = 0; by_shapes && i < tile->shapes.count; i++) {
        zm_outline outline = zm_object_outline(&staging->scratch, &tile->shapes.items[i]);
        for (int32_t j = 0; j < outline.count; j++)
            outline.points[j] = zm_quad_place(quad, outline.points[j]);
        if (outline.count > 0)
            box = zm_box_union(box, zm_points_box(outline.points, outline.count));
    }
    if (!zm_box_is_empty(box))
        return box;
    zm_vec size = {(float)quad->source.w, (float)quad->source.h};
    zm_vec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (int i = 0; i < ZM_COUNT(corners); i++)
        corners[i] = zm_quad_place(quad, corners[i]);
    return zm_points_box(corners, ZM_COUNT(corners));
}

// Fills in all but the position, which is as if the tile's quad were in map pixels.
static zm_placing placing_of(zm_staging *staging, int32_t kind, zm_thing thing, zm_quad quad) {
    const zm_stage *stage = staging->stage;
    const zm_type *type = zm_stage_type_of(stage, kind);
    zm_values values = zm_staging_values(staging, kind, thing);
    zm_placing placing = {.kind = kind, .data = values.data, .thing = thing, .tile = quad};
    if (!values.data)
        return placing;

    bool is_area = type->placement == ZM_PLACE_AREA;
    bool is_point = thing.object && thing.object->shape == ZM_SHAPE_POINT && !thing.tile;
    if (thing.tile) {
        placing.box = tile_box(staging, thing.tile, &quad, is_area);
        placing.mirrored = (quad.flips & ZM_FLIP_X) != 0;
        placing.shows_tile = thing.tile->image &&
                             (values.look.art == ZM_LOOK_AUTO ? thing.object && !type->hero
                                                              : values.look.art == ZM_LOOK_TILE);
    } else if (thing.object) {
        placing.box = zm_object_box(&(zm_map_layer){0}, thing.object);
    }
    if (is_point || !is_area) {
        zm_box own = ((const zm_entity *)values.data)->box;
        zm_point foot =
            is_point ? (zm_point){placing.box.x, placing.box.y} : zm_box_foot(placing.box);
        placing.box = zm_box_standing(foot, own.w, own.h);
    }
    return placing;
}

static bool is_second_start(const zm_stage *stage, const zm_placing *placing) {
    const zm_kind *kind = &stage->kinds.items[placing->kind];
    if (!kind->type->hero || kind->capacity == 0)
        return false;
    ZM_EACH (const zm_placing, earlier, stage->placings)
        if (earlier->kind == placing->kind && memcmp(earlier->data, placing->data, kind->size) == 0)
            return true;
    return false;
}

// False if the body cannot start there.
static bool fit_body(zm_staging *staging, zm_placing *placing) {
    const zm_stage *stage = staging->stage;
    const char *name = zm_stage_type_of(stage, placing->kind)->name;
    zm_origin origin = zm_thing_origin(stage->level, placing->thing);
    zm_point foot = zm_box_foot(placing->box);
    if (is_second_start(stage, placing)) {
        zm_report_add(staging->report, ZM_WARNING, origin,
                      "the %s has a start already, so the one at %d,%d is ignored", name, foot.x,
                      foot.y);
        return false;
    }
    int32_t moved = 0;
    bool fits = zm_stage_make_room(stage, &placing->box, &moved);
    if (!fits || moved > stage->config.world.unit)
        zm_report_add(staging->report, fits ? ZM_WARNING : ZM_FLAW, origin,
                      "the %s at %d,%d is inside a wall%s", name, foot.x, foot.y,
                      fits ? ", and starts beside it" : "");
    return fits;
}

static void keep(zm_stage *stage, zm_placing placing) {
    if (ZM_APPEND(&stage->arena, stage->placings, placing))
        stage->kinds.items[placing.kind].capacity++;
}

static void place(zm_staging *staging, zm_placing placing, zm_point at) {
    zm_stage *stage = staging->stage;
    zm_point offset = zm_layer_offset(&stage->level->layers.items[placing.thing.layer]);
    placing.box = zm_box_offset(placing.box, at.x + offset.x, at.y + offset.y);
    placing.tile.x += (float)(at.x + offset.x);
    placing.tile.y += (float)(at.y + offset.y);
    if (placing.data && (zm_stage_type_of(stage, placing.kind)->placement != ZM_PLACE_BODY ||
                         fit_body(staging, &placing)))
        keep(stage, placing);
}

static void place_cells(zm_staging *staging, int32_t index) {
    const zm_stage *stage = staging->stage;
    const zm_level *level = stage->level;
    zm_cell last = 0;
    zm_placing placing = {0};
    ZM_EACH (const zm_map_run, run, level->layers.items[index].runs) {
        for (int32_t i = 0; i < run->count; i++) {
            zm_cell cell = run->cells[i];
            if (cell && cell != last) {
                const zm_map_tile *tile = &level->tiles.items[zm_cell_tile(cell)];
                int32_t kind = zm_class_of_cell(&stage->classes, level, index, zm_cell_tile(cell));
                placing.data = NULL;
                if (is_entity(stage, kind))
                    placing = placing_of(staging, kind, (zm_thing){index, NULL, tile, NULL},
                                         zm_cell_quad(level, tile, zm_cell_flips(cell)));
                last = cell;
            }
            if (cell && placing.data)
                place(staging, placing,
                      (zm_point){(run->x + i) * level->cell_size.x, run->y * level->cell_size.y});
        }
    }
}

static void place_objects(zm_staging *staging, int32_t index) {
    const zm_level *level = staging->stage->level;
    const zm_map_layer *layer = &level->layers.items[index];
    for (int32_t i = 0; i < layer->objects.count; i++) {
        int32_t kind = staging->stage->classes.of_objects[index][i];
        if (!is_entity(staging->stage, kind))
            continue;
        zm_thing thing = {index, &layer->objects.items[i], NULL, NULL};
        zm_quad quad = {0};
        if (thing.object->cell) {
            thing.tile = &level->tiles.items[zm_cell_tile(thing.object->cell)];
            quad = zm_object_quad(thing.object, thing.tile);
        }
        int32_t count = staging->stage->placings.count;
        place(staging, placing_of(staging, kind, thing, quad), (zm_point){0, 0});
        // One that came to nothing stays in the picture as scenery.
        if (staging->stage->placings.count == count)
            staging->stage->classes.of_objects[index][i] = ZM_CLASS_NONE;
    }
}

static void place_missing_hero(zm_staging *staging, int32_t number) {
    zm_stage *stage = staging->stage;
    const zm_kind *kind = &stage->kinds.items[number];
    zm_placing placing = {.kind = number,
                          .data = kind->settings.data,
                          .thing = {.layer = -1},
                          .box = ((const zm_entity *)kind->settings.data)->box};
    if (!zm_stage_find_start(stage, &placing.box))
        zm_report_add(staging->report, ZM_WARNING, stage->level->origin,
                      "the map has no room for the %s, who starts above it", kind->type->name);
    keep(stage, placing);
}

void zm_staging_place_entities(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    for (int32_t i = 0; i < stage->level->layers.count; i++) {
        place_cells(staging, i);
        place_objects(staging, i);
    }
    for (int32_t i = 0; i < stage->kinds.count; i++) {
        zm_kind *kind = &stage->kinds.items[i];
        if (!is_entity(stage, i))
            continue;
        if (kind->type->hero && kind->capacity == 0)
            place_missing_hero(staging, i);
        kind->capacity += (uint32_t)(kind->type->spare ? kind->type->spare : DEFAULT_SPARE);
        if (kind->capacity > ZM_MAX_POOL) {
            staging->failed = true;
            ZM_FAIL(staging->report, stage->level->origin,
                    "there are more than %d things of the class %s", ZM_MAX_POOL, kind->type->name);
        }
    }
}
