// Grid mode: a cell at a time, pushing, climbing, digging and undoing.
#include <string.h>

#include "parts.h"
#include "zenmai/kit.h"
#include "zenmai/terrain.h"

// How long a direction, and undo, are held before they repeat.
enum { REPEAT_TICKS = 13, UNDO_REPEAT_TICKS = 15 };

static const zm_grid_settings *rules_of(const zm_world *world) {
    return &zm_stage_config(zm_world_stage(world))->grid;
}

// Presses during a step are kept, so that quick taps all count.
static void read_directions(const zm_world *world, zm_player *player) {
    zm_vec held = stick(world, player);
    const float leans[] = {held.x, held.y, -held.x, -held.y};
    uint32_t before = player->held_directions;
    player->held_directions = 0;
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++) {
        if (leans[way] <= 0.5f)
            continue;
        player->held_directions |= 1u << way;
        if (!(before >> way & 1) && player->queued_count < ZM_QUEUED_STEPS)
            player->queued[player->queued_count++] = (int32_t)way;
    }
    player->held_ticks =
        player->held_directions & ~before ? 0 : zm_min(player->held_ticks + 1, REPEAT_TICKS);
}

// It is marked as standing with nothing queued, or undoing would set it off again.
static void mark(zm_world *world, zm_player *player) {
    zm_player moving = *player;

    player->queued_count = player->undo_ticks = 0;
    player->entity.state = ZM_PLAYER_IDLE;
    zm_world_mark(world);
    player->queued_count = moving.queued_count;
    player->entity.state = moving.entity.state;
}

static bool is_on_ladder(const zm_world *world, const zm_entity *self) {
    return has_gravity(world) &&
           is_in(world, zm_box_of_pixel(zm_box_center(zm_grid_cell(world, self))), ZM_LADDER);
}

static void set_off(zm_world *world, zm_player *player, zm_direction way, int state) {
    zm_entity *self = &player->entity;
    player->heading = (int32_t)way;
    if (!zm_is_vertical(way))
        self->facing = (int8_t)zm_direction_sign(way);
    zm_state_set(world, self, state);
    zm_stride_begin(world, self, &player->stride, way,
                    state == ZM_PLAYER_AIR ? rules_of(world)->fall_time
                                           : rules_of(world)->step_time);
}

// The one thing that is in the way and can be pushed a cell, or NULL.
static zm_entity *pushable(const zm_world *world, const zm_entity *self, zm_direction way) {
    zm_entity *block =
        zm_world_overlap(world, zm_grid_neighbor(world, self, way), ZM_SOLID, self).entity;
    if (!block || block->mass <= 0 || block->velocity.x != 0 || block->velocity.y != 0 ||
        !zm_grid_is_open(world, block, way, false))
        return NULL;
    return has_gravity(world) &&
                   (zm_is_vertical(way) || zm_grid_is_open(world, block, ZM_DOWN, false))
               ? NULL
               : block;
}

static bool try_step(zm_world *world, zm_player *player, zm_direction way) {
    zm_entity *self = &player->entity;
    if (has_gravity(world) && way == ZM_UP &&
        !zm_world_find(world, zm_grid_cell(world, self), &zm_ladder_type).type)
        return false;
    zm_entity *block = pushable(world, self, way);
    if (!block && !zm_grid_is_open(world, self, way, true))
        return false;
    mark(world, player);
    if (block)
        zm_body_launch(world, block, zm_vec_rotate((zm_vec){1, 0}, 90 * (float)way));
    bool climbs = has_gravity(world) &&
                  (zm_is_vertical(way) ||
                   (is_on_ladder(world, self) && zm_grid_is_open(world, self, ZM_DOWN, true)));
    set_off(world, player, way,
            block ? ZM_PLAYER_PUSH : (climbs ? ZM_PLAYER_LADDER : ZM_PLAYER_RUN));
    zm_world_emit(world, block ? "push" : "step", self, 0);
    return true;
}

// With gravity the hole is in the floor of the next cell, which must be open.
static void try_dig(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    zm_direction way = (zm_direction)(player->queued_count ? player->queued[0] : player->heading);
    player->queued_count = 0;
    player->heading = (int32_t)way;
    if (has_gravity(world) && zm_is_vertical(way))
        way = side_of(self->facing);
    zm_box cell = zm_grid_neighbor(world, self, way);
    if (has_gravity(world) && is_in(world, cell, ZM_SOLID | ZM_LADDER))
        return;
    cell.y += has_gravity(world) ? cell.h : 0;
    if (!is_in(world, cell, ZM_DIGGABLE))
        return;
    mark(world, player);
    self->facing = (int8_t)(zm_is_vertical(way) ? self->facing : zm_direction_sign(way));
    zm_world_emit(world, "dig", self, (float)zm_world_carve(world, (zm_brush){cell}, ZM_DIGGABLE));
    if (rules_of(world)->hole_time > 0)
        zm_entity_spawn(world, &zm_hole_type, zm_box_foot(cell));
}

// Ice keeps it going, and a belt takes it along.
static bool follow_floor(zm_world *world, zm_player *player, bool arriving) {
    zm_entity *self = &player->entity;
    zm_footing footing = zm_body_footing(world, self);
    zm_direction way = (zm_direction)player->heading;
    bool slides = arriving && footing.grip < 1 && !(has_gravity(world) && zm_is_vertical(way));
    bool on_belt =
        !zm_body_ground(world, self) && (footing.velocity.x != 0 || footing.velocity.y != 0);
    if (on_belt)
        way = footing.velocity.x != 0 ? side_of(zm_sign(footing.velocity.x))
                                      : (footing.velocity.y > 0 ? ZM_DOWN : ZM_UP);
    if (!(slides || on_belt) || !zm_grid_is_open(world, self, way, false))
        return false;
    set_off(world, player, way, ZM_PLAYER_RUN);
    return true;
}

static bool follow_buttons(zm_world *world, zm_player *player) {
    if (player->dig && holds(world, player, ZM_BUTTON_USE)) {
        try_dig(world, player);
        return false;
    }
    while (player->queued_count > 0) {
        zm_direction way = (zm_direction)player->queued[0];
        memmove(player->queued, player->queued + 1,
                sizeof player->queued - sizeof player->queued[0]);
        player->queued_count--;
        if (try_step(world, player, way))
            return true;
        player->heading = (int32_t)way;
        player->entity.facing =
            (int8_t)(zm_is_vertical(way) ? player->entity.facing : zm_direction_sign(way));
    }
    static const zm_direction order[] = {ZM_UP, ZM_DOWN, ZM_LEFT, ZM_RIGHT};
    for (int i = 0; i < ZM_COUNT(order) && player->held_ticks == REPEAT_TICKS; i++)
        if ((player->held_directions >> order[i] & 1) && try_step(world, player, order[i]))
            return true;
    return false;
}

static void decide(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    bool hangs = is_on_ladder(world, self);
    if (zm_grid_falls(world, self, true)) {
        set_off(world, player, ZM_DOWN, ZM_PLAYER_AIR);
        return;
    }
    if (self->state == ZM_PLAYER_AIR)
        zm_world_emit(world, "land", self, 0);
    if (!follow_floor(world, player, self->state == ZM_PLAYER_RUN) &&
        !follow_buttons(world, player))
        zm_state_set(world, self,
                     hangs && !zm_body_grounded(self) ? ZM_PLAYER_LADDER : ZM_PLAYER_IDLE);
}

// An undo takes the count back to 0 with everything else, which paces the repeats.
static bool is_undoing(zm_world *world, zm_player *player) {
    bool held = holds(world, player, ZM_BUTTON_UNDO) && !zm_world_is_cleared(world);
    player->undo_ticks = held ? player->undo_ticks + 1 : 0;
    if (held &&
        (presses(world, player, ZM_BUTTON_UNDO) || player->undo_ticks >= UNDO_REPEAT_TICKS) &&
        zm_world_undo(world))
        zm_world_emit(world, "undo", &player->entity, 0);
    return held;
}

void zm_player_grid_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    bool undoing = is_undoing(world, player);
    if (!is_present(self)) {
        zm_state_run(world, self);
        return;
    }
    read_directions(world, player);
    if (player->stride.ticks_left == 0 && !undoing)
        decide(world, player);
    player->climbed += player->stride.ticks_left > 0;
    zm_stride_advance(world, self, &player->stride);
}
