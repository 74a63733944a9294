// Painting terrain that has no art. It is tiled pixel by pixel from the collision masks, so the one
// set of pictures fits blocks, slopes, curves and ramps alike. Patches are painted when first seen.
#include <stdlib.h>
#include <string.h>

#include "formats/image.h"
#include "view/view.h"

enum { PATCH = 128, KEPT_PATCHES = 512 };

static const zm_color outline_color = 0xff14122bu;

typedef struct patch {
    zm_point place; // In patches.
    bool painted;
    zm_image *image; // NULL if it is empty.
} patch;

struct zm_ground_painter {
    zm_image *fill, *crust, *plank;
    zm_arena arena;
    zm_intern patches;
    bool with_objects; // Whether they show terrain that was placed as objects.
};

static void forget_patches(zm_ground_painter *painter) {
    for (int32_t i = 0; i < painter->patches.count; i++)
        zm_image_destroy(((patch *)zm_intern_record(&painter->patches, i))->image);
    zm_arena_free(&painter->arena);
    painter->patches = (zm_intern){.key_size = sizeof(zm_point), .record_size = sizeof(patch)};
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

typedef struct canvas {
    const zm_view *view;
    const zm_ground_painter *art;
    int32_t unit;
    zm_box box;    // The patch.
    zm_box around; // With as much around it as can affect it.
    zm_image *image;
    uint8_t *solid; // For each pixel of `around`.
    bool with_objects;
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

static void plot_sprite(const canvas *c, const zm_material *material, zm_box pixel) {
    const zm_sprite *sprite = &zm_stage_type_of(c->view->stage, material->kind)->sprite;
    const zm_image *sheet = zm_view_sheet(c->view, material->kind);
    zm_box copy = material->sprite;
    int32_t u = wrapped(pixel.x - copy.x, copy.w) * sprite->frame_width / copy.w;
    int32_t v = wrapped(pixel.y - copy.y, copy.h) * sprite->frame_height / copy.h;
    if (sheet && u < sheet->width && v < sheet->height)
        plot(c, pixel, sheet->pixels[v * sheet->width + u]);
}

// A plank lies behind its edge, with its top to whatever it stops.
static void plot_plank(const canvas *c, uint32_t flags, zm_box pixel) {
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++)
        for (int32_t depth = 0;
             (flags & zm_with_ramps(zm_stops(way))) && depth < depth_of(c, c->art->plank); depth++)
            plot(c, zm_box_moved(pixel, way, depth),
                 texel(c, c->art->plank, zm_is_vertical(way) ? pixel.x : pixel.y, depth));
}

static bool paint_pattern(void *context, const zm_pattern *pattern, zm_box cell) {
    const canvas *c = context;
    const zm_material *material = zm_stage_material(c->view->stage, pattern->surface);
    const uint64_t *rows = zm_terrain_mask(&c->view->stage->terrain, pattern->mask);
    zm_box part = zm_box_intersection(cell, c->around);
    for (int32_t y = part.y; y < part.y + part.h && (c->with_objects || !material->from_object);
         y++) {
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            if (!(rows[y - cell.y] >> (x - cell.x) & 1))
                continue;
            if (material->sprite.w)
                plot_sprite(c, material, (zm_box){x, y, 1, 1});
            else if (pattern->flags & ZM_SOLID)
                c->solid[(y - c->around.y) * c->around.w + x - c->around.x] = true;
            else
                plot_plank(c, pattern->flags, (zm_box){x, y, 1, 1});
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
    int32_t crust = depth_of(c, c->art->crust);
    int32_t depth = 0;
    for (int32_t y = c->around.y; y < c->box.y + PATCH; y++) {
        depth = c->solid[(y - c->around.y) * c->around.w + x - c->around.x] ? depth + 1 : 0;
        if (depth == 0 || y < c->box.y)
            continue;
        zm_color color = depth <= crust ? texel(c, c->art->crust, x, depth - 1) : 0;
        bool on_edge =
            !is_solid(c, x - line, y) || !is_solid(c, x + line, y) || !is_solid(c, x, y + line);
        if (!color)
            color = on_edge ? outline_color : texel(c, c->art->fill, x, y);
        plot(c, (zm_box){x, y, 1, 1}, color);
    }
}

// False if memory ran out.
static bool paint(const zm_shot *shot, patch *target) {
    const zm_view *view = shot->view;
    canvas c = {view,
                view->painter,
                view->stage->config.world.unit,
                {target->place.x * PATCH, target->place.y * PATCH, PATCH, PATCH},
                .with_objects = shot->with_objects};
    c.around = zm_box_grown(c.box, depth_of(&c, c.art->crust) + 1);
    if (!zm_terrain_overlap(&view->stage->terrain, c.around, ZM_BARE))
        return true;
    c.image = target->image = zm_image_create(PATCH, PATCH);
    c.solid = calloc((size_t)c.around.w, (size_t)c.around.h);
    bool ok = c.image && c.solid;
    if (ok) {
        zm_terrain_visit(&view->stage->terrain, c.around, ZM_BARE, paint_pattern, &c);
        for (int32_t x = c.box.x; x < c.box.x + PATCH; x++)
            paint_solid_column(&c, x);
    }
    free(c.solid);
    return ok;
}

void zm_shot_bare_terrain(const zm_shot *shot) {
    zm_ground_painter *painter = shot->view->painter;
    zm_box seen = zm_shot_box(shot, shot->camera);
    int32_t needed = (seen.w / PATCH + 2) * (seen.h / PATCH + 2);
    if (painter->patches.count > KEPT_PATCHES + 2 * needed ||
        painter->with_objects != shot->with_objects)
        forget_patches(painter);
    painter->with_objects = shot->with_objects;

    zm_exact origin = {zm_shot_snap(shot, -shot->camera.x), zm_shot_snap(shot, -shot->camera.y)};
    for (int32_t y = seen.y & -PATCH; y < seen.y + seen.h; y += PATCH) {
        for (int32_t x = seen.x & -PATCH; x < seen.x + seen.w; x += PATCH) {
            int32_t index = zm_intern_add(&painter->patches, &painter->arena,
                                          &(zm_point){x / PATCH, y / PATCH});
            patch *found = index >= 0 ? zm_intern_record(&painter->patches, index) : NULL;
            shot->list->out_of_memory |= !found || (!found->painted && !paint(shot, found));
            if (found)
                found->painted = true;
            if (found && found->image)
                zm_draw(shot->list, zm_quad_of(found->image, (zm_box){0, 0, PATCH, PATCH},
                                               (float)(origin.x + x), (float)(origin.y + y)));
        }
    }
}
