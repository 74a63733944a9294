// What bullets can hit.
#include <math.h>
#include <string.h>

#include "sim/bullets/store.h"
#include "zenmai/camera.h"
#include "zenmai/combat.h"
#include "zenmai/player.h"

enum { USUAL_HIT_RADIUS = 3 };

static zm_player *as_player(const zm_world *world, const zm_entity *entity) {
    return zm_kind_of(world, entity)->type->role == ZM_ROLE_PLAYER ? (zm_player *)entity : NULL;
}

zm_mark zm_entity_mark(const zm_world *world, const zm_entity *entity) {
    zm_box box = zm_entity_hurt_box(world, entity);
    const zm_player *player = as_player(world, entity);
    if (player && (player->hit_radius > 0 || !zm_stage_has_gravity(world->stage) ||
                   zm_player_is_focused(world, player)))
        return (zm_mark){zm_box_middle(box),
                         .radius = player->hit_radius > 0 ? player->hit_radius
                                                          : USUAL_HIT_RADIUS * world->stage->scale};
    return (zm_mark){zm_box_middle(box), {(float)box.w / 2, (float)box.h / 2}};
}

// Narrows a span of the way to where one coordinate is within `half` of zero.
static void narrow(double span[2], double from, double way, double half) {
    if (way == 0) {
        span[1] = fabs(from) <= half ? span[1] : -1;
        return;
    }
    double reach = way > 0 ? half : -half;
    span[0] = fmax(span[0], (-reach - from) / way);
    span[1] = fmin(span[1], (reach - from) / way);
}

float zm_mark_meets(zm_mark mark, zm_vec from, zm_vec way, float radius) {
    double x = from.x - mark.middle.x;
    double y = from.y - mark.middle.y;
    double reach = mark.radius + radius;
    if (mark.half_size.x > 0 || mark.half_size.y > 0) {
        double span[2] = {0, 1};
        narrow(span, x, way.x, mark.half_size.x + reach);
        narrow(span, y, way.y, mark.half_size.y + reach);
        return span[0] <= span[1] ? (float)span[0] : 2;
    }
    double gap = x * x + y * y - reach * reach;
    double closing = -(x * way.x + y * way.y);
    double square = closing * closing - ((double)way.x * way.x + (double)way.y * way.y) * gap;
    if (gap <= 0)
        return 0;
    return closing > 0 && square >= 0 ? (float)fmin(2, gap / (closing + sqrt(square))) : 2;
}

static void link_into(zm_bullet_store *store, int32_t *list) {
    store->links[store->link_count] = (zm_target_link){store->target_count, *list};
    *list = ++store->link_count;
}

static void add(zm_bullet_store *store, zm_target target, float reach) {
    zm_vec half = {target.mark.half_size.x + fabsf(target.step.x) + reach + 1,
                   target.mark.half_size.y + fabsf(target.step.y) + reach + 1};
    zm_vec middle = target.mark.middle;
    target.bounds =
        (zm_rect){middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
    zm_point first = {(zm_round(target.bounds.left) - 1) >> store->cell_shift,
                      (zm_round(target.bounds.top) - 1) >> store->cell_shift};
    zm_point last = {(zm_round(target.bounds.right) + 1) >> store->cell_shift,
                     (zm_round(target.bounds.bottom) + 1) >> store->cell_shift};
    if ((int64_t)(last.x - first.x + 1) * (last.y - first.y + 1) > ZM_CELLS_A_TARGET)
        link_into(store, &store->large_targets);
    else
        for (int32_t y = first.y; y <= last.y; y++)
            for (int32_t x = first.x; x <= last.x; x++)
                link_into(store, &store->cells[(uint32_t)y % ZM_TARGET_GRID * ZM_TARGET_GRID +
                                               (uint32_t)x % ZM_TARGET_GRID]);
    store->targets[store->target_count++] = target;
}

typedef struct gathering {
    zm_world *world;
    uint32_t masks;
    float reach;
} gathering;

static void consider(void *context, zm_entity *entity) {
    const gathering *g = context;
    zm_world *world = g->world;
    if (entity->surface & ZM_SOLID)
        add(world->bullets,
            (zm_target){
                entity->handle,
                {zm_box_middle(entity->box), {(float)entity->box.w / 2, (float)entity->box.h / 2}}},
            0);
    if (!(entity->surface & ZM_HURTABLE) || !(entity->layers & g->masks) ||
        world->state->tick < entity->immune_until ||
        zm_box_is_empty(zm_entity_hurt_box(world, entity)))
        return;
    const zm_player *player = as_player(world, entity);
    float most = (float)world->stage->config.world.unit * ZM_TICK_RATE;
    zm_target target = {entity->handle, zm_entity_mark(world, entity), .layers = entity->layers,
                        .graze = player ? player->graze_radius : 0};
    if (!entity->stopped)
        target.step = (zm_vec){zm_clamp(entity->velocity.x, -most, most) * ZM_DT,
                               zm_clamp(entity->velocity.y, -most, most) * ZM_DT};
    add(world->bullets, target, target.mark.radius + target.graze + g->reach);
}

void zm_targets_gather(zm_world *world, zm_box box, float reach) {
    zm_bullet_store *store = world->bullets;
    if (store->link_count > 0)
        memset(store->cells, 0, sizeof store->cells);
    store->target_count = store->link_count = store->large_targets = 0;
    store->cell_shift = world->terrain.shift + 1;
    gathering g = {world, 0, reach};
    for (int32_t i = 0; i < world->state->bullets.groups; i++)
        g.masks |= store->groups[i].style.mask;
    zm_index_visit(world, zm_box_grown(box, world->stage->hurt_margin + zm_round(reach) + 1),
                   ZM_SOLID | ZM_HURTABLE, consider, &g);
}

void zm_targets_settle(zm_world *world) {
    const zm_bullet_store *store = world->bullets;
    for (const zm_target *t = store->targets; t < store->targets + store->target_count; t++) {
        zm_entity *entity = t->hits || t->grazes ? zm_entity_get(world, t->entity) : NULL;
        zm_player *player = entity && t->grazes ? as_player(world, entity) : NULL;
        if (player) {
            player->grazes = zm_min(player->grazes + t->grazes, ZM_MAX_SCORE);
            zm_player_score(player, (int64_t)t->grazes * world->stage->config.bullets.graze_score);
            zm_world_emit(world, "graze", entity, (float)t->grazes);
        }
        // The worst comes first, as it may be the only one before the target is invulnerable.
        zm_blow blow = {t->worst, t->heading, .knock_back = 0.5f, .is_bullet = true};
        for (int32_t i = 0; entity && i < t->hits && zm_entity_strike(world, entity, blow); i++) {
            blow.damage = (t->damage - t->worst) / (float)zm_max(1, t->hits - 1);
            entity = zm_entity_get(world, t->entity);
        }
    }
}

typedef struct sighting {
    zm_vec from, offset;
    uint32_t mask;
    float distance;
} sighting;

static void sight(void *context, zm_entity *entity) {
    sighting *s = context;
    if (!entity || !(entity->layers & s->mask))
        return;
    zm_vec offset = {zm_box_middle(entity->box).x - s->from.x,
                     zm_box_middle(entity->box).y - s->from.y};
    float distance =
        offset.x * offset.x + offset.y * offset.y + (entity->flags & ZM_ENTITY_DEAD ? 1e15f : 0);
    if (distance < s->distance)
        *s = (sighting){s->from, offset, s->mask, distance};
}

float zm_bullet_aim(const zm_world *world, zm_vec from, uint32_t mask, float otherwise) {
    sighting s = {from, .mask = mask, .distance = INFINITY};
    if (mask & ZM_LAYER_PLAYERS)
        for (int i = 0; i < ZM_MAX_PLAYERS; i++)
            sight(&s, zm_world_player(world, i));
    else
        zm_index_visit(world, zm_camera_box(world), ZM_HURTABLE, sight, &s);
    return s.distance < INFINITY ? zm_atan2(s.offset.y, s.offset.x) : otherwise;
}
