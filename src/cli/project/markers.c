// The palette's picture.
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "cli/project/project.h"
#include "formats/image.h"
#include "zenmai/text.h"

zm_color class_color(const char *name) {
    static const zm_color colors[] = {0xffc0392bu, 0xffc7681cu, 0xff2e8b57u, 0xff1f8a99u,
                                      0xff3465c4u, 0xff7d4bc0u, 0xffb83d8bu, 0xff8a7a1eu};
    return colors[name ? zm_hash(name, strlen(name), 0) % ZM_COUNT(colors) : 0];
}

// "Cz" for camera_zone, and "Ki" for kill. A character outside ASCII is as wide as two.
static zm_name initials_of(const char *name) {
    zm_name initials = {{(char)toupper((unsigned char)name[0])}};
    const char *gap = strpbrk(name, "_ -");
    const char *second = gap && gap[1] ? gap + 1 : name + (*name != '\0');
    if (!(*name & 0x80) && !(*second & 0x80))
        initials.text[1] = *second;
    for (int i = 1; (*name & 0x80) && i < 4 && (name[i] & 0xc0) == 0x80; i++)
        initials.text[i] = name[i];
    return initials;
}

// An item's art has an animation for each `kind`.
static int32_t frame_of(const zm_skin *skin, const zm_kind *kind) {
    const zm_field *field = zm_fields_find(kind->type->fields, "kind");
    zm_phrase name = {"idle"};
    if (field && field->type == ZM_FIELD_CHOICE)
        name = zm_field_spell(field, zm_field_get(field, kind->settings.data));
    return zm_sheet_frame_at(skin->sheet, skin->animation ? skin->animation : name.text, 0);
}

// Whether it would be taken for an earlier class.
static bool borrows_art(const zm_stage *stage, const zm_kind *kind) {
    const char *art = *kind->settings.look.sprite ? NULL : kind->type->sprite.art;
    for (const zm_kind *other = stage->kinds.items; art && other < kind; other++)
        if (!other->type->internal && other->type->sprite.art &&
            strcmp(other->type->sprite.art, art) == 0 && zm_stage_skin(stage, other->skin) &&
            frame_of(zm_stage_skin(stage, other->skin), other) ==
                frame_of(zm_stage_skin(stage, kind->skin), kind))
            return true;
    return false;
}

// Its image is NULL if the class has no art. The caller frees `decoded`.
static zm_quad art_of(const zm_stage *stage, const zm_kind *kind, zm_image **decoded) {
    const zm_skin *skin = zm_stage_skin(stage, kind->skin);
    if (skin && skin->sheet) {
        const zm_image *image = skin->own ? skin->own->image : skin->sheet->image;
        *decoded = image || !skin->own ? NULL : zm_image_built_in(skin->own->art);
        int32_t frame = frame_of(skin, kind);
        return zm_quad_of(image ? image : *decoded, skin->sheet->frames.items[frame].source, 0, 0);
    }
    // The view paints these two itself.
    if (strcmp(kind->type->name, "solid") == 0)
        *decoded = zm_image_built_in("ground.png");
    else if (strcmp(kind->type->name, "one_way") == 0)
        *decoded = zm_image_built_in("plank.png");
    if (!*decoded)
        return (zm_quad){0};
    return zm_quad_of(*decoded,
                      (zm_box){0, 0, zm_min((*decoded)->width, 16), zm_min((*decoded)->height, 16)},
                      0, 0);
}

// The smallest part of a frame that holds all of its picture. Empty if there is none.
static zm_box trimmed(const zm_image *image, zm_box frame) {
    zm_box used = {0};
    frame = zm_box_intersection(frame, (zm_box){0, 0, image->width, image->height});
    for (int32_t y = frame.y; y < frame.y + frame.h; y++)
        for (int32_t x = frame.x; x < frame.x + frame.w; x++)
            if (image->pixels[y * image->width + x] >> 24)
                used = zm_box_union(used, (zm_box){x, y, 1, 1});
    return used;
}

// Terrain keeps its place in the tile, as it is seen in play. The rest stand on the tile's foot.
static bool draw_art(zm_draw_list *list, zm_quad art, zm_box tile, bool is_terrain) {
    zm_box used = art.image ? trimmed(art.image, art.source) : (zm_box){0};
    if (zm_box_is_empty(used))
        return false;
    art.source = is_terrain ? art.source : used;
    float scale = fminf((float)tile.w / (float)art.source.w, (float)tile.h / (float)art.source.h);
    scale = is_terrain ? scale : fminf(scale, fmaxf(1, (float)tile.h / 16));
    art.w = (float)art.source.w * scale;
    art.h = (float)art.source.h * scale;
    art.x = (float)tile.x + floorf(((float)tile.w - art.w) / 2);
    art.y = (float)tile.y + (is_terrain ? 0 : (float)tile.h - art.h);
    zm_draw(list, art);
    return true;
}

static void draw_initials(zm_draw_list *list, zm_font *font, const char *name, zm_box tile) {
    zm_text_style style = zm_text_defaults();
    style.scale = (float)zm_min(tile.w, tile.h) / 16;
    style.align = ZM_ALIGN_CENTER;
    style.shadow = 0xff14122bu;
    zm_vec top = {(float)tile.x + (float)tile.w / 2, (float)tile.y + style.scale};
    zm_draw_text(list, font, initials_of(name).text, top, style);
}

static const zm_kind *kind_named(const zm_stage *stage, const char *name) {
    int32_t number = zm_class_named(stage->classes.names, name);
    return number >= 0 ? &stage->kinds.items[number] : NULL;
}

static bool draw_marker(zm_image *sheet, zm_font *font, const zm_stage *stage, const char *name,
                        zm_box tile) {
    const zm_kind *kind = kind_named(stage, name);
    zm_draw_list list = {0};
    zm_image *decoded = NULL;
    bool has_art = kind && draw_art(&list, art_of(stage, kind, &decoded), tile,
                                    kind->type->placement == ZM_PLACE_TERRAIN);
    if (!has_art) // Grey, for a class that the game no longer has.
        zm_draw_fill(&list, tile, kind ? class_color(name) : 0xff707070u);
    bool is_ambiguous = has_art && borrows_art(stage, kind);
    if (is_ambiguous) // A veil, for the initials to be read against.
        zm_draw_fill(&list, tile, zm_color_fade(class_color(name), 0.6f));
    if (!has_art || is_ambiguous)
        draw_initials(&list, font, name, tile);
    zm_draw_list_render(&list, sheet, 1);
    bool ok = !list.out_of_memory;
    zm_draw_list_free(&list);
    zm_image_destroy(decoded);
    return ok;
}

zm_image *draw_palette(const palette *markers, const zm_stage *stage) {
    zm_point size = markers->tile_size;
    zm_image *sheet =
        zm_image_create(size.x * PALETTE_COLUMNS, size.y * PALETTE_TILES / PALETTE_COLUMNS);
    zm_font *font = zm_font_create();
    bool ok = sheet && font;
    for (int id = 0; ok && id < PALETTE_TILES; id++) {
        zm_box tile = {id % PALETTE_COLUMNS * size.x, id / PALETTE_COLUMNS * size.y, size.x,
                       size.y};
        if (markers->classes[id] && *markers->classes[id])
            ok = draw_marker(sheet, font, stage, markers->classes[id], tile);
    }
    zm_font_destroy(font);
    if (!ok)
        zm_image_destroy(sheet);
    return ok ? sheet : NULL;
}
