// Laying a level's tiles, shapes and images as terrain.
#include <stdio.h>
#include <string.h>

#include "level/art.h"

#include "sim/stage.h"
#include "terrain/build.h"

typedef ZM_LIST(zm_imprint) stamps;

typedef struct layer_job {
    zm_staging *staging;
    const zm_level *level;
    zm_terrain_builder *builder;
    bool level_has_art;
    bool has_ground;
    int32_t index;
    const zm_map_layer *layer;
    zm_arena arena; // For stencils, which are dropped once they are laid.
    zm_box clip;
} layer_job;

static bool is_terrain(const zm_stage *stage, int32_t number) {
    const zm_type *type = zm_stage_type_of(stage, number);
    return type && type->placement == ZM_PLACE_TERRAIN;
}

// Whether terrain is painted with the built-in art. If nothing in the level can be seen, even a
// hidden layer is.
static bool is_bare(const layer_job *job, bool visible, bool has_art) {
    int32_t choice = job->staging->stage->config.view.terrain_art;
    if (choice != ZM_ART_AUTO)
        return choice == ZM_ART_ALWAYS;
    return visible ? !has_art : !job->level_has_art;
}

// A whole number of blocks, each about a tile across, fills the shape's box.
static zm_box block_of(const zm_stage *stage, zm_box box) {
    int32_t across = zm_max(1, zm_round(box.w / (double)stage->config.world.unit));
    int32_t down = zm_max(1, zm_round(box.h / (double)stage->config.world.unit));
    return (zm_box){box.x, box.y, zm_max(1, box.w / across), zm_max(1, box.h / down)};
}

static uint32_t flags_of(const zm_stage *stage, const zm_type *type, const void *data) {
    return type->surface | (type->terrain_surface ? type->terrain_surface(stage, data) : 0) |
           (type->terrain_touch ? ZM_TOUCHABLE : 0) | (type->terrain_footing ? ZM_FOOTING : 0);
}

// -1 if memory ran out.
static int32_t add_material(zm_stage *stage, zm_material material) {
    material.hash = zm_hash(
        material.data, stage->kinds.items[material.kind].size,
        zm_hash(&material.block, sizeof material.block,
                ((uint64_t)material.skin * (ZM_MAX_KINDS + 1) + (uint64_t)material.kind) * 2 +
                    material.from_object));
    int32_t surface = zm_intern_add(&stage->materials, &stage->arena, &material.hash);
    if (surface >= 0)
        *(zm_material *)zm_intern_record(&stage->materials, surface) = material;
    return surface;
}

static void add_stamp(layer_job *job, stamps *list, int32_t number, zm_thing thing, bool bare,
                      zm_stencil stencil) {
    zm_stage *stage = job->staging->stage;
    const zm_type *type = zm_stage_type_of(stage, number);
    zm_values values = zm_staging_values(job->staging, number, thing);
    if (!values.data || values.flawed)
        return;
    zm_material material = {.kind = number, .skin = values.skin, .data = values.data};
    bool has_sprite = values.skin != ZM_NO_SKIN;
    bare |= has_sprite && *values.look.sprite &&
            !(thing.tile && thing.tile->image && job->layer->visible);
    uint32_t flags = flags_of(stage, type, values.data);
    job->has_ground |= (flags & (ZM_SOLID | ZM_STOPS_DOWN)) != 0;
    if (bare && (has_sprite || (flags & ZM_BLOCKING))) {
        flags |= ZM_BARE;

        material.from_object = thing.object != NULL;
    }
    if ((bare && has_sprite) || (flags & ZM_BREAKABLE)) {
        zm_point offset = zm_layer_offset(job->layer);
        zm_box cell = {0, 0, job->layer->cell_size.x, job->layer->cell_size.y};
        material.block = zm_box_offset(thing.object ? block_of(stage, stencil.bounds) : cell,
                                       offset.x, offset.y);
    }
    int32_t surface = add_material(stage, material);
    if (surface >= 0)
        (void)ZM_APPEND(&job->arena, *list,
                        zm_terrain_stamp(job->builder, &job->arena, stencil, surface, flags));
}

zm_stencil zm_outline_stencil(zm_arena *arena, zm_outline outline, zm_box clip) {
    if (zm_outline_is_upright_box(outline))
        return (zm_stencil){.bounds = zm_points_box(outline.points, outline.count)};
    return (outline.closed ? zm_stencil_of_polygon : zm_stencil_of_line)(arena, outline.points,
                                                                         outline.count, clip);
}

// `quad` is the tile that the shape is drawn on, if any.
static zm_stencil stencil_of(layer_job *job, const zm_map_object *shape, const zm_quad *quad) {
    return zm_outline_stencil(&job->arena,
                              quad ? zm_tile_outline(&job->arena, shape, quad)
                                   : zm_object_outline(&job->arena, shape),
                              job->clip);
}

// A tile collides by its shapes, each of which may have its own class, or else by all of itself.
static stamps stamps_of_tile(layer_job *job, int32_t number, zm_thing thing, zm_quad quad,
                             bool visible) {
    const zm_stage *stage = job->staging->stage;
    zm_cell cell = (zm_cell)(thing.tile - job->level->tiles.items) + 1;
    bool has_art =
        thing.tile->image || (thing.tile->color && zm_value_has_art(job->level, job->index, cell));
    bool bare = is_bare(job, visible, has_art);
    stamps list = {0};
    if (thing.tile->shapes.count == 0)
        add_stamp(job, &list, number, thing, bare, stencil_of(job, NULL, &quad));
    ZM_EACH (const zm_map_object, shape, thing.tile->shapes) {
        int32_t own = zm_class_named(stage->classes.names, shape->class_name);
        if (own == ZM_CLASS_UNKNOWN)
            own = zm_class_named(stage->classes.names, shape->name);
        thing.shape = shape;
        if (own != ZM_CLASS_NONE)
            add_stamp(job, &list, is_terrain(stage, own) ? own : number, thing, bare,
                      stencil_of(job, shape, &quad));
    }
    return list;
}

static void lay(layer_job *job, stamps list, zm_point at) {
    zm_point offset = zm_layer_offset(job->layer);
    ZM_EACH (const zm_imprint, stamp, list)
        zm_terrain_lay(job->builder, stamp, (zm_point){at.x + offset.x, at.y + offset.y});
}

static void drop_stencils(layer_job *job) {
    job->staging->scratch.failed |= job->arena.failed;
    zm_arena_free(&job->arena);
}

typedef struct known_cell {
    zm_cell cell;
    stamps list;
} known_cell;

static stamps stamps_of_cell(layer_job *job, zm_intern *known, zm_cell cell, zm_point at) {
    int32_t count = known->count;
    int32_t index = zm_intern_add(known, &job->arena, &cell);
    if (index < 0)
        return (stamps){0};
    known_cell *record = zm_intern_record(known, index);
    const zm_stage *stage = job->staging->stage;
    int32_t number = zm_class_of_cell(&stage->classes, job->level, job->index, zm_cell_tile(cell));
    if (index == count && is_terrain(stage, number)) {
        const zm_map_tile *tile = &job->level->tiles.items[zm_cell_tile(cell)];
        int32_t of_layer = stage->classes.of_layers[job->index];
        if (number == stage->classes.solid && of_layer != number && is_terrain(stage, of_layer))
            zm_report_add(job->staging->report, ZM_WARNING, job->layer->origin,
                          "the layer is %s, but some of its tiles have the class solid, which "
                          "counts first; take that class off them in the tileset",
                          zm_stage_type_of(stage, of_layer)->name);
        record->list = stamps_of_tile(job, number, (zm_thing){job->index, NULL, tile, NULL, at},
                                      zm_cell_quad(job->layer, tile, zm_cell_flips(cell)),
                                      job->layer->visible);
    }
    return record->list;
}

static void lay_cells(layer_job *job) {
    zm_intern known = {.key_size = sizeof(zm_cell), .record_size = sizeof(known_cell)};
    known_cell last = {0};
    job->clip = zm_box_grown((zm_box){0}, 4 * ZM_MAX_TILE_SIZE);
    ZM_EACH (const zm_map_run, run, job->layer->runs) {
        for (int32_t i = 0; i < run->count; i++) {
            if (!run->cells[i])
                continue;
            if (run->cells[i] != last.cell)
                last = (known_cell){run->cells[i], stamps_of_cell(job, &known, run->cells[i],
                                                                  (zm_point){run->x + i, run->y})};
            if (last.list.count)
                lay(job, last.list,
                    (zm_point){(run->x + i) * job->layer->cell_size.x,
                               run->y * job->layer->cell_size.y});
        }
    }
}

// Shapes are often traced over tiles, and then need no art. A layer's shapes of one class are
// judged together, so that an unseen wall among traced ones stays unseen.
static void count_votes_for_art(const layer_job *job, const int32_t *numbers, int32_t *votes) {
    for (int32_t i = 0; i < job->layer->objects.count; i++) {
        const zm_map_object *object = &job->layer->objects.items[i];
        if (is_terrain(job->staging->stage, numbers[i]) && !object->cell)
            votes[numbers[i]] += zm_object_has_art(job->level, job->layer, object) ? 1 : -1;
    }
}

static stamps stamps_of_object(layer_job *job, int32_t number, const zm_map_object *object,
                               bool has_art) {
    const zm_stage *stage = job->staging->stage;
    const zm_type *type = zm_stage_type_of(stage, number);
    zm_thing thing = {job->index, object, NULL, NULL};
    bool visible = job->layer->visible && object->visible;
    stamps list = {0};
    if (object->cell) {
        thing.tile = &job->level->tiles.items[zm_cell_tile(object->cell)];
        has_art = true;
    }
    if (object->cell && !object->picture.w)
        return stamps_of_tile(job, number, thing, zm_object_quad(object, thing.tile), visible);
    if (object->shape != ZM_SHAPE_POINT) {
        add_stamp(job, &list, number, thing, is_bare(job, visible, has_art),
                  stencil_of(job, object, NULL));
    } else if (type->width > 0) {
        zm_box box =
            zm_box_standing((zm_point){zm_round(object->position.x), zm_round(object->position.y)},
                            zm_round(type->width * (double)stage->scale),
                            zm_round(type->height * (double)stage->scale));
        add_stamp(job, &list, number, thing, is_bare(job, visible, false),
                  (zm_stencil){.bounds = box});
    } else {
        zm_report_add(job->staging->report, ZM_WARNING, object->origin,
                      "this %s is only a point, so it does nothing; draw it as a shape",
                      type->name);
    }
    return list;
}

static void lay_objects(layer_job *job) {
    const zm_stage *stage = job->staging->stage;
    const int32_t *numbers = stage->classes.of_objects[job->index];
    int32_t votes[ZM_MAX_KINDS] = {0};
    count_votes_for_art(job, numbers, votes);
    zm_point offset = zm_layer_offset(job->layer);
    job->clip = zm_box_offset(stage->terrain.extent, -offset.x, -offset.y);
    for (int32_t i = 0; i < job->layer->objects.count; i++) {
        if (is_terrain(stage, numbers[i]))
            lay(job,
                stamps_of_object(job, numbers[i], &job->layer->objects.items[i],
                                 votes[numbers[i]] >= 0),
                (zm_point){0, 0});
        if (i % 256 == 255)
            drop_stencils(job);
    }
}

static void lay_image(layer_job *job) {
    int32_t number = job->staging->stage->classes.of_layers[job->index];
    const zm_image *image = job->layer->image;
    if (!image || !is_terrain(job->staging->stage, number))
        return;
    zm_spans spans = {0};
    for (int32_t y = 0; y < image->height; y++) {
        const zm_color *row = image->pixels + (size_t)y * (size_t)image->width;
        for (int32_t x = 0; x < image->width; x++) {
            int32_t start = x;
            while (x < image->width && row[x] >> 24 >= 128)
                x++;
            if (x > start)
                (void)ZM_APPEND(&job->arena, spans, (zm_span){y, start, x});
        }
    }
    stamps list = {0};
    add_stamp(job, &list, number, (zm_thing){.layer = job->index},
              is_bare(job, job->layer->visible, true), zm_stencil_of_spans(spans));
    lay(job, list, (zm_point){0, 0});
}

static void warn_of_no_ground(const layer_job *job) {
    const zm_map_layer *likeliest = NULL;
    ZM_EACH (const zm_map_layer, layer, job->level->layers)
        if (layer->tile_count > 0 && (!likeliest || zm_layer_is_backdrop(job->level, likeliest)))
            likeliest = layer;
    char hint[256] = "";
    if (likeliest)
        snprintf(hint, sizeof hint, ", or add --set \"alias.%.100s=solid\"", likeliest->name);
    zm_report_add(job->staging->report, ZM_WARNING, job->level->origin,
                  "nothing in the map can be stood on; name a layer \"solid\"%s", hint);
}

static void lay_outer_wall(void *context, zm_box wall) {
    layer_job *job = context;
    stamps list = {0};
    add_stamp(job, &list, job->staging->stage->classes.solid, (zm_thing){.layer = -1}, false,
              (zm_stencil){.bounds = wall});
    lay(job, list, (zm_point){0, 0});
}

// They are no ground to speak of, so they have a job of their own.
static void lay_outer_walls(layer_job job) {
    const zm_stage *stage = job.staging->stage;
    job.layer = &(zm_map_layer){.cell_size = job.level->cell_size};
    if (job.builder && is_terrain(stage, stage->classes.solid))
        zm_stage_outer_walls(stage, lay_outer_wall, &job);
    drop_stencils(&job);
}

// What is added during play is of the first class that can be dug.
static void choose_fill(zm_stage *stage) {
    for (int32_t i = 0; i < stage->kinds.count && !stage->terrain.fill_flags; i++) {
        const zm_kind *kind = &stage->kinds.items[i];
        if (!is_terrain(stage, i) || !(kind->type->surface & ZM_DIGGABLE))
            continue;
        zm_material material = {.kind = i,
                                .skin = kind->skin,
                                .data = kind->settings.data,
                                .block = zm_stage_cell(stage, (zm_point){0, 0})};
        stage->terrain.fill_surface = add_material(stage, material);
        stage->terrain.fill_flags = flags_of(stage, kind->type, material.data) | ZM_BARE;
    }
}

void zm_staging_lay_terrain(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    const zm_level *level = stage->level;
    stage->materials =
        (zm_intern){.key_size = sizeof(uint64_t), .record_size = sizeof(zm_material)};
    layer_job job = {
        .staging = staging,
        .level = level,
        .builder = zm_terrain_begin(&stage->terrain, stage->terrain.extent,
                                    zm_max(level->cell_size.y, stage->config.world.unit / 2),
                                    level->origin, staging->report),
        .level_has_art = zm_level_has_art(level),
    };
    for (; job.builder && job.index < level->layers.count; job.index++) {
        job.layer = &level->layers.items[job.index];
        lay_cells(&job);
        lay_objects(&job);
        lay_image(&job);
        drop_stencils(&job);
    }
    lay_outer_walls(job);
    staging->failed |= !job.builder || !zm_terrain_end(job.builder);
    choose_fill(stage);
    if (!job.has_ground && !staging->failed && zm_stage_has_gravity(stage))
        warn_of_no_ground(&job);
}
