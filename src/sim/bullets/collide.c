// The closer look at a bullet that may have met something. For one that has not, it does nothing,
// so how many are flagged changes the speed alone.
#include <math.h>

#include "sim/bullets/store.h"

static inline int32_t pixel_of(float place) {
    int32_t whole = (int32_t)place;
    return whole - ((float)whole > place);
}

static inline zm_box pixels_of(zm_rect r) {
    zm_point first = {pixel_of(r.left), pixel_of(r.top)};
    return (zm_box){first.x, first.y, pixel_of(r.right) - first.x + 1,
                    pixel_of(r.bottom) - first.y + 1};
}

static zm_vec along(zm_vec from, zm_vec way, float share) {
    return (zm_vec){from.x + way.x * share, from.y + way.y * share};
}

static bool is_solid(const zm_world *world, zm_box box) {
    return zm_world_overlap(world, box, ZM_SOLID, NULL).type != NULL;
}

static float ray_between(const zm_world *world, zm_vec from, zm_vec way, float start, float end) {
    zm_box box = pixels_of(zm_rect_around(along(from, way, start), along(from, way, end)));
    if (!is_solid(world, box))
        return 2;
    if ((end - start) * (fabsf(way.x) + fabsf(way.y)) < 0.5f || end - start < 1e-6f)
        return start;
    float first = ray_between(world, from, way, start, (start + end) / 2);
    return first <= 1 ? first : ray_between(world, from, way, (start + end) / 2, end);
}

float zm_world_ray(const zm_world *world, zm_vec from, zm_vec way) {
    bool is_near =
        fabsf(from.x) + fabsf(from.y) + fabsf(way.x) + fabsf(way.y) < 8.0f * ZM_WORLD_EDGE;
    return is_near ? ray_between(world, from, way, 0, 1) : 2;
}

// From the stage's summary alone, which knows nothing of ground that has been added.
static inline bool may_meet_terrain(const zm_world *world, zm_box box) {
    const zm_terrain *terrain = &world->terrain;
    if (!(terrain->all_flags & ZM_SOLID) && !world->state->has_filled)
        return false;
    int32_t cell = 1 << terrain->shift;
    if (!terrain->summary || world->state->has_filled || box.w > cell || box.h > cell ||
        !zm_box_encloses(terrain->extent, box))
        return true;
    const uint8_t *top = zm_terrain_summary(terrain, 0, box.y >> terrain->shift);
    const uint8_t *bottom = zm_terrain_summary(terrain, 0, (box.y + box.h - 1) >> terrain->shift);
    int32_t left = box.x >> terrain->shift;
    int32_t right = (box.x + box.w - 1) >> terrain->shift;
    return (top[left] | top[right] | bottom[left] | bottom[right]) & ZM_CELL_BLOCKS;
}

// Most bullets that meet a wall simply end in it, which takes no ray to tell.
static inline bool ends_in_wall(const zm_world *world, const zm_group *group, zm_slot slot) {
    const zm_terrain *terrain = &world->terrain;
    zm_point pixel = {pixel_of(ZM_COLUMN(slot, ZM_X)), pixel_of(ZM_COLUMN(slot, ZM_Y))};
    return group->style.motion != ZM_STEERED &&
           !(group->style.flags & (ZM_STYLE_GHOST | ZM_STYLE_BOUNCES)) && group->split.count == 0 &&
           terrain->summary && !zm_terrain_is_edited(terrain) &&
           zm_box_contains(terrain->extent, pixel) &&
           (*zm_terrain_summary(terrain, pixel.x >> terrain->shift, pixel.y >> terrain->shift) &
            ZM_CELL_FULL);
}

// One bullet's step, and the first that it meets.
typedef struct passage {
    const zm_style *style;
    zm_vec from, step;
    zm_rect span;
    float share;
    zm_target *struck, *grazed;
    bool is_near_solid;
} passage;

static void try_targets(const zm_bullet_store *store, passage *p, int32_t link) {
    for (; link; link = store->links[link - 1].next) {
        zm_target *target = &store->targets[store->links[link - 1].target];
        if (!zm_rect_meets(target->bounds, p->span))
            continue;
        p->is_near_solid |= target->layers == 0;
        if (!(target->layers & p->style->mask))
            continue;
        // As the target sees it, so that neither can skip over the other.
        zm_vec from = along(p->from, target->step, 1);
        zm_vec way = along(p->step, target->step, -1);
        float share = zm_mark_meets(target->mark, from, way, p->style->radius);
        if (share <= 1 && (share < p->share || (share == p->share && target < p->struck))) {
            p->share = share;
            p->struck = target;
        } else if (target->graze > 0 &&
                   zm_mark_meets(target->mark, from, way, p->style->radius + target->graze) <= 1) {
            p->grazed = target;
        }
    }
}

static inline void try_cells(const zm_bullet_store *store, passage *p, zm_box box) {
    zm_point first = {box.x >> store->cell_shift, box.y >> store->cell_shift};
    zm_point last = {
        zm_min((box.x + box.w - 1) >> store->cell_shift, first.x + ZM_TARGET_GRID - 1),
        zm_min((box.y + box.h - 1) >> store->cell_shift, first.y + ZM_TARGET_GRID - 1)};
    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++)
            try_targets(store, p,
                        store->cells[(uint32_t)y % ZM_TARGET_GRID * ZM_TARGET_GRID +
                                     (uint32_t)x % ZM_TARGET_GRID]);
    try_targets(store, p, store->large_targets);
}

// Away from the solid pixels on a square around a point.
static zm_vec normal_at(const zm_world *world, zm_vec at) {
    enum { REACH = 3 };
    zm_vec sum = {0, 0};
    for (int32_t y = -REACH; y <= REACH; y++)
        for (int32_t x = -REACH; x <= REACH; x += y == -REACH || y == REACH ? 1 : 2 * REACH)
            if (is_solid(world, (zm_box){pixel_of(at.x) + x, pixel_of(at.y) + y, 1, 1}))
                sum = (zm_vec){sum.x - (float)x, sum.y - (float)y};
    return sum;
}

static void reflect(zm_slot slot, int column, zm_vec normal) {
    zm_vec v = {ZM_COLUMN(slot, column), ZM_COLUMN(slot, column + 1)};
    v = along(v, normal,
              -2 * (v.x * normal.x + v.y * normal.y) / (normal.x * normal.x + normal.y * normal.y));
    ZM_COLUMN(slot, column) = v.x;
    ZM_COLUMN(slot, column + 1) = v.y;
}

static void bounce(zm_slot slot, zm_motion motion, zm_vec normal) {
    zm_vec step = zm_slot_step(slot);
    if (!(step.x * normal.x + step.y * normal.y < 0))
        normal = (zm_vec){-step.x, -step.y};
    slot.record->bounces--;
    float length = sqrtf(step.x * step.x + step.y * step.y);
    if (length < 1e-6f)
        return;
    reflect(slot, ZM_STEP_X, normal);
    // What it had gained by falling becomes part of its own speed.
    if (motion == ZM_STEERED && ZM_COLUMN(slot, ZM_FALL) != 0) {
        ZM_COLUMN(slot, ZM_FALL) = 0;
        ZM_COLUMN(slot, ZM_PACE) = length;
        ZM_COLUMN(slot, ZM_WAY_X) = ZM_COLUMN(slot, ZM_STEP_X) / length;
        ZM_COLUMN(slot, ZM_WAY_Y) = ZM_COLUMN(slot, ZM_STEP_Y) / length;
    } else if (motion != ZM_STRAIGHT) {
        reflect(slot, ZM_WAY_X, normal);
    }
}

static void put(zm_slot slot, zm_vec at) {
    ZM_COLUMN(slot, ZM_X) = at.x;
    ZM_COLUMN(slot, ZM_Y) = at.y;
}

static void note_hit(zm_target *target, const passage *p) {
    target->hits++;
    target->damage += p->style->damage;
    if (p->style->damage > target->worst) {
        target->worst = p->style->damage;
        target->heading = p->step;
    }
}

// Returns whether it has met something that stops or turns it.
__attribute__((noinline)) static bool meet(zm_world *world, int32_t page, int32_t index,
                                           const zm_field_of_play *field, zm_slot slot) {
    const zm_group *group = zm_page_group(world, page);
    passage p = {&group->style, along(zm_slot_place(slot), zm_slot_step(slot), -1),
                 zm_slot_step(slot), .share = 2};
    p.span = zm_rect_around(p.from, zm_slot_place(slot));
    zm_box box = pixels_of(p.span);
    try_cells(world->bullets, &p, box);
    bool may_meet_wall = !(p.style->flags & ZM_STYLE_GHOST) &&
                         (p.is_near_solid || (!zm_rect_encloses(field->clear, p.span) &&
                                              may_meet_terrain(world, box)));
    float wall = may_meet_wall ? zm_world_ray(world, p.from, p.step) : 2;
    // A wall outside the limits does not count, as it would not always be looked for.
    zm_vec impact = along(p.from, p.step, wall);
    wall = zm_rect_encloses(field->limits, zm_rect_around(impact, impact)) ? wall : 2;
    if (zm_slot_is_waiting(group, slot) || (!p.struck && !p.grazed && wall > 1))
        return false;
    if (p.struck && p.share <= wall && p.style->damage > 0) {
        note_hit(p.struck, &p);
        if (!(p.style->flags & ZM_STYLE_PIERCES)) {
            put(slot, along(p.from, p.step, p.share));
            zm_bullet_end(world, page, index, ZM_STRUCK);
            return true;
        }
    } else if (p.grazed && wall > 1) {
        p.grazed->grazes += !zm_swap_grazed(world, page, index, true);
    }
    if (wall > 1)
        return false;
    put(slot, along(p.from, p.step, wall));
    if (slot.record->bounces > 0) {
        bounce(slot, (zm_motion)p.style->motion, normal_at(world, zm_slot_place(slot)));
    } else if (group->split.count > 0) {
        world->bullets->pages[page].due = slot.record->due = world->state->tick;
    } else {
        zm_bullet_end(world, page, index, ZM_STRUCK);
    }
    return true;
}

static void turn_back(zm_rect limits, zm_motion motion, zm_slot slot) {
    zm_vec at = zm_slot_place(slot);
    zm_vec inside = {zm_clamp(at.x, limits.left, limits.right),
                     zm_clamp(at.y, limits.top, limits.bottom)};
    put(slot, inside);
    bounce(slot, motion,
           (zm_vec){(float)zm_sign(inside.x - at.x), (float)zm_sign(inside.y - at.y)});
}

void zm_bullets_collide(zm_world *world, int32_t page, const zm_field_of_play *field,
                        const zm_flags *flags, int32_t flag_count) {
    const zm_group *group = zm_page_group(world, page);
    float *data = zm_page_data(world, page);
    int32_t count = world->bullets->pages[page].count;
    // From the last, so that the one which fills a gap has been looked at already.
    for (int32_t i = flag_count - 1; i >= 0; i--) {
        int32_t first = flags[i].block * ZM_BLOCK;
        for (uint32_t lanes = flags[i].lanes & ~(~0u << zm_min(count - first, ZM_BLOCK)); lanes;) {
            int32_t lane = 31 - __builtin_clz(lanes);
            lanes ^= 1u << lane;
            zm_slot slot = zm_slot_at(group, data, first + lane);
            zm_vec at = zm_slot_place(slot);
            bool is_near = flags[i].hot_lanes >> lane & 1;
            bool is_inside = zm_rect_encloses(field->limits, (zm_rect){at.x, at.y, at.x, at.y});
            if (field->has_walls && !is_near && is_inside && ends_in_wall(world, group, slot)) {
                zm_bullet_end(world, page, first + lane, ZM_STRUCK);
                continue;
            }
            if (field->has_walls)
                is_near |= !zm_rect_encloses(field->clear,
                                             zm_rect_around(along(at, zm_slot_step(slot), -1), at));
            if (is_near && meet(world, page, first + lane, field, slot))
                continue;
            if (is_inside)
                continue;
            if ((group->style.flags & ZM_STYLE_BOUNCES) && slot.record->bounces > 0) {
                turn_back(field->limits, (zm_motion)group->style.motion, slot);
            } else {
                zm_bullet_note_end(world, slot, ZM_LEFT_PLAY);
                zm_bullet_remove(world, page, first + lane);
            }
        }
    }
}
