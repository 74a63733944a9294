// Making sense of a map, once, while its stage is made. A trial world holds everything that the map
// places, not yet spawned. First every entity's `prepare` runs, and then every `check`. They may
// query that world, and change or remove its entities; every world of the stage starts with the
// result.
#ifndef ZENMAI_PLAN_H
#define ZENMAI_PLAN_H

#include "zenmai/entity.h"

// Each message continues "the CLASS at cell X,Y ". A flaw makes the entity inert: it stays as it is
// if it stops bodies, and is otherwise left out.
void zm_plan_flaw(zm_plan *plan, const char *format, ...) ZM_PRINTF(2);
void zm_plan_warn(zm_plan *plan, const char *format, ...) ZM_PRINTF(2);

// Such a message at another time. It changes nothing.
void zm_entity_complain(const zm_world *world, const zm_entity *entity, zm_severity severity,
                        const char *message, zm_report *report);

// Says that something exists, such as a "key" on a channel; and asks how often that has been said.
void zm_plan_announce(zm_plan *plan, const char *what, int32_t number);
int32_t zm_plan_count(zm_plan *plan, const char *what, int32_t number);

// Points that the stage keeps, joined by straight lines. Start from {0}.
typedef struct zm_path {
    int32_t first, count;
} zm_path;

// Only the path that was begun last can be extended.
void zm_plan_extend(zm_plan *plan, zm_path *path, zm_vec point);

// The way that a link leads. A polyline or polygon is its own way. Any other object is a marker:
// the way runs from `start` to its middle, and on through the markers that `to` properties name.
// `closed` says whether it ends where it began.
zm_path zm_plan_follow(zm_plan *plan, zm_vec start, zm_link link, bool *closed);

// The box around a linked object. Empty if the link is unset.
zm_box zm_plan_box(zm_plan *plan, zm_link link);

// The entity that a linked object became, or NULL. This works in play too.
zm_entity *zm_link_entity(const zm_world *world, zm_link link);

double zm_path_length(const zm_stage *stage, zm_path path);

// The point that is some pixels along it, or its nearer end.
zm_vec zm_path_at(const zm_stage *stage, zm_path path, double distance);

#endif
