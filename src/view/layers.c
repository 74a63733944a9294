// Drawing a map's tile, image and object layers.
#include <math.h>

#include "level/art.h"
#include "level/geometry.h"
#include "terrain/edits.h"
#include "view/view.h"

typedef struct layer_shot {
    const zm_shot *shot;
    const zm_stage *stage;
    int32_t index;
    const zm_map_layer *layer;
    zm_exact origin; // Where the layer's (0, 0) is in the picture.
    zm_box seen;     // In the layer's own pixels.
    int32_t source;  // The IntGrid that its tiles stand for, or -1.
} layer_shot;

zm_quad zm_shot_animate(const zm_shot *shot, const zm_map_tile *tile, zm_quad quad) {
    int64_t length = tile->frames.count ? tile->frames.items[tile->frames.count - 1].end : 0;
    int64_t now = length ? (int64_t)(shot->seconds * 1000 + 0.001) % length : 0;
    ZM_EACH (const zm_map_frame, frame, tile->frames) {
        if (now < frame->end || length == 0) {
            quad.image = shot->view->level->tiles.items[frame->tile].image;
            quad.source = shot->view->level->tiles.items[frame->tile].source;
            break;
        }
    }
    return quad;
}

static void draw_as(const layer_shot *s, zm_quad quad, int32_t class_number) {
    if (zm_is_removable(s->stage, class_number))
        zm_shot_carved(s->shot, quad);
    else
        zm_draw(s->shot->list, quad);
}

static void put(const layer_shot *s, zm_quad quad, zm_point at, int32_t class_number) {
    quad.x = (float)(s->origin.x + at.x + quad.x);
    quad.y = (float)(s->origin.y + at.y + quad.y);
    quad.tint = zm_color_multiply(zm_layer_color(s->layer), quad.tint);
    quad.blend = (uint8_t)s->layer->blend;
    draw_as(s, quad, class_number);
}

// In play, the entity that a marker spawned is drawn in its place.
static bool is_marker(const layer_shot *s, int32_t class_number) {
    const zm_type *type = zm_stage_type_of(s->stage, class_number);
    return s->shot->in_play && type && type->placement != ZM_PLACE_TERRAIN;
}

// A tile that rules made is hidden, broken or dug along with the value that it lies on.
static int32_t class_under(const layer_shot *s, zm_box box, int32_t own) {
    const zm_level *level = s->stage->level;
    zm_cell value = s->source >= 0 && own < 0
                        ? zm_layer_cell_at(&level->layers.items[s->source], zm_box_center(box))
                        : 0;
    return value ? zm_class_of_cell(&s->stage->classes, level, s->source, zm_cell_tile(value))
                 : own;
}

// `w` is 0 if nothing is to be drawn. It has the layer's tint and blend.
static zm_quad quad_of_cell(const layer_shot *s, zm_cell cell) {
    const zm_level *level = s->stage->level;
    const zm_map_tile *tile = &level->tiles.items[zm_cell_tile(cell)];
    if (is_marker(s, zm_class_of_cell(&s->stage->classes, level, s->index, zm_cell_tile(cell))))
        return (zm_quad){0};
    zm_quad quad =
        zm_shot_animate(s->shot, tile, zm_cell_quad(s->layer, tile, zm_cell_flips(cell)));
    quad.tint = zm_layer_color(s->layer);
    quad.blend = (uint8_t)s->layer->blend;
    if (tile->color && !s->shot->in_play)
        quad.tint = zm_color_multiply(quad.tint, tile->color);
    else if (!quad.image)
        return (zm_quad){0};
    return quad;
}

typedef struct known_quad {
    zm_cell cell;
    zm_quad quad;
} known_quad;

enum { KNOWN_QUADS = 64 };

static bool is_near_edits(const layer_shot *s, zm_point at) {
    zm_box box = zm_layer_cell_box(s->layer, at);
    return zm_edits_reach(&s->shot->view->world->terrain, zm_box_grown(box, s->layer->tile_reach));
}

static void draw_near_edits(const layer_shot *s, zm_cell cell, zm_point at) {
    const zm_level *level = s->stage->level;
    zm_quad quad = quad_of_cell(s, zm_view_retile(s->shot->view, s->index, at, cell));
    quad.tint = ZM_WHITE;
    if (quad.image)
        put(s, quad, (zm_point){at.x * s->layer->cell_size.x, at.y * s->layer->cell_size.y},
            class_under(s, zm_layer_cell_box(s->layer, at),
                        zm_class_of_cell(&s->stage->classes, level, s->index, zm_cell_tile(cell))));
}

static void draw_row(const layer_shot *s, zm_box cells, int32_t y, known_quad *known) {
    zm_point size = s->layer->cell_size;
    bool edited = zm_terrain_is_edited(&s->shot->view->world->terrain);
    const zm_map_run *end = s->layer->runs.items + s->layer->runs.count;
    for (const zm_map_run *run = zm_layer_run_from(s->layer, cells.x, y);
         run && run < end && run->y == y && run->x < cells.x + cells.w; run++) {
        for (int32_t x = zm_max(cells.x, run->x);
             x < zm_min(cells.x + cells.w, run->x + run->count); x++) {
            zm_cell cell = run->cells[x - run->x];
            known_quad *slot = &known[cell % KNOWN_QUADS];
            if (cell && slot->cell != cell)
                *slot = (known_quad){cell, quad_of_cell(s, cell)};
            if (!cell || slot->quad.w == 0)
                continue;
            if (s->source >= 0 &&
                is_marker(s, class_under(s, zm_layer_cell_box(s->layer, (zm_point){x, y}), -1)))
                continue;
            if (edited && is_near_edits(s, (zm_point){x, y})) {
                draw_near_edits(s, cell, (zm_point){x, y});
                continue;
            }
            zm_quad quad = slot->quad;
            quad.x = (float)(s->origin.x + x * size.x + quad.x);
            quad.y = (float)(s->origin.y + y * size.y + quad.y);
            zm_draw(s->shot->list, quad);
        }
    }
}

static void reverse_quads(zm_draw_list *list, int32_t first) {
    for (int32_t last = list->count - 1; first < last; first++, last--) {
        zm_quad kept = list->quads[first];
        list->quads[first] = list->quads[last];
        list->quads[last] = kept;
    }
}

static void draw_tiles(const layer_shot *s) {
    const zm_level *level = s->stage->level;
    zm_point offset = zm_layer_offset(s->layer);
    int32_t overhang =
        zm_max(0, s->layer->tile_reach - zm_min(s->layer->cell_size.x, s->layer->cell_size.y));
    zm_box near = zm_box_grown(zm_box_offset(s->seen, offset.x, offset.y),
                               overhang ? s->layer->tile_reach : 0);
    zm_box cells = zm_layer_cells_in(s->layer, near);
    known_quad known[KNOWN_QUADS] = {{0}};
    for (int32_t row = 0; row < cells.h; row++) {
        int32_t first = s->shot->list->count;
        draw_row(s, cells, level->draws_upwards ? cells.y + cells.h - 1 - row : cells.y + row,
                 known);
        if (level->draws_leftwards)
            reverse_quads(s->shot->list, first);
    }
}

// The copies of an image that can be seen along one axis.
static zm_span copies_of(bool repeats, int32_t seen, int32_t seen_length, int32_t size) {
    if (!repeats)
        return (zm_span){0, 0, 1};
    return (zm_span){0, (int32_t)floor((double)seen / size),
                     (int32_t)ceil((double)(seen + seen_length) / size)};
}

static void draw_image(const layer_shot *s) {
    const zm_image *image = s->layer->image;
    zm_quad quad = zm_quad_of(image, (zm_box){0, 0, image->width, image->height}, 0, 0);
    zm_span across = copies_of(s->layer->repeats_x, s->seen.x, s->seen.w, image->width);
    zm_span down = copies_of(s->layer->repeats_y, s->seen.y, s->seen.h, image->height);
    for (int32_t y = down.start; y < down.end; y++)
        for (int32_t x = across.start; x < across.end; x++)
            put(s, quad, (zm_point){x * image->width, y * image->height},
                s->stage->classes.of_layers[s->index]);
}

// The game's font stands in for whichever the map names.
static void draw_label(const layer_shot *s, const zm_map_object *object) {
    const zm_map_text *text = object->text;
    zm_text_style style = {
        .color = zm_color_fade(zm_color_multiply(text->color, zm_layer_color(s->layer)),
                               object->opacity),
        .scale = fmaxf(1, floorf(text->size / ZM_FONT_SIZE + 0.5f)),
        .align = text->horizontal,
        .wrap = text->wraps ? object->size.x : 0,
    };
    zm_font *font = zm_view_font(s->shot->view);
    const char *words = zm_view_words(s->shot->view, text->text);
    float slack = object->size.y - zm_text_size(font, words, style).y;
    zm_vec corner = {(float)zm_round(object->size.x * (float)text->horizontal / 2),
                     (float)zm_round(slack * (float)text->vertical / 2)};
    zm_draw_list *list = s->shot->list;
    int32_t first = list->count;
    zm_draw_text(list, font, words, corner, style);
    for (zm_quad *glyph = list->quads + first; glyph < list->quads + list->count; glyph++) {
        zm_vec centre = zm_vec_rotate((zm_vec){glyph->x + glyph->w / 2, glyph->y + glyph->h / 2},
                                      object->rotation);
        glyph->x = (float)(s->origin.x + zm_round(object->position.x) + centre.x - glyph->w / 2);
        glyph->y = (float)(s->origin.y + zm_round(object->position.y) + centre.y - glyph->h / 2);
        glyph->rotation = object->rotation;
    }
}

static void draw_objects(const layer_shot *s) {
    for (const zm_map_object **next = s->shot->view->object_order[s->index]; *next; next++) {
        const zm_map_object *object = *next;
        // Generous enough for any anchor, rotation or overflowing text.
        int32_t reach = 2 * (int32_t)(fabsf(object->size.x) + fabsf(object->size.y)) +
                        (s->layer->kind == ZM_LAYER_OBJECTS ? 256 + object->picture.w : 0);
        zm_box place = {(int32_t)object->position.x, (int32_t)object->position.y, 0, 0};
        int32_t class_number =
            s->stage->classes.of_objects[s->index][object - s->layer->objects.items];
        if (!zm_box_overlaps(zm_box_grown(place, reach), s->seen))
            continue;
        if (s->source >= 0)
            class_number = class_under(s, zm_object_box(s->layer, object), class_number);
        if (is_marker(s, class_number))
            continue;
        if (!object->cell) {
            draw_label(s, object);
            continue;
        }
        const zm_map_tile *tile = &s->stage->level->tiles.items[zm_cell_tile(object->cell)];
        zm_quad quad = zm_shot_animate(s->shot, tile, zm_object_quad(object, tile));
        quad.tint = zm_color_fade(ZM_WHITE, object->opacity);
        if (quad.image)
            put(s, quad, (zm_point){0, 0}, class_number);
    }
}

// As in Tiled, parallax is measured between the view's centre and the map's parallax origin.
static double layer_camera(double camera, int32_t view, float origin, float parallax) {
    return camera - (camera + view / 2.0 - origin) * (1 - parallax);
}

// By their edges, so that no seams open between tiles.
static void scale_quads(const zm_shot *shot, int32_t first, double scale) {
    for (int32_t i = first; i < shot->list->count; i++) {
        zm_quad *quad = &shot->list->quads[i];
        double right = zm_shot_snap(shot, (quad->x + quad->w) * scale);
        double bottom = zm_shot_snap(shot, (quad->y + quad->h) * scale);
        quad->x = (float)zm_shot_snap(shot, quad->x * scale);
        quad->y = (float)zm_shot_snap(shot, quad->y * scale);
        quad->w = (float)right - quad->x;
        quad->h = (float)bottom - quad->y;
    }
}

void zm_shot_layer(const zm_shot *shot, int32_t index) {
    const zm_level *level = shot->view->level;
    const zm_map_layer *layer = &level->layers.items[index];
    if (!layer->visible || layer->opacity == 0)
        return;
    zm_exact camera = shot->camera;
    if (shot->in_play)
        camera = (zm_exact){
            layer_camera(camera.x, shot->size.x, layer->parallax_origin.x, layer->parallax.x),
            layer_camera(camera.y, shot->size.y, layer->parallax_origin.y, layer->parallax.y)};
    zm_point offset = zm_layer_offset(layer);
    float scale = shot->in_play ? layer->scale : 1;
    camera = (zm_exact){(camera.x - offset.x) / scale, (camera.y - offset.y) / scale};
    layer_shot s = {shot,
                    shot->view->stage,
                    index,
                    layer,
                    {zm_shot_snap(shot, -camera.x), zm_shot_snap(shot, -camera.y)},
                    zm_shot_box(shot, camera),
                    layer->source};
    // A background is made by rules too, but stays.
    if (index < layer->source && zm_layer_is_backdrop(level, layer))
        s.source = -1;
    s.seen.w = (int32_t)((float)s.seen.w / scale);
    s.seen.h = (int32_t)((float)s.seen.h / scale);
    int32_t first = shot->list->count;
    if (layer->image)
        draw_image(&s);
    if (layer->runs.count > 0)
        draw_tiles(&s);
    if (shot->with_objects || layer->kind != ZM_LAYER_OBJECTS)
        draw_objects(&s);
    if (scale != 1)
        scale_quads(shot, first, scale);
}
