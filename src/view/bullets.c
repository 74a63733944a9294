#include "view/bullets.h"

#include <math.h>

#include "sim/bullets/store.h"
#include "zenmai/player.h"

enum { MEMOS = 256, MOST_SPARKS = 200, FAR = 1 << 20 };

// To within a fifth of a degree, which is plenty to choose a picture by.
static int32_t direction_of(zm_vec way) {
    float across = fabsf(way.x);
    float down = fabsf(way.y);
    float ratio = (across < down ? across : down) / ((across < down ? down : across) + 1e-20f);
    float eighths = ratio * (1.3476f - 0.3476f * ratio);
    eighths = across < down ? 2 - eighths : eighths;
    eighths = way.x < 0 ? 4 - eighths : eighths;
    return (int32_t)((way.y < 0 ? 8 - eighths : eighths) * ZM_DIRECTIONS / 8 + 0.5f) %
           ZM_DIRECTIONS;
}

// The pictures that one group has used lately.
typedef struct painter {
    const zm_shot *shot;
    const zm_group *group;
    zm_bullet_key key;
    bool rotates;
    zm_bullet_picture memos[MEMOS];
} painter;

static void take_up(painter *p, const zm_group *group) {
    const zm_style *style = &group->style;
    const zm_skin *skin = zm_stage_skin(p->shot->view->stage, style->skin);
    const zm_sheet_animation *animation = &skin->sheet->animations.items[style->animation];
    p->group = group;
    p->key = (zm_bullet_key){style->skin, zm_animation_frame(animation, p->shot->seconds),
                             .scale = skin->scale * style->size * p->shot->scale};
    p->rotates =
        style->rotates == ZM_ROTATES_AUTO
            ? zm_bullet_is_long(p->shot->view, style->skin, zm_animation_frame(animation, 0))
            : style->rotates == ZM_ROTATES_ALWAYS;
    for (int i = 0; i < MEMOS; i++)
        p->memos[i].key.direction = -1;
}

static inline const zm_bullet_picture *picture_for(painter *p, zm_color tint, int32_t direction) {
    zm_bullet_picture *memo = &p->memos[((tint * 0x9e3779b1u >> 24) + (uint32_t)direction) % MEMOS];
    if (memo->key.direction != direction || memo->key.tint != tint) {
        p->key.tint = tint;
        p->key.direction = direction;
        *memo = zm_bullet_picture_of(p->shot->view, p->key);
    }
    return memo;
}

static void draw_page(painter *p, int32_t page) {
    const zm_shot *shot = p->shot;
    const zm_world *world = shot->view->world;
    const zm_group *group = p->group;
    int32_t count = world->bullets->pages[page].count;
    zm_stamp *first = zm_draw_reserve_stamps(shot->list, count);
    zm_stamp *stamp = first;
    float back = 1 - shot->alpha;
    float scale = shot->scale;
    zm_point carried = world->state->camera.carried;
    zm_vec camera = {(float)shot->camera.x + (float)carried.x * back,
                     (float)shot->camera.y + (float)carried.y * back};
    float margin = 4 * (group->style.margin + group->style.radius) + 16;
    zm_vec half = {(float)shot->size.x / 2, (float)shot->size.y / 2};
    float *data = zm_page_data(world, page);
    int way = group->style.motion == ZM_STRAIGHT ? ZM_STEP_X : ZM_WAY_X;
    for (int32_t i = 0; i < count && first; i++) {
        zm_slot slot = zm_slot_at(group, data, i);
        zm_vec step = zm_slot_step(slot);
        zm_vec at = {ZM_COLUMN(slot, ZM_X) - step.x * back - camera.x,
                     ZM_COLUMN(slot, ZM_Y) - step.y * back - camera.y};
        if (!((fabsf(at.x - half.x) < half.x + margin) & (fabsf(at.y - half.y) < half.y + margin)))
            continue;
        int32_t direction = 0;
        if (p->rotates)
            direction =
                direction_of(step.x != 0 || step.y != 0
                                 ? step
                                 : (zm_vec){ZM_COLUMN(slot, way), ZM_COLUMN(slot, way + 1)});
        zm_color tint = slot.record->tint;
        const zm_bullet_picture *picture = picture_for(
            p, zm_slot_is_waiting(group, slot) ? zm_color_fade(tint, 0.45f) : tint, direction);
        // Moved to where all is positive, truncating rounds down.
        *stamp = (zm_stamp){picture->image,
                            {(int32_t)(at.x * scale + (FAR + 0.5)) - FAR + picture->offset.x,
                             (int32_t)(at.y * scale + (FAR + 0.5)) - FAR + picture->offset.y}};
        stamp += picture->image != NULL;
    }
    zm_draw_stamps(shot->list, first ? (int32_t)(stamp - first) : 0,
                   group->style.flags & ZM_STYLE_GLOWS ? ZM_BLEND_ADD : ZM_BLEND_ALPHA);
}

static void draw_disc(const zm_shot *shot, zm_vec middle, float radius, zm_color color) {
    int32_t rows = zm_max(1, zm_round(radius));
    for (int32_t y = -rows; y < rows; y++) {
        float half = (float)zm_round(
            sqrtf(fmaxf(0, radius * radius - ((float)y + 0.5f) * ((float)y + 0.5f))));
        zm_draw(shot->list,
                (zm_quad){NULL, {0}, middle.x - half, middle.y + (float)y, 2 * half, 1, 0, color});
    }
}

static void draw_hit_box(const zm_shot *shot, const zm_entity *entity) {
    const zm_world *world = shot->view->world;
    if (!entity || zm_kind_of(world, entity)->type->role != ZM_ROLE_PLAYER ||
        !(entity->surface & ZM_BODY) || !zm_player_is_focused(world, (const zm_player *)entity))
        return;
    zm_mark mark = zm_entity_mark(world, entity);
    zm_exact foot = zm_shot_locate(
        shot, &shot->view->tracks[zm_entity_kind(entity)][entity->handle.slot % ZM_MAX_POOL]);
    zm_vec middle = {(float)zm_shot_snap(shot, foot.x - shot->camera.x) + mark.middle.x -
                         (float)entity->box.x,
                     (float)zm_shot_snap(shot, foot.y - shot->camera.y) + mark.middle.y -
                         (float)(entity->box.y + entity->box.h)};
    draw_disc(shot, middle, mark.radius + 1, 0xffe84a4a);
    draw_disc(shot, middle, mark.radius - 0.25f, ZM_WHITE);
}

void zm_shot_bullets(const zm_shot *shot) {
    const zm_world *world = shot->view->world;
    zm_view_forget_bullets(shot->view, true);
    painter p;
    p.shot = shot;
    // Large ones first, so that they hide none that are small.
    int32_t order[ZM_MAX_STYLES];
    for (int32_t i = 0; i < world->state->bullets.groups; i++) {
        int32_t place = i;
        for (; place > 0 && world->bullets->groups[order[place - 1]].style.radius <
                                world->bullets->groups[i].style.radius;
             place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (int32_t i = 0; i < world->state->bullets.groups; i++) {
        const zm_group *group = &world->bullets->groups[order[i]];
        if (group->page_count == 0 || (group->style.flags & ZM_STYLE_HIDDEN) ||
            group->style.skin == ZM_NO_SKIN)
            continue;
        take_up(&p, group);
        for (int32_t page = 0; page < world->state->bullets.pages; page++)
            if (world->bullets->pages[page].group == order[i])
                draw_page(&p, page);
    }
    for (int i = 0; i < ZM_MAX_PLAYERS; i++)
        draw_hit_box(shot, zm_world_player(world, i));
}

void zm_view_spark_bullets(zm_view *view) {
    static const zm_burst puff = {.count = 1,
                                  .look = ZM_PARTICLE_SPARKLE,
                                  .color = 0xc0fff4dc,
                                  .spread = 360,
                                  .speed = 30,
                                  .seconds = 0.2f};
    static const zm_burst points = {.count = 1,
                                    .look = ZM_PARTICLE_SPARKLE,
                                    .color = 0xfff7c94e,
                                    .heading = -90,
                                    .spread = 50,
                                    .speed = 70,
                                    .drag = 2,
                                    .seconds = 0.7f};
    zm_endings ended = zm_bullets_ended(view->world);
    for (int32_t i = 0; i < ended.count; i += 1 + ended.count / MOST_SPARKS)
        if (ended.reasons[i] != ZM_LEFT_PLAY)
            zm_particles_emit(view->particles, ended.reasons[i] == ZM_CANCELLED ? &points : &puff,
                              ended.bullets[i].at, view->stage->scale);
}
