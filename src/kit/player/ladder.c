// Climbing.
#include <math.h>

#include "parts.h"

// Only the middle half of the body holds a ladder, so brushing one's side does not.
static zm_box grip_of(const zm_entity *self) {
    int32_t inset = self->box.w / 4;
    return (zm_box){self->box.x + inset, self->box.y, self->box.w - 2 * inset, self->box.h};
}

static bool has_ladder(const zm_world *world, zm_box box) {
    return is_in(world, box, ZM_LADDER);
}

static bool goes_on_below(const zm_world *world, const zm_entity *self) {
    return has_ladder(world, zm_box_beside(grip_of(self), ZM_DOWN, 1));
}

bool zm_player_try_ladder(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    int lean = leaning(world, player);
    bool takes = lean < 0 && has_ladder(world, grip_of(self));
    if (lean > 0 && goes_on_below(world, self)) {
        zm_box middle = {zm_box_foot(self->box).x - 1, self->box.y + self->box.h, 2, 1};
        takes = !zm_world_overlap(world, middle, ZM_SOLID, self).type;
    }
    if (takes)
        zm_state_set(world, self, ZM_PLAYER_LADDER);
    return takes;
}

void zm_player_ladder_enter(zm_world *world, zm_entity *self) {
    if (zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID)
        return;
    zm_body_set_height(world, self, as_player(self)->standing_height);
    zm_player_stop(world, self);
    recharge(as_player(self));
}

void zm_player_ladder_exit(zm_world *world, zm_entity *self) {
    (void)world;
    self->velocity.y = self->remainder.y = 0;
}

// How far it is to the ladder's middle line. 0 on one so wide that it has no such line.
static int32_t off_centre(const zm_world *world, const zm_entity *self) {
    int32_t widest = zm_stage_config(zm_world_stage(world))->world.unit * 3 / 2;
    zm_box grip = grip_of(self);
    zm_box column = {grip.x, grip.y, 1, grip.h + 1};
    while (column.x < grip.x + grip.w && !has_ladder(world, column))
        column.x++;
    zm_box ladder = column;
    while (ladder.w <= widest && has_ladder(world, zm_box_beside(ladder, ZM_LEFT, 1)))
        ladder = (zm_box){ladder.x - 1, ladder.y, ladder.w + 1, ladder.h};
    while (ladder.w <= widest && has_ladder(world, zm_box_beside(ladder, ZM_RIGHT, 1)))
        ladder.w++;
    return ladder.w > widest ? 0 : (ladder.w - self->box.w) / 2 + ladder.x - self->box.x;
}

// Returns false at either end of the ladder.
static bool climb(zm_world *world, zm_player *player, int lean) {
    zm_entity *self = &player->entity;
    int32_t off = off_centre(world, self);
    int32_t pull = zm_max(1, zm_round(2 * scale_of(world)));
    bool aligning = zm_body_shift(world, self, off > 0 ? ZM_RIGHT : ZM_LEFT,
                                  zm_min(pull, zm_max(off, -off)), ZM_BLOCKING) > 0;

    float travel = self->remainder.y + self->velocity.y * ZM_DT;
    int32_t pixels = zm_round(fabsf(travel));
    self->remainder.y = travel - (float)(pixels * lean);
    for (; pixels > 0; pixels--) {
        // Platforms that the ladder passes through let it by. One at its foot does not.
        uint32_t blockers = lean > 0 && goes_on_below(world, self) ? ZM_SOLID : ZM_BLOCKING;
        if (!zm_body_shift(world, self, lean > 0 ? ZM_DOWN : ZM_UP, 1, blockers)) {
            self->velocity.y = self->remainder.y = 0;
            return lean < 0 || aligning;
        }
        player->climbed++;
        if (!has_ladder(world, grip_of(self)))
            return false;
    }
    return true;
}

void zm_player_ladder_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    int lean = leaning(world, player);
    float across = lean ? 0 : steering(world, player);
    self->velocity = (zm_vec){across * player->ladder_speed, (float)lean * player->ladder_speed};
    bool holds_on;
    if (lean) {
        holds_on = climb(world, player, lean);
    } else {
        self->remainder.y = 0;
        zm_body_move(world, self);
        player->climbed += across != 0;
        holds_on = has_ladder(world, grip_of(self)) && !zm_body_grounded(self);
    }
    if (!holds_on)
        zm_player_settle(world, self);
}
