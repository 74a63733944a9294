// Hit boxes. Each victim has a list of the swings that have hit it and are still going on, so one
// swing can count its hits on any number of targets.
#include "zenmai/combat.h"

#include <math.h>

#include "sim/world.h"

static zm_hit_record *record_at(const zm_world *world, uint32_t link) {
    return &world->hit_records[link - 1];
}

static void free_record(zm_world *world, uint32_t *link) {
    uint32_t freed = *link;
    *link = record_at(world, freed)->next;
    *record_at(world, freed) = (zm_hit_record){.next = world->state->free_hit_record};
    world->state->free_hit_record = freed;
}

void zm_hits_forget(zm_world *world, zm_entity *entity) {
    while (entity->hits)
        free_record(world, &entity->hits);
}

static zm_hit_record *find_record(zm_world *world, zm_entity *victim, uint32_t swing) {
    for (uint32_t *link = &victim->hits; *link;) {
        zm_hit_record *record = record_at(world, *link);
        if (record->swing == swing)
            return record;
        if (record->last_tick < world->state->tick)
            free_record(world, link);
        else
            link = &record->next;
    }
    return NULL;
}

static zm_hit_record *add_record(zm_world *world, zm_entity *victim, const zm_hitbox *hitbox) {
    zm_world_state *state = world->state;
    // Records of swings that are over stay with their victims until those are next hit.
    for (zm_entity *e = NULL; !state->free_hit_record &&
                              state->hit_record_count == world->hit_record_capacity &&
                              (e = zm_entity_next(world, NULL, e));)
        find_record(world, e, 0);
    uint32_t link = state->free_hit_record;
    if (link) {
        state->free_hit_record = record_at(world, link)->next;
    } else if (state->hit_record_count < world->hit_record_capacity) {
        link = ++state->hit_record_count;
    } else {
        zm_world_emit_at(world, "hits_lost", NULL, victim->box);
        return NULL;
    }
    *record_at(world, link) = (zm_hit_record){
        .swing = hitbox->swing, .last_tick = hitbox->last_tick, .next = victim->hits};
    victim->hits = link;
    return record_at(world, link);
}

void zm_hitbox_open(zm_world *world, zm_hitbox *hitbox, float seconds) {
    hitbox->hits = 0;
    hitbox->swing = world->state->swings = world->state->swings % UINT32_MAX + 1;
    hitbox->last_tick = world->state->tick + (uint32_t)zm_max(0, zm_ticks(seconds) - 1);
}

bool zm_hitbox_is_live(const zm_world *world, const zm_hitbox *hitbox) {
    return hitbox->swing && world->state->tick <= hitbox->last_tick &&
           (hitbox->most_hits <= 0 || hitbox->hits < hitbox->most_hits);
}

zm_box zm_entity_hurt_box(const zm_world *world, const zm_entity *entity) {
    zm_slice slice = {entity->box};
    if (world->stage->hurt_margin > 0)
        zm_entity_slice(world, entity, "hurtbox", &slice);
    return slice.box;
}

void zm_entity_set_layers(zm_world *world, zm_entity *entity, uint32_t layers) {
    entity->layers = (uint16_t)layers;
    zm_entity_set_surface(world, entity, entity->surface);
}

static bool is_exposed(const zm_world *world, const zm_hitbox *hitbox, const zm_entity *victim,
                       zm_box box) {
    bool is_attacker = hitbox->blow.attacker.generation == victim->handle.generation &&
                       hitbox->blow.attacker.slot == victim->handle.slot;
    if (!(victim->layers & hitbox->mask) || !(victim->surface & ZM_HURTABLE) || is_attacker ||
        world->state->tick < victim->immune_until)
        return false;
    zm_box hurt_box = zm_entity_hurt_box(world, victim);
    return !zm_box_is_empty(hurt_box) && zm_box_overlaps(box, hurt_box);
}

static bool strike_one(zm_world *world, zm_hitbox *hitbox, zm_entity *victim, zm_box box) {
    if (hitbox->hits_each > 0 || hitbox->interval > 0) {
        zm_hit_record *record = find_record(world, victim, hitbox->swing);
        record = record ? record : add_record(world, victim, hitbox);
        if (!record || world->state->tick < record->ready_tick ||
            (hitbox->hits_each > 0 && record->count >= hitbox->hits_each))
            return false;
        record->count++;
        record->ready_tick = world->state->tick + (uint32_t)zm_max(1, zm_ticks(hitbox->interval));
    }
    zm_blow blow = hitbox->blow;
    if (blow.heading.x == 0 && blow.heading.y == 0)
        blow.heading = (zm_vec){zm_box_middle(victim->box).x - zm_box_middle(box).x,
                                zm_box_middle(victim->box).y - zm_box_middle(box).y};
    return zm_entity_strike(world, victim, blow);
}

static float how_far_along(const zm_entity *entity, zm_vec heading) {
    zm_vec middle = zm_box_middle(entity->box);
    return middle.x * heading.x + middle.y * heading.y -
           (fabsf(heading.x) * (float)entity->box.w + fabsf(heading.y) * (float)entity->box.h) / 2;
}

int32_t zm_hitbox_strike(zm_world *world, zm_hitbox *hitbox, zm_box box) {
    if (!zm_hitbox_is_live(world, hitbox) || zm_box_is_empty(box))
        return 0;

    int32_t before = hitbox->hits;
    zm_crowd near =
        zm_crowd_gather(world, zm_box_grown(box, world->stage->hurt_margin), ZM_HURTABLE);
    for (int32_t i = 0; i < near.count && zm_hitbox_is_live(world, hitbox); i++) {
        for (int32_t j = i + 1; hitbox->most_hits > 0 && j < near.count; j++) {
            zm_entity *other = near.items[j];
            if (how_far_along(other, hitbox->blow.heading) <
                how_far_along(near.items[i], hitbox->blow.heading)) {
                near.items[j] = near.items[i];
                near.items[i] = other;
            }
        }
        if (is_exposed(world, hitbox, near.items[i], box))
            hitbox->hits += strike_one(world, hitbox, near.items[i], box);
    }
    zm_crowd_release(world, near);
    return hitbox->hits - before;
}
