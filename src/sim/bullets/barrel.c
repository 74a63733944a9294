// From a bullet's definition to its style and columns.
#include <math.h>
#include <string.h>

#include "sim/bullets/store.h"
#include "zenmai/combat.h"

bool zm_look_find(const zm_stage *stage, const char *name, zm_style *style, zm_nearest *nearest) {
    zm_name wanted = zm_name_fold(name);
    bool found = false;
    ZM_EACH (const zm_kind, kind, stage->kinds) {
        const zm_skin *skin =
            kind->type->role == ZM_ROLE_BULLET ? zm_stage_skin(stage, kind->skin) : NULL;
        for (int32_t i = 0; skin && i < skin->sheet->animations.count; i++) {
            const zm_sheet_animation *animation = &skin->sheet->animations.items[i];
            // A class's own name stands for its first look.
            bool matches = *name ? strcmp(animation->name.text, wanted.text) == 0 ||
                                       (i == 0 && strcmp(kind->type->name, name) == 0)
                                 : !found;
            if (nearest)
                zm_nearest_offer(nearest, animation->spelling);
            if (matches) {
                style->skin = kind->skin;
                style->animation = i;
            }
            found |= matches;
        }
    }
    return found;
}

// Coarse, so that random sizes make few styles.
static float in_steps(float value, float steps) {
    return (float)zm_round(zm_clamp(value, 0, 4096) * steps) / steps;
}

zm_style zm_style_of(const zm_stage *stage, const zm_bullet_def *def, uint32_t mask) {
    zm_style style = {
        .flags = (def->glow ? ZM_STYLE_GLOWS : 0) | (def->pierce ? ZM_STYLE_PIERCES : 0) |
                 (def->ghost ? ZM_STYLE_GHOST : 0) | (def->bounces > 0 ? ZM_STYLE_BOUNCES : 0),
        .mask = mask,
        .skin = ZM_NO_SKIN,
        .rotates = def->rotates,
        .size = fmaxf(in_steps(def->size, 8), 0.125f),
        .damage = zm_clamp(def->damage, 0, ZM_FAR),
    };
    if (!zm_look_find(stage, def->look, &style, NULL))
        zm_look_find(stage, "", &style, NULL);
    const zm_skin *skin = zm_stage_skin(stage, style.skin);
    zm_point frame =
        skin ? skin->sheet->frames
                   .items[zm_animation_frame(&skin->sheet->animations.items[style.animation], 0)]
                   .size
             : (zm_point){8, 8};
    float scale = style.size * (skin ? skin->scale : stage->scale);
    style.radius = in_steps(
        def->hit_radius > 0 ? def->hit_radius : (float)zm_min(frame.x, frame.y) * scale * 3 / 8, 4);
    style.margin = def->bounces > 0 ? 0 : (float)zm_min(frame.x, frame.y) * scale / 2;
    return style;
}

static zm_motion motion_of(const zm_bullet_def *def) {
    if (def->drag > 0 || def->homing > 0 || def->wave != 0 || def->gravity != 0 || def->delay > 0)
        return ZM_STEERED;
    return def->turn != 0 || def->acceleration != 0 ? ZM_CURVING : ZM_STRAIGHT;
}

// This also makes a NaN harmless.
static float each_tick(float rate) {
    return zm_clamp(rate, -ZM_FAR, ZM_FAR) * ZM_DT;
}

static void set_angle(float *pair, float degrees) {
    zm_vec way = zm_heading(degrees);
    pair[0] = way.x;
    pair[1] = way.y;
}

bool zm_barrel_load(zm_world *world, zm_barrel *barrel, const zm_bullet_def *def, uint32_t mask,
                    const zm_pattern *split) {
    zm_style style = zm_style_of(world->stage, def, mask);
    style.motion = motion_of(def);
    int32_t delay = zm_max(0, zm_ticks(def->delay));
    int32_t life =
        def->lifetime > 0 ? zm_max(1, zm_ticks(def->lifetime)) : (split ? ZM_TICK_RATE : 0);
    zm_color usual = mask & ZM_LAYER_PLAYERS ? 0xffff4f7b : 0xff55d8e8;
    const zm_skin *skin = zm_stage_skin(world->stage, style.skin);
    zm_record record = {def->tint ? def->tint : (skin && !skin->own ? ZM_WHITE : usual),
                        life ? world->state->tick + (uint32_t)(delay + life) : ZM_NEVER,
                        (uint32_t)zm_max(0, def->bounces)};
    *barrel = (zm_barrel){zm_group_for(world, style, record, split), record};
    float *columns = barrel->columns;
    set_angle(columns + ZM_TURN_COS, each_tick(def->turn));
    set_angle(columns + ZM_HOME_COS, zm_clamp(each_tick(def->homing), 0, 179));
    set_angle(columns + ZM_WAVE_COS,
              def->wave != 0 ? 360 * ZM_DT / fmaxf(def->wave_time, 2 * ZM_DT) : 0);
    columns[ZM_GAIN] = each_tick(def->acceleration) * ZM_DT;
    columns[ZM_LEAST_PACE] = each_tick(def->min_speed);
    columns[ZM_PACE_LIMIT] =
        def->acceleration < 0 ? columns[ZM_LEAST_PACE] : each_tick(def->max_speed);
    columns[ZM_DRAG] = def->drag > 0 ? 1 - zm_exp2(-1.442695f * each_tick(def->drag)) : 0;
    columns[ZM_WAVE_X] = zm_clamp(def->wave, -ZM_FAR, ZM_FAR);
    columns[ZM_PULL] = each_tick(def->gravity) * ZM_DT;
    columns[ZM_WAIT] = delay ? (float)zm_min(delay, 1 << 23) + 1 : 0;
    return barrel->group >= 0;
}

bool zm_barrel_fire(zm_world *world, const zm_barrel *barrel, zm_vec at, zm_vec way, float step) {
    zm_slot slot = zm_bullet_add(world, barrel->group, at, (zm_vec){way.x * step, way.y * step},
                                 barrel->record);
    int32_t columns = world->bullets->groups[barrel->group].columns;
    if (!slot.columns || columns == ZM_STRAIGHT_COLUMNS)
        return slot.columns != NULL;
    for (int32_t i = ZM_TURN_COS; i < columns; i++)
        ZM_COLUMN(slot, i) = barrel->columns[i];
    ZM_COLUMN(slot, ZM_WAY_X) = way.x;
    ZM_COLUMN(slot, ZM_WAY_Y) = way.y;
    ZM_COLUMN(slot, ZM_PACE) = step;
    return true;
}

static bool is_sound(const zm_bullet *b) {
    return fabsf(b->at.x) + fabsf(b->at.y) + fabsf(b->velocity.x) + fabsf(b->velocity.y) <
           4.0f * ZM_WORLD_EDGE;
}

int32_t zm_bullets_add(zm_world *world, const zm_bullet_def *def, uint32_t mask,
                       const zm_bullet *bullets, int32_t count) {
    zm_barrel barrel;
    if (count <= 0 || !zm_barrel_load(world, &barrel, def, mask, NULL))
        return 0;
    bool is_straight = motion_of(def) == ZM_STRAIGHT;
    int32_t before = world->state->bullets.alive;
    bool has_room = true;
    for (const zm_bullet *b = bullets; b < bullets + count && has_room; b++) {
        zm_vec step = {b->velocity.x * ZM_DT, b->velocity.y * ZM_DT};
        if (is_sound(b) && is_straight) {
            has_room = zm_bullet_add(world, barrel.group, b->at, step, barrel.record).columns;
        } else if (is_sound(b)) {
            float length = sqrtf(step.x * step.x + step.y * step.y);
            has_room = zm_barrel_fire(
                world, &barrel, b->at,
                length > 0 ? (zm_vec){step.x / length, step.y / length} : (zm_vec){1, 0}, length);
        }
    }
    world->state->bullets.source = (zm_point){zm_round(bullets->at.x), zm_round(bullets->at.y)};
    return world->state->bullets.alive - before;
}
