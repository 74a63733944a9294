// From a look's settings to a sheet, and from a sheet's frames to an entity's box.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/path.h"
#include "formats/image.h"
#include "sim/stage.h"
#include "zenmai/state.h"

static uint64_t hash_text(const char *text, uint64_t seed) {
    return text ? zm_hash(text, strlen(text), seed) : seed;
}

static uint64_t hash_look(int32_t kind, const zm_look *look) {
    uint64_t hash =
        hash_text(look->origin.file, zm_hash(look, offsetof(zm_look, art), (uint64_t)kind));
    for (const zm_look_animation *a = look->animations; a; a = a->earlier)
        hash = hash_text(a->name, hash_text(a->text, hash));
    return hash;
}

// How many times as large as a type's own art an image is, or 0 if it has another shape.
static int32_t zoom_of(const zm_image *image, const zm_sprite *own) {
    zm_point size = own->image ? (zm_point){own->image->width, own->image->height}
                               : zm_image_built_in_size(own->art);
    int32_t zoom = size.x > 0 && own->animation_count > 0 ? image->width / size.x : 0;
    return image->width == size.x * zoom && image->height == size.y * zoom ? zoom : 0;
}

static zm_nearest nearest_played(const zm_type *type, const char *name) {
    zm_nearest nearest = zm_nearest_to(name);
    for (int i = 0; i < type->sprite.animation_count; i++)
        zm_nearest_offer(&nearest, type->sprite.animations[i].name);
    for (int i = 0; i < type->state_count; i++)
        zm_nearest_offer(&nearest, type->states[i].name);
    return nearest;
}

static bool define_animations(zm_sheet *sheet, const zm_look_animation *last, zm_report *report) {
    if (!last)
        return true;
    bool ok = define_animations(sheet, last->earlier, report);
    return zm_sheet_define(sheet, last->name, last->text, last->origin, report) && ok;
}

static void warn_of_unplayed(const zm_sheet *sheet, const zm_type *type, const zm_look *look,
                             zm_report *report) {
    for (const zm_look_animation *a = look->animations; a; a = a->earlier) {
        zm_nearest nearest = nearest_played(type, a->name);
        bool is_played = !nearest.best || type->role == ZM_ROLE_BULLET ||
                         type->plays_any_animation || nearest.distance == 0 ||
                         zm_name_equal(a->name, look->animation) || zm_name_equal(a->name, "idle");
        for (int i = 0; i < type->sprite.animation_count; i++)
            is_played |= zm_sheet_like(sheet, type->sprite.animations[i].name) ==
                         zm_sheet_named(sheet, a->name);
        if (!is_played)
            zm_report_add(report, ZM_WARNING, a->origin,
                          "unknown animation \"%s\": the %s never plays it; the nearest is \"%s\"",
                          a->name, type->name, nearest.best);
    }
}

// A tag has no way to say that a death plays once, so the type's own art says it.
static void stop_what_plays_once(zm_sheet *sheet, const zm_sprite *own) {
    for (const zm_animation *a = own->animations; a && a < own->animations + own->animation_count;
         a++) {
        zm_sheet_animation *theirs =
            !a->loops && a->frame_count > 1 ? zm_sheet_like(sheet, a->name) : NULL;
        if (theirs)
            theirs->loops = false;
    }
}

static zm_sheet *own_sheet(const zm_sprite *own) {
    zm_sheet *sheet = calloc(1, sizeof *sheet);
    if (sheet) {
        sheet->path = "the built-in art";
        zm_sheet_lay_out(sheet, own, 1);
    }
    return sheet;
}

static zm_sheet *load_sheet(zm_staging *staging, const zm_type *type, const zm_look *look,
                            zm_report *report) {
    const char *path =
        zm_path_find(&staging->scratch, look->sprite, look->origin, "sprite", report);
    zm_sheet *sheet = path ? zm_sheet_load(path,
                                           &(zm_sheet_def){look->frame_width, look->frame_height,
                                                           look->sprite_layers},
                                           report)
                           : NULL;
    if (!sheet)
        return NULL;
    int32_t zoom = sheet->is_plain && sheet->frames.count == 1 && !look->animations
                       ? zoom_of(sheet->image, &type->sprite)
                       : 0;
    if (zoom > 0)
        zm_sheet_lay_out(sheet, &type->sprite, zoom);
    stop_what_plays_once(sheet, &type->sprite);
    return sheet;
}

// False if the look has a mistake.
static bool dress(zm_staging *staging, zm_skin *skin, const zm_type *type, const zm_look *look,
                  zm_report *report) {
    skin->sheet = *look->sprite ? load_sheet(staging, type, look, report) : NULL;
    bool ok = skin->sheet || !*look->sprite;
    skin->scale = look->sprite_scale;
    if (!skin->sheet && type->sprite.frame_width > 0) {
        skin->sheet = own_sheet(&type->sprite);
        skin->own = &type->sprite;
        skin->scale *= staging->stage->scale;
        staging->scratch.failed |= !skin->sheet;
    }
    if (!skin->sheet || !ok)
        return ok;
    ok = define_animations(skin->sheet, look->animations, report);
    warn_of_unplayed(skin->sheet, type, look, report);
    if (*look->animation &&
        zm_sheet_define(skin->sheet, "(fixed)", look->animation, look->origin, report))
        skin->animation = "(fixed)";
    return ok && (skin->animation || !*look->animation);
}

static void note_slices(zm_stage *stage, zm_skin *skin) {
    ZM_EACH (const zm_slice_key, key, skin->sheet->slices) {
        skin->border = key->border > 0 ? key->border : skin->border;
        zm_point size = skin->sheet->frames.items[0].size;
        if (strcmp(key->name.text, "hurtbox") == 0)
            stage->hurt_margin =
                zm_max(stage->hurt_margin, zm_round((double)zm_max(size.x, size.y) * skin->scale));
    }
}

int32_t zm_staging_skin(zm_staging *staging, int32_t kind, const zm_look *look) {
    zm_stage *stage = staging->stage;
    const zm_type *type = zm_stage_type_of(stage, kind);
    if (!*look->sprite && type->sprite.frame_width <= 0)
        return ZM_NO_SKIN;
    stage->skins.key_size = sizeof(uint64_t);
    stage->skins.record_size = sizeof(zm_skin);
    int32_t known = stage->skins.count;
    zm_skin skin = {hash_look(kind, look),
                    .fit = look->sprite_fit ? (zm_fit_to)(look->sprite_fit - 1) : type->sprite.fit,
                    .border = type->sprite.border, .offset = {look->sprite_x, look->sprite_y},
                    .faces_left = look->sprite_faces};
    int32_t number = zm_intern_add(&stage->skins, &stage->arena, &skin.hash);
    if (number == known) {
        zm_report problems = {.watch = staging->report ? staging->report->watch : NULL};
        staging->failed |= !dress(staging, &skin, type, look, &problems) && !look->is_from_map;
        zm_staging_pass_on(staging, &problems, look->is_from_map);
        staging->scratch.failed |= skin.sheet && skin.sheet->arena.failed;
        if (skin.sheet)
            note_slices(stage, &skin);
        *(zm_skin *)zm_intern_record(&stage->skins, number) = skin;
    }
    return number >= 0 && zm_stage_skin(stage, number)->sheet ? number : ZM_NO_SKIN;
}

int32_t zm_skin_frame(const zm_skin *skin, const zm_pose *pose) {
    const zm_sheet_animation *animation =
        zm_sheet_animation_for(skin->sheet, skin->animation ? skin->animation : pose->animation);
    return zm_animation_frame(animation, pose->progress > 0 ? zm_clamp(pose->progress, 0, 0.999f) *
                                                                  zm_animation_length(animation)
                                                            : pose->seconds);
}

// The point of a frame that goes on the box's foot, or on its middle.
static zm_vec anchor_of(const zm_skin *skin, int32_t frame, zm_vec size) {
    const zm_slice_key *anchor = zm_sheet_key(skin->sheet, "anchor", frame);
    const zm_slice_key *body = zm_sheet_key(skin->sheet, "body", frame);
    float height = skin->fit == ZM_FIT_CENTER ? 0.5f : 1;
    if (anchor && skin->fit <= ZM_FIT_CENTER)
        return anchor->slice.anchor;
    if (body && skin->fit <= ZM_FIT_CENTER)
        return (zm_vec){zm_box_middle(body->slice.box).x,
                        (float)body->slice.box.y + (float)body->slice.box.h * height};
    return (zm_vec){size.x / 2, size.y * height};
}

zm_spread zm_skin_place(const zm_skin *skin, int32_t frame, zm_spread part, zm_vec box_size,
                        const zm_pose *pose) {
    zm_vec size = {(float)skin->sheet->frames.items[frame].size.x,
                   (float)skin->sheet->frames.items[frame].size.y};
    zm_vec anchor = anchor_of(skin, frame, size);
    bool fills = skin->fit >= ZM_FIT_STRETCH;
    zm_vec scale = {(fills ? box_size.x / size.x : skin->scale) * pose->scale.x,
                    (fills ? box_size.y / size.y : skin->scale) * pose->scale.y};
    zm_spread placed = {
        {(part.corner.x - anchor.x) * scale.x, (part.corner.y - anchor.y) * scale.y},
        {part.size.x * scale.x, part.size.y * scale.y}};
    if (pose->mirrored != skin->faces_left)
        placed.corner.x = -placed.corner.x - placed.size.x;
    placed.corner.x += box_size.x / 2 + (pose->mirrored ? -skin->offset.x : skin->offset.x);
    placed.corner.y += box_size.y * (skin->fit == ZM_FIT_CENTER ? 0.5f : 1) + skin->offset.y;
    return placed;
}
