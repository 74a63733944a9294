// Painting terrain that has no art. It is tiled pixel by pixel from the collision masks, so the one
// set of pictures fits blocks, slopes, curves and ramps alike. Patches are painted when first seen,
// and kept under a hash of what they show, which serves animation, carving and rewinding alike.
#include <stdlib.h>
#include <string.h>

#include "formats/image.h"
#include "view/view.h"

enum { PATCH = 128, KEPT_PATCHES = 512 };

static const zm_color outline_color = 0xff14122bu;

typedef struct patch {
    uint64_t contents;
    bool painted;
    zm_image *image; // NULL if it is empty.
} patch;

struct zm_ground_painter {
    zm_image *fill, *crust, *plank;
    zm_arena arena;
    zm_intern patches;
};

static void forget_patches(zm_ground_painter *painter) {
    for (int32_t i = 0; i < painter->patches.count; i++)
        zm_image_destroy(((patch *)zm_intern_record(&painter->patches, i))->image);
    zm_arena_free(&painter->arena);
    painter->patches = (zm_intern){.key_size = sizeof(uint64_t), .record_size = sizeof(patch)};
}

zm_ground_painter *zm_ground_painter_create(void) {
    zm_ground_painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    forget_patches(painter);
    painter->fill = zm_image_built_in("ground.png");
    painter->crust = zm_image_built_in("crust.png");
    painter->plank = zm_image_built_in("plank.png");
    if (painter->fill && painter->crust && painter->plank)
        return painter;
    zm_ground_painter_destroy(painter);
    return NULL;
}

void zm_ground_painter_destroy(zm_ground_painter *painter) {
    if (!painter)
        return;
    forget_patches(painter);
    zm_image_destroy(painter->fill);
    zm_image_destroy(painter->crust);
    zm_image_destroy(painter->plank);
    free(painter);
}

enum { OPEN, GROUND, OUTLINED, BLOCK }; // What a pixel is: the last two have art of their own.

typedef struct canvas {
    const zm_shot *shot;
    zm_view *view;
    const zm_ground_painter *art;
    int32_t unit;
    bool in_front;
    zm_box box;    // The patch.
    zm_box around; // With as much around it as can affect it.
    uint64_t contents;
    zm_image *image;
    uint8_t *solid; // For each pixel of `around`.
} canvas;

static int32_t wrapped(int64_t value, int32_t period) {
    return (int32_t)((value % period + period) % period);
}

// The art is for 16 px tiles, and repeats across the map.
static zm_color texel(const canvas *c, const zm_image *art, int32_t x, int32_t y) {
    int32_t u = wrapped((int64_t)x * 16, art->width * c->unit) / c->unit;
    int32_t v = wrapped((int64_t)y * 16, art->height * c->unit) / c->unit;
    return art->pixels[v * art->width + u];
}

static int32_t depth_of(const canvas *c, const zm_image *strip) {
    return zm_max(1, strip->height * c->unit / 16);
}

static void plot(const canvas *c, zm_box pixel, zm_color color) {
    if (color && zm_box_overlaps(pixel, c->box))
        c->image->pixels[(pixel.y - c->box.y) * PATCH + pixel.x - c->box.x] = color;
}

static zm_pose pose_of(const canvas *c, const zm_material *material) {
    const zm_type *type = zm_stage_type_of(c->view->stage, material->kind);
    zm_pose pose = {.seconds = c->shot->seconds};
    if (type->terrain_pose)
        type->terrain_pose(material->data, &pose);
    return pose;
}

// One copy of a material's sprite, around a pixel.
typedef struct copy {
    zm_box box, frame;
    bool mirrored;
} copy;

static copy copy_at(const canvas *c, const zm_piece *piece, const zm_material *material,
                    zm_point at) {
    const zm_skin *skin = zm_stage_skin(c->view->stage, material->skin);
    zm_point size = skin->sheet->frames.items[0].size;
    zm_box box = material->block;
    if (skin->fit == ZM_FIT_REPEAT)
        box = (zm_box){0, 0, zm_max(1, zm_round(size.x * (double)skin->scale)),
                       zm_max(1, zm_round(size.y * (double)skin->scale))};
    box.x = at.x - wrapped(at.x - box.x, box.w);
    box.y = at.y - wrapped(at.y - box.y, box.h);
    zm_pose pose = pose_of(c, material);
    if (zm_stage_has_gravity(c->view->stage) &&
        !zm_terrain_overlap(&c->view->world->terrain, zm_box_beside(box, ZM_UP, 1),
                            piece->flags & ~(uint32_t)ZM_BARE))
        pose.animation = "top";
    return (copy){box, skin->sheet->frames.items[zm_skin_frame(skin, &pose)].source, pose.mirrored};
}

static void plot_sprite(const canvas *c, const zm_image *sheet, const copy *from, zm_box pixel) {
    int32_t u = (pixel.x - from->box.x) * from->frame.w / from->box.w;
    u = from->frame.x + (from->mirrored ? from->frame.w - 1 - u : u);
    int32_t v = from->frame.y + (pixel.y - from->box.y) * from->frame.h / from->box.h;
    if (sheet && u < sheet->width && v < sheet->height)
        plot(c, pixel, sheet->pixels[v * sheet->width + u]);
}

// Chevrons point the way through, on all but ordinary platforms.
static void plot_arrow(const canvas *c, zm_direction stopped, zm_box pixel) {
    int32_t along =
        wrapped((int64_t)(zm_is_vertical(stopped) ? pixel.x : pixel.y) * 16 / c->unit, 8);
    for (int32_t depth = 0; along > 0 && depth < c->unit / 8 + 1; depth++)
        plot(c, zm_box_moved(pixel, stopped, (8 + abs(along - 4)) * c->unit / 16 + depth),
             depth ? 0xffffe08a : outline_color);
}

// A plank lies behind its edge, with its top to whatever it stops.
static void plot_plank(const canvas *c, uint32_t flags, zm_box pixel) {
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++)
        if (way != ZM_DOWN && (flags & zm_stops(way)))
            plot_arrow(c, way, pixel);
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++)
        for (int32_t depth = 0;
             (flags & zm_with_ramps(zm_stops(way))) && depth < depth_of(c, c->art->plank); depth++)
            plot(c, zm_box_moved(pixel, way, depth),
                 texel(c, c->art->plank, zm_is_vertical(way) ? pixel.x : pixel.y, depth));
}

static const zm_material *shown_material(const canvas *c, const zm_piece *piece) {
    const zm_material *material = zm_stage_material(c->view->stage, piece->surface);
    bool in_front = zm_stage_type_of(c->view->stage, material->kind)->sprite.in_front;
    return in_front == c->in_front && (c->shot->with_objects || !material->from_object) ? material
                                                                                        : NULL;
}

static bool hash_piece(void *context, const zm_piece *piece) {
    canvas *c = context;
    const zm_material *material = shown_material(c, piece);
    if (!material)
        return false;
    const zm_skin *skin = zm_stage_skin(c->view->stage, material->skin);
    zm_pose pose = pose_of(c, material);
    int32_t frame = skin && skin->sheet->frames.count > 1 ? zm_skin_frame(skin, &pose) : 0;
    const int32_t facts[] = {c->box.x,      c->box.y,       piece->cell.x,
                             piece->cell.y, piece->surface, frame};
    c->contents = zm_hash(facts, sizeof facts, c->contents);
    if (piece->flags & ZM_REMOVABLE)
        c->contents = zm_hash(piece->rows, (size_t)piece->cell.h * sizeof(uint64_t), c->contents);
    return false;
}

static bool paint_piece(void *context, const zm_piece *piece) {
    const canvas *c = context;
    const zm_material *material = shown_material(c, piece);
    if (!material)
        return false;
    const zm_skin *skin = zm_stage_skin(c->view->stage, material->skin);
    const zm_image *sheet = zm_view_image(c->view, material->skin);
    uint8_t kind = skin && skin->own && skin->fit == ZM_FIT_REPEAT ? OUTLINED : BLOCK;
    zm_box part = zm_box_intersection(piece->cell, c->around);
    copy from = {{0}};
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            if (!(piece->rows[y - piece->cell.y] >> (x - piece->cell.x) & 1))
                continue;
            if (piece->flags & ZM_SOLID) {
                uint8_t *solid = &c->solid[(y - c->around.y) * c->around.w + x - c->around.x];
                *solid = (uint8_t)zm_max(*solid, skin ? kind : GROUND);
            }
            if (skin && !zm_box_contains(from.box, (zm_point){x, y}))
                from = copy_at(c, piece, material, (zm_point){x, y});
            if (skin)
                plot_sprite(c, sheet, &from, (zm_box){x, y, 1, 1});
            else if (!(piece->flags & ZM_SOLID))
                plot_plank(c, piece->flags, (zm_box){x, y, 1, 1});
        }
    }
    return false;
}

// Past the map's sides and bottom the ground is taken to go on, so it has no edge there.
static bool is_solid(const canvas *c, int32_t x, int32_t y) {
    zm_box map = c->view->stage->bounds;
    return c->solid[(y - c->around.y) * c->around.w + x - c->around.x] || x < map.x ||
           x >= map.x + map.w || y >= map.y + map.h;
}

static void paint_solid_column(const canvas *c, int32_t x) {
    int32_t line = zm_max(1, c->unit / 16);
    int32_t crust = zm_stage_has_gravity(c->view->stage) ? depth_of(c, c->art->crust) : 0;
    int32_t depth = 0;
    zm_box map = c->view->stage->bounds;
    for (int32_t y = c->around.y; y < c->box.y + PATCH; y++) {
        uint8_t kind = c->solid[(y - c->around.y) * c->around.w + x - c->around.x];
        // No grass grows under other blocks, or on a wall that goes on past the top of the map.
        depth =
            kind == OPEN
                ? 0
                : depth + (kind == GROUND && (y != map.y || map.h < 2 * c->unit) ? 1 : crust + 1);
        if (kind == OPEN || kind == BLOCK || y < c->box.y)
            continue;
        zm_color color = depth <= crust ? texel(c, c->art->crust, x, depth - 1) : 0;
        if (!color && (!is_solid(c, x - line, y) || !is_solid(c, x + line, y) ||
                       !is_solid(c, x, y + line) || (depth > crust && !is_solid(c, x, y - line))))
            color = outline_color;
        plot(c, (zm_box){x, y, 1, 1},
             color || kind != GROUND ? color : texel(c, c->art->fill, x, y));
    }
}

// False if memory ran out.
static bool paint(canvas *c, patch *target) {
    target->painted = true;
    c->image = target->image = zm_image_create(PATCH, PATCH);
    c->solid = calloc((size_t)c->around.w, (size_t)c->around.h);
    bool ok = c->image && c->solid;
    if (ok) {
        zm_terrain_visit(&c->view->world->terrain, c->around, ZM_BARE, paint_piece, c);
        for (int32_t x = c->box.x; x < c->box.x + PATCH; x++)
            paint_solid_column(c, x);
    }
    free(c->solid);
    return ok;
}

static void draw_patch(const zm_shot *shot, bool in_front, zm_point corner) {
    zm_ground_painter *painter = shot->view->painter;
    canvas c = {shot,     shot->view,
                painter,  shot->view->stage->config.world.unit,
                in_front, {corner.x, corner.y, PATCH, PATCH}};
    c.around = zm_box_grown(c.box, zm_max(c.unit, depth_of(&c, c.art->crust)) + 1);
    zm_terrain_visit(&c.view->world->terrain, c.around, ZM_BARE, hash_piece, &c);
    if (!c.contents)
        return;
    int32_t index = zm_intern_add(&painter->patches, &painter->arena, &c.contents);
    patch *found = index >= 0 ? zm_intern_record(&painter->patches, index) : NULL;
    shot->list->out_of_memory |= !found || (!found->painted && !paint(&c, found));
    if (found && found->image)
        zm_draw(shot->list, zm_quad_of(found->image, (zm_box){0, 0, PATCH, PATCH},
                                       (float)(zm_shot_snap(shot, -shot->camera.x) + corner.x),
                                       (float)(zm_shot_snap(shot, -shot->camera.y) + corner.y)));
}

void zm_shot_bare_terrain(const zm_shot *shot, bool in_front) {
    zm_box seen = zm_shot_box(shot, shot->camera);
    int32_t needed = (seen.w / PATCH + 2) * (seen.h / PATCH + 2);
    // Only before the first of a picture's two passes, as its quads point at the patches.
    if (!in_front && shot->view->painter->patches.count > KEPT_PATCHES + 8 * needed)
        forget_patches(shot->view->painter);
    for (int32_t y = seen.y & -PATCH; y < seen.y + seen.h; y += PATCH)
        for (int32_t x = seen.x & -PATCH; x < seen.x + seen.w; x += PATCH)
            draw_patch(shot, in_front, (zm_point){x, y});
}
