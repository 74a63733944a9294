// A tick of all bullets: their timers, and then their flight.
#include <math.h>

#include "sim/bullets/store.h"
#include "zenmai/camera.h"

enum { BUDGET = 20000000, OFF_SCREEN = 1 }; // BulletML's instructions; and tiles.

static zm_fly *kernel_for(int32_t wanted) {
#ifdef ZM_HAS_AVX2
    if (wanted == ZM_VECTORS_AUTO && __builtin_cpu_supports("avx512dq"))
        return zm_fly_avx512;
    if ((wanted == ZM_VECTORS_AUTO || wanted == ZM_VECTORS_AVX2) && __builtin_cpu_supports("avx2"))
        return zm_fly_avx2;
#endif
    return wanted == ZM_VECTORS_NONE ? zm_fly_scalar : zm_fly_baseline;
}

static void expire(zm_world *world, int32_t number) {
    zm_page *page = &world->bullets->pages[number];
    const zm_group *group = zm_page_group(world, number);
    for (int32_t i = page->count - 1; i >= 0; i--) {
        zm_slot slot = zm_slot_at(group, zm_page_data(world, number), i);
        if (slot.record->due > world->state->tick) {
            page->due = slot.record->due < page->due ? slot.record->due : page->due;
        } else if (group->split.count > 0) {
            int way = group->style.motion == ZM_STRAIGHT ? ZM_STEP_X : ZM_WAY_X;
            zm_muzzle muzzle = {zm_slot_place(slot),
                                zm_atan2(ZM_COLUMN(slot, way + 1), ZM_COLUMN(slot, way)),
                                group->style.mask};
            zm_bullet_remove(world, number, i);
            zm_pattern_fire(world, &group->split, muzzle, 0);
        } else {
            zm_bullet_end(world, number, i, ZM_EXPIRED);
        }
    }
}

static void run_timers(zm_world *world) {
    world->bullets->budget = BUDGET;
    for (int32_t i = 0, count = world->state->bullets.pages; i < count; i++) {
        if (world->bullets->pages[i].due > world->state->tick)
            continue;
        world->bullets->pages[i].due = ZM_NEVER;
        (zm_page_group(world, i)->style.file ? zm_bulletml_run : expire)(world, i);
    }
}

static zm_rect overlap_of(zm_rect a, zm_rect b) {
    return (zm_rect){fmaxf(a.left, b.left), fmaxf(a.top, b.top), fminf(a.right, b.right),
                     fminf(a.bottom, b.bottom)};
}

static void look_for_targets(const zm_world *world, uint32_t mask, zm_flight *flight) {
    const zm_bullet_store *store = world->bullets;
    zm_rect view = zm_rect_of(zm_camera_box(world), 0);
    zm_rect hot = {1e30f, 1e30f, -1e30f, -1e30f};
    flight->lure_count = 0;
    for (const zm_target *t = store->targets; t < store->targets + store->target_count; t++) {
        if (!(t->layers & mask))
            continue;
        hot = (zm_rect){fminf(hot.left, t->bounds.left), fminf(hot.top, t->bounds.top),
                        fmaxf(hot.right, t->bounds.right), fmaxf(hot.bottom, t->bounds.bottom)};
        if (flight->lure_count < ZM_MAX_LURES && zm_rect_meets(view, t->bounds))
            flight->lures[flight->lure_count++] = t->mark.middle;
    }
    flight->hot = hot;
}

// They will fill the gaps that ended bullets leave.
static void prefetch_last_records(const zm_world *world, int32_t page) {
    const char *end =
        (const char *)zm_slot_at(zm_page_group(world, page), zm_page_data(world, page),
                                 world->bullets->pages[page].count)
            .record;
    for (int back = 1; back < 192; back += ZM_ALIGNMENT)
        __builtin_prefetch(end - back);
}

static void fly_all(zm_world *world, zm_box area, int32_t border) {
    const zm_bullet_store *store = world->bullets;
    zm_fly *fly = kernel_for(world->stage->config.bullets.vectors);
    zm_rect clear = zm_clear_space(world, area);
    zm_flight flight = {
        .drift = {(float)world->state->camera.carried.x, (float)world->state->camera.carried.y}};
    zm_field_of_play field;
    const zm_group *last = NULL;
    // To and fro on alternate ticks, so that each starts with the pages that are still in the
    // cache.
    int32_t count = world->state->bullets.pages;
    int32_t way = world->state->tick % 2 ? -1 : 1;
    for (int32_t i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
        const zm_group *group = zm_page_group(world, i);
        if ((group->style.flags & ZM_STYLE_HIDDEN) || store->pages[i].count == 0)
            continue;
        if (!last || last->style.mask != group->style.mask)
            look_for_targets(world, group->style.mask, &flight);
        if (group != last) {
            field = (zm_field_of_play){
                zm_rect_of(area, group->style.flags & ZM_STYLE_BOUNCES
                                     ? 0
                                     : group->style.margin + (float)border),
                group->style.flags & ZM_STYLE_GHOST ? zm_rect_of(area, ZM_WORLD_EDGE) : clear};
            field.has_walls = !zm_rect_encloses(field.clear, field.limits);
            flight.safe = overlap_of(field.limits, field.clear);
            flight.motion = (zm_motion)group->style.motion;
        }
        last = group;
        int32_t next = zm_max(0, zm_min(i + way, count - 1));
        prefetch_last_records(world, next);
        zm_flags flags[ZM_PAGE_BLOCKS];
        int32_t flag_count =
            fly(&flight, zm_page_data(world, i), (store->pages[i].count + ZM_BLOCK - 1) / ZM_BLOCK,
                flags, zm_page_data(world, next));
        zm_bullets_collide(world, i, &field, flags, flag_count);
    }
}

void zm_bullets_update(zm_world *world) {
    run_timers(world);
    const zm_stage *stage = world->stage;
    bool is_unbounded = stage->config.world.edges == ZM_EDGES_OPEN && !zm_stage_has_gravity(stage);
    bool ends_off_screen = is_unbounded || world->state->camera.scrolls;
    zm_box area = ends_off_screen ? zm_camera_box(world) : stage->bounds;
    int32_t border = ends_off_screen ? OFF_SCREEN * stage->config.world.unit : 0;
    float reach = 0;
    for (int32_t i = 0; i < world->state->bullets.groups; i++)
        reach = fmaxf(reach, world->bullets->groups[i].style.radius);
    zm_targets_gather(world, zm_box_grown(area, border), reach);
    fly_all(world, area, border);
    zm_bullets_tidy(world);
    zm_targets_settle(world);
}
