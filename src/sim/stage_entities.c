// Working out the entities that a level starts with.
#include <string.h>

#include "base/fail.h"

#include "sim/stage.h"

enum { DEFAULT_SPARE = 256, MOST_SPLIT_CELLS = 1 << 20 };

static bool is_entity(const zm_stage *stage, int32_t number) {
    const zm_type *type = zm_stage_type_of(stage, number);
    return type && type->placement != ZM_PLACE_TERRAIN;
}

static zm_box box_of(zm_outline outline) {
    return outline.count > 0 ? zm_points_box(outline.points, outline.count) : (zm_box){0};
}

// The box around a placed tile's collision shapes, or around all of it.
static zm_box tile_box(zm_staging *staging, const zm_map_tile *tile, const zm_quad *quad,
                       bool by_shapes) {
    zm_box box = {0};
    for (int32_t i = 0; by_shapes && i < tile->shapes.count; i++)
        box = zm_box_union(
            box, box_of(zm_tile_outline(&staging->scratch, &tile->shapes.items[i], quad)));
    return zm_box_is_empty(box) ? box_of(zm_tile_outline(&staging->scratch, NULL, quad)) : box;
}

// Of things with a tile, only solids take more than its box: a coin is easier to get by that.
static void take_shape(zm_staging *staging, zm_placing *placing, const zm_type *type) {
    zm_thing thing = placing->thing;
    zm_outline outline = {0};
    if (thing.object && thing.object->picture.w)
        return;
    if (!thing.tile && (thing.object->shape != ZM_SHAPE_RECTANGLE || thing.object->rotation != 0))
        outline = zm_object_outline(&staging->scratch, thing.object);
    else if (thing.tile && type->placement == ZM_PLACE_SOLID && thing.tile->shapes.count <= 1)
        outline = zm_tile_outline(&staging->scratch,
                                  thing.tile->shapes.count ? thing.tile->shapes.items : NULL,
                                  &placing->tile);
    if (!outline.closed || outline.count < 3 || zm_outline_is_upright_box(outline))
        return;
    if (outline.count > ZM_MAX_MOVING_POINTS) {
        zm_staging_complain(staging, ZM_FLAW, placing->kind, thing,
                            "is past the limit of 256 points");
        placing->inert = true;
        return;
    }
    for (zm_vec *point = outline.points; point < outline.points + outline.count; point++)
        *point = (zm_vec){point->x - (float)placing->box.x, point->y - (float)placing->box.y};
    placing->points = zm_arena_copy(&staging->stage->arena, outline.points,
                                    sizeof(zm_vec) * (size_t)outline.count);
    placing->point_count = placing->points ? outline.count : 0;
}

// Fills in all but the position, which is as if the tile's quad were in map pixels.
static zm_placing placing_of(zm_staging *staging, int32_t kind, zm_thing thing, zm_quad quad) {
    const zm_stage *stage = staging->stage;
    const zm_type *type = zm_stage_type_of(stage, kind);
    zm_values values = zm_staging_values(staging, kind, thing);
    zm_placing placing = {.kind = kind,
                          .skin = values.skin,
                          .data = values.data,
                          .ranges = values.ranges,
                          .thing = thing,
                          .tile = quad,
                          .inert = values.flawed};
    if (!values.data)
        return placing;
    bool is_area = type->placement != ZM_PLACE_BODY;
    bool is_point = thing.object && thing.object->shape == ZM_SHAPE_POINT && !thing.tile;
    bool is_tile = thing.tile && !(thing.object && thing.object->picture.w);
    if (is_tile)
        placing.box = tile_box(staging, thing.tile, &quad, is_area);
    else if (thing.object)
        placing.box = zm_object_box(&(zm_map_layer){0}, thing.object);
    if (thing.tile) {
        placing.mirrored = (quad.flips & ZM_FLIP_X) != 0;
        placing.shows_tile =
            thing.tile->image &&
            (values.look.art == ZM_LOOK_AUTO ? thing.object && !type->hero && !*values.look.sprite
                                             : values.look.art == ZM_LOOK_TILE);
    }
    if (is_point || !is_area) {
        zm_box own = ((const zm_entity *)values.data)->box;
        zm_point foot =
            is_point ? (zm_point){placing.box.x, placing.box.y} : zm_box_foot(placing.box);
        placing.box = zm_box_standing(foot, own.w, own.h);
    } else if (type->grouping != ZM_SPLIT_CELLS && (thing.tile || thing.object)) {
        take_shape(staging, &placing, type);
    }
    return placing;
}

// False if the body cannot start there.
static bool fit_body(zm_staging *staging, zm_placing *placing) {
    const zm_stage *stage = staging->stage;
    zm_box *box = &placing->box;
    if (stage->config.world.mode == ZM_MODE_GRID)
        *box =
            zm_box_standing(zm_box_foot(zm_stage_cell(stage, zm_box_center(*box))), box->w, box->h);
    int32_t moved = zm_stage_make_room(stage, box);
    if (moved < 0 || moved > stage->config.world.unit)
        zm_staging_complain(
            staging, moved < 0 ? ZM_FLAW : ZM_WARNING, placing->kind, placing->thing,
            moved < 0 ? "is inside a wall" : "is inside a wall, and starts beside it");
    return moved >= 0;
}

static void keep(zm_stage *stage, zm_placing placing) {
    zm_kind *kind = &stage->kinds.items[placing.kind];
    placing.handle = (zm_handle){(uint32_t)placing.kind << ZM_SLOT_BITS | kind->capacity, 1};
    kind->capacity += ZM_APPEND(&stage->arena, stage->placings, placing);
}

static zm_placing moved_to(const zm_stage *stage, zm_placing placing, zm_point at) {
    zm_point offset = zm_layer_offset(&stage->level->layers.items[placing.thing.layer]);
    placing.box = zm_box_offset(placing.box, at.x + offset.x, at.y + offset.y);
    placing.tile.x += (float)(at.x + offset.x);
    placing.tile.y += (float)(at.y + offset.y);
    return placing;
}

// A world may have a start in each room, to try that room from.
static bool is_spare_start(const zm_stage *stage, const zm_placing *placing) {
    const zm_level *level = stage->level;
    return zm_stage_has_rooms(stage) && zm_stage_type_of(stage, placing->kind)->hero &&
           &level->rooms.items[level->layers.items[placing->thing.layer].room] != stage->start_room;
}

static void place(zm_staging *staging, zm_placing placing) {
    if (placing.data && !is_spare_start(staging->stage, &placing) &&
        (zm_stage_type_of(staging->stage, placing.kind)->placement != ZM_PLACE_BODY ||
         fit_body(staging, &placing)))
        keep(staging->stage, placing);
}

static bool are_alike(const zm_stage *stage, const zm_placing *a, const zm_placing *b) {
    const zm_kind *kind = &stage->kinds.items[a->kind];
    return a->kind == b->kind && a->skin == b->skin && kind->type->grouping == ZM_JOIN_TILES &&
           !a->shows_tile && !b->shows_tile && !a->points && !b->points &&
           memcmp(a->data, b->data, kind->size) == 0;
}

// The placing that ends on a strip's row of pixels.
typedef struct bottom_edge {
    zm_box strip;
    int32_t placing;
} bottom_edge;

// Places a run of painted tiles, or makes it the next row of one just like it.
static void place_row(zm_staging *staging, zm_intern *edges, zm_placing row) {
    zm_stage *stage = staging->stage;
    if (!row.data || zm_stage_type_of(stage, row.kind)->grouping != ZM_JOIN_TILES) {
        place(staging, row);
        return;
    }
    zm_box above = zm_box_beside(row.box, ZM_UP, 1);
    int32_t found = zm_intern_find(edges, &above);
    int32_t index = found >= 0 ? ((bottom_edge *)zm_intern_record(edges, found))->placing : -1;
    if (index >= 0 && are_alike(stage, &stage->placings.items[index], &row)) {
        stage->placings.items[index].box.h += row.box.h;
    } else {
        index = stage->placings.count;
        place(staging, row);
    }
    zm_box bottom = zm_box_rim(row.box, ZM_DOWN, 1);
    found = index < stage->placings.count ? zm_intern_add(edges, &staging->scratch, &bottom) : -1;
    if (found >= 0)
        ((bottom_edge *)zm_intern_record(edges, found))->placing = index;
}

static zm_placing placing_of_cell(zm_staging *staging, int32_t layer, zm_cell cell, zm_point at) {
    const zm_level *level = staging->stage->level;
    const zm_map_tile *tile = &level->tiles.items[zm_cell_tile(cell)];
    int32_t kind = zm_class_of_cell(&staging->stage->classes, level, layer, zm_cell_tile(cell));
    if (!is_entity(staging->stage, kind))
        return (zm_placing){0};
    return placing_of(staging, kind, (zm_thing){layer, NULL, tile, NULL, at},
                      zm_cell_quad(&level->layers.items[layer], tile, zm_cell_flips(cell)));
}

static bool has_entity_tiles(const zm_stage *stage) {
    bool found = false;
    for (int32_t i = 0; !found && i < stage->level->tiles.count; i++)
        found = is_entity(stage, stage->classes.of_tiles[i]);
    return found;
}

static void place_cells(zm_staging *staging, int32_t index) {
    const zm_stage *stage = staging->stage;
    zm_point size = stage->level->layers.items[index].cell_size;
    zm_intern edges = {.key_size = sizeof(zm_box), .record_size = sizeof(bottom_edge)};
    zm_cell last = 0;
    zm_placing sample = {0};
    zm_placing row = {0};
    ZM_EACH (const zm_map_run, run, stage->level->layers.items[index].runs) {
        for (int32_t i = 0; i < run->count; i++) {
            zm_point at = {run->x + i, run->y};
            if (run->cells[i] && run->cells[i] != last) {
                last = run->cells[i];
                sample = placing_of_cell(staging, index, last, at);
            }
            if (!run->cells[i] || !sample.data)
                continue;
            zm_placing next = moved_to(stage, sample, (zm_point){at.x * size.x, at.y * size.y});
            next.thing.cell = at;
            zm_box joining = zm_box_beside(row.box, ZM_RIGHT, next.box.w);
            if (row.data && memcmp(&joining, &next.box, sizeof joining) == 0 &&
                are_alike(stage, &row, &next)) {
                row.box.w += next.box.w;
            } else {
                place_row(staging, &edges, row);
                row = next;
            }
        }
    }
    place_row(staging, &edges, row);
}

static bool has_pixel_in(const zm_stencil *stencil, zm_box box) {
    for (int32_t y = box.y; y < box.y + box.h; y++)
        if (zm_stencil_span_from(stencil, box.x, y).start < box.x + box.w)
            return true;
    return false;
}

// A shape takes the cells whose middles it covers, and a line those that it passes through.
static void place_in_each_cell(zm_staging *staging, zm_placing placing) {
    const zm_stage *stage = staging->stage;
    zm_box all = placing.box;
    placing.shows_tile = false;
    zm_box first = zm_stage_cell(stage, (zm_point){all.x, all.y});
    if ((int64_t)(all.w / first.w) * (all.h / first.h) > MOST_SPLIT_CELLS) {
        zm_staging_complain(staging, ZM_FLAW, placing.kind, placing.thing,
                            "is past the limit of 1,048,576 cells");
        return;
    }
    zm_point offset = zm_layer_offset(&stage->level->layers.items[placing.thing.layer]);
    zm_outline outline = zm_object_outline(&staging->scratch, placing.thing.object);
    zm_stencil stencil = zm_outline_stencil(
        &staging->scratch, outline, zm_box_grown(zm_box_offset(all, -offset.x, -offset.y), 1));
    for (int32_t y = first.y; y < all.y + all.h; y += first.h) {
        for (int32_t x = first.x; x < all.x + all.w; x += first.w) {
            placing.box = (zm_box){x, y, first.w, first.h};
            zm_box core = outline.closed ? zm_box_of_pixel(zm_box_center(placing.box))
                                         : zm_box_grown(placing.box, -zm_min(first.w, first.h) / 4);
            if (has_pixel_in(&stencil, zm_box_offset(core, -offset.x, -offset.y)))
                keep(staging->stage, placing);
        }
    }
}

static void place_objects(zm_staging *staging, int32_t index) {
    const zm_stage *stage = staging->stage;
    const zm_map_layer *layer = &stage->level->layers.items[index];
    for (int32_t i = 0; i < layer->objects.count; i++) {
        int32_t kind = stage->classes.of_objects[index][i];
        if (!is_entity(stage, kind))
            continue;
        zm_thing thing = {index, &layer->objects.items[i], NULL, NULL};
        zm_quad quad = {0};
        if (thing.object->cell) {
            thing.tile = &stage->level->tiles.items[zm_cell_tile(thing.object->cell)];
            quad = zm_object_quad(thing.object, thing.tile);
        }
        zm_placing placing =
            moved_to(stage, placing_of(staging, kind, thing, quad), (zm_point){0, 0});
        if (placing.data && zm_stage_type_of(stage, kind)->grouping == ZM_SPLIT_CELLS &&
            (!thing.tile || thing.object->picture.w) && thing.object->shape != ZM_SHAPE_POINT)
            place_in_each_cell(staging, placing);
        else
            place(staging, placing);
    }
}

static void place_missing_hero(zm_staging *staging, int32_t number) {
    zm_stage *stage = staging->stage;
    const zm_kind *kind = &stage->kinds.items[number];
    zm_placing placing = {.kind = number,
                          .skin = kind->skin,
                          .data = kind->settings.data,
                          .thing = {.layer = -1},
                          .box = ((const zm_entity *)kind->settings.data)->box};
    if (!zm_stage_find_start(stage, &placing.box))
        zm_report_add(staging->report, ZM_WARNING, stage->level->origin,
                      "the map has no room for the %s, who starts above it", kind->type->name);
    placing.thing.cell = zm_stage_cell_number(stage, zm_box_center(placing.box));
    keep(stage, placing);
}

void zm_staging_place_entities(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    bool any_tiles = has_entity_tiles(stage);
    for (int32_t i = 0; i < stage->level->layers.count; i++) {
        if (any_tiles || is_entity(stage, stage->classes.of_layers[i]))
            place_cells(staging, i);
        place_objects(staging, i);
    }
    uint32_t slots = 0;
    for (int32_t i = 0; i < stage->kinds.count; i++) {
        zm_kind *kind = &stage->kinds.items[i];
        if (!is_entity(stage, i))
            continue;
        if (kind->type->hero && kind->capacity == 0)
            place_missing_hero(staging, i);
        int32_t spare = kind->settings.look.spare ? kind->settings.look.spare : kind->type->spare;
        kind->capacity += (uint32_t)(spare ? spare : DEFAULT_SPARE);
        kind->first_slot = slots;
        slots += kind->capacity;
        if (kind->capacity > ZM_MAX_POOL) {
            staging->failed = true;
            ZM_FAIL(staging->report, stage->level->origin,
                    "there are more than %d things of the class %s", ZM_MAX_POOL, kind->type->name);
        }
    }
}
