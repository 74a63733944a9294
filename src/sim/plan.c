#include "zenmai/plan.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sim/world.h"

struct zm_plan {
    zm_staging *staging;
    zm_entity *current;
    zm_intern announced;
};

static void complain(zm_plan *plan, zm_severity severity, const char *format, va_list details) {
    const zm_placing *placing = &plan->staging->stage->placings.items[plan->current->placing];
    char message[1024];
    vsnprintf(message, sizeof message, format, details);
    // What is wrong with a thing that is inert already may only follow from that.
    if (!(plan->current->flags & ZM_ENTITY_INERT))
        zm_staging_complain(plan->staging, severity, placing->kind, placing->thing, message);
}

void zm_plan_flaw(zm_plan *plan, const char *format, ...) {
    va_list details;
    va_start(details, format);
    complain(plan, ZM_FLAW, format, details);
    va_end(details);
    // Without its hero there would be no game.
    if (!zm_stage_type_of(plan->staging->stage, zm_entity_kind(plan->current))->hero)
        plan->current->flags |= ZM_ENTITY_INERT;
}

void zm_plan_warn(zm_plan *plan, const char *format, ...) {
    va_list details;
    va_start(details, format);
    complain(plan, ZM_WARNING, format, details);
    va_end(details);
}

void zm_entity_complain(const zm_world *world, const zm_entity *entity, zm_severity severity,
                        const char *message, zm_report *report) {
    const zm_stage *stage = world->stage;
    zm_thing thing =
        entity->placing >= 0
            ? stage->placings.items[entity->placing].thing
            : (zm_thing){.layer = -1,
                         .cell = zm_stage_cell_number(stage, zm_box_center(entity->box))};
    zm_staging_complain(&(zm_staging){(zm_stage *)stage, report}, severity, zm_entity_kind(entity),
                        thing, message);
}

typedef struct announcement {
    uint64_t hash;
    int32_t count;
} announcement;

void zm_plan_announce(zm_plan *plan, const char *what, int32_t number) {
    int32_t index = zm_intern_add(&plan->announced, &plan->staging->scratch,
                                  &(uint64_t){zm_hash(what, strlen(what), (uint64_t)number)});
    if (index >= 0)
        ((announcement *)zm_intern_record(&plan->announced, index))->count++;
}

int32_t zm_plan_count(zm_plan *plan, const char *what, int32_t number) {
    int32_t index = zm_intern_find(&plan->announced,
                                   &(uint64_t){zm_hash(what, strlen(what), (uint64_t)number)});
    return index >= 0 ? ((announcement *)zm_intern_record(&plan->announced, index))->count : 0;
}

void zm_plan_extend(zm_plan *plan, zm_path *path, zm_vec point) {
    zm_stage *stage = plan->staging->stage;
    if (path->count == 0)
        path->first = stage->waypoints.count;
    if (path->first + path->count != stage->waypoints.count)
        return;
    zm_waypoint last =
        path->count ? stage->waypoints.items[stage->waypoints.count - 1] : (zm_waypoint){point, 0};
    zm_exact leg = {(double)point.x - last.at.x, (double)point.y - last.at.y};
    path->count +=
        ZM_APPEND(&stage->arena, stage->waypoints,
                  (zm_waypoint){point, last.distance + sqrt(leg.x * leg.x + leg.y * leg.y)});
}

static bool is_own_way(const zm_map_object *object) {
    return object->shape != ZM_SHAPE_POINT && object->shape != ZM_SHAPE_RECTANGLE;
}

// Returns whether the object is a closed shape.
static bool extend_by_object(zm_plan *plan, zm_path *path, zm_linked target) {
    const zm_map_layer *layer = &plan->staging->stage->level->layers.items[target.layer];
    zm_point offset = zm_layer_offset(layer);
    zm_vec middle = target.object->position;
    zm_outline outline = {&middle, 1, false};
    if (is_own_way(target.object) && !target.entity.generation)
        outline = zm_object_outline(&plan->staging->scratch, target.object);
    else if (target.object->shape != ZM_SHAPE_POINT)
        middle = zm_box_middle(zm_object_box(&(zm_map_layer){0}, target.object));
    for (int32_t i = 0; outline.count > 0 && i < outline.count + outline.closed; i++) {
        zm_vec point = outline.points[i % outline.count];
        zm_plan_extend(plan, path, (zm_vec){point.x + (float)offset.x, point.y + (float)offset.y});
    }
    return outline.closed;
}

zm_path zm_plan_follow(zm_plan *plan, zm_vec start, zm_link link, bool *closed) {
    const zm_stage *stage = plan->staging->stage;
    const zm_map_object *self = stage->placings.items[plan->current->placing].thing.object;
    zm_path path = {0};
    *closed = false;
    // Each marker has a link of its own, so a way that is longer than that is going round.
    for (int32_t visited = 0; link > 0 && link <= stage->links.count; visited++) {
        zm_linked target = *(const zm_linked *)zm_intern_record(&stage->links, link - 1);
        if (visited == 0 && (!is_own_way(target.object) || target.entity.generation))
            zm_plan_extend(plan, &path, start);
        *closed = extend_by_object(plan, &path, target) || target.object == self;
        const zm_property *to = zm_properties_find(target.object->properties, "to");
        plan->staging->layer = target.layer;
        link = to && !target.entity.generation ? zm_staging_link(plan->staging, to->text) : 0;
        if (link < 0 || visited > stage->links.count) {
            zm_plan_flaw(plan, "has a marker (object %d) whose `to` %s", target.object->id,
                         link < 0
                             ? "points nowhere"
                             : "leads back into the way; point it at the start to make a loop");
            break;
        }
    }
    return path;
}

zm_box zm_plan_box(zm_plan *plan, zm_link link) {
    const zm_stage *stage = plan->staging->stage;
    const zm_linked *target =
        link > 0 && link <= stage->links.count ? zm_intern_record(&stage->links, link - 1) : NULL;
    return target ? zm_object_box(&stage->level->layers.items[target->layer], target->object)
                  : (zm_box){0};
}

zm_entity *zm_link_entity(const zm_world *world, zm_link link) {
    const zm_intern *links = &world->stage->links;
    return link > 0 && link <= links->count
               ? zm_entity_get(world,
                               ((const zm_linked *)zm_intern_record(links, link - 1))->entity)
               : NULL;
}

double zm_path_length(const zm_stage *stage, zm_path path) {
    return path.count > 0 ? stage->waypoints.items[path.first + path.count - 1].distance : 0;
}

// In 256ths of a pixel from the start, so that parallel paths round alike.
static float between(float from, float to, double share) {
    return (float)(from + floor(((double)to - from) * share * 256 + 0.5) / 256);
}

zm_vec zm_path_at(const zm_stage *stage, zm_path path, double distance) {
    if (path.count <= 0)
        return (zm_vec){0, 0};
    const zm_waypoint *points = stage->waypoints.items + path.first;
    int32_t low = 0;
    for (int32_t high = path.count - 1; low < high;) {
        int32_t middle = high - (high - low) / 2;
        if (points[middle].distance <= distance)
            low = middle;
        else
            high = middle - 1;
    }
    if (low == path.count - 1 || !(distance > 0))
        return points[low].at;
    double share =
        (distance - points[low].distance) / (points[low + 1].distance - points[low].distance);
    return (zm_vec){between(points[low].at.x, points[low + 1].at.x, share),
                    between(points[low].at.y, points[low + 1].at.y, share)};
}

static void keep_outcome(zm_stage *stage, const zm_world *trial, zm_placing *placing) {
    const zm_kind *kind = &stage->kinds.items[placing->kind];
    const zm_entity *entity = zm_entity_get(trial, placing->handle);
    placing->dropped =
        !entity || ((entity->flags & ZM_ENTITY_INERT) && !(entity->surface & ZM_BLOCKING));
    placing->prepared = entity && (kind->type->prepare || kind->type->check);
    if (placing->prepared)
        placing->data = zm_arena_copy(&stage->arena, entity, kind->size);
    // One that came to nothing stays in the picture as scenery.
    zm_thing thing = placing->thing;
    if (placing->dropped && thing.object)
        stage->classes
            .of_objects[thing.layer]
                       [thing.object - stage->level->layers.items[thing.layer].objects.items] =
            ZM_CLASS_NONE;
}

static void run_callbacks(zm_plan *plan, zm_world *trial, bool checking) {
    ZM_EACH (const zm_placing, placing, trial->stage->placings) {
        const zm_type *type = zm_stage_type_of(trial->stage, placing->kind);
        plan->current = zm_entity_get(trial, placing->handle);
        if (plan->current && (checking ? type->check : type->prepare))
            (checking ? type->check : type->prepare)(plan, trial, plan->current);
    }
}

void zm_staging_plan(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    ZM_EACH (const zm_placing, placing, stage->placings) {
        int32_t link = zm_intern_find(&stage->links, (const void *)&placing->thing.object);
        if (link >= 0)
            ((zm_linked *)zm_intern_record(&stage->links, link))->entity = placing->handle;
    }
    zm_world *trial = zm_world_create_unspawned(stage, NULL);
    staging->scratch.failed |= !trial;
    if (!trial)
        return;
    zm_plan plan = {
        staging, NULL, {.key_size = sizeof(uint64_t), .record_size = sizeof(announcement)}};
    run_callbacks(&plan, trial, false);
    run_callbacks(&plan, trial, true);
    ZM_EACH (zm_placing, placing, stage->placings)
        keep_outcome(stage, trial, placing);
    zm_world_destroy(trial);
}
