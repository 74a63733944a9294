// Sliding down walls, jumping off them, and climbing those that are marked.
#include <math.h>

#include "parts.h"

enum { KICK_TICKS = 9, TICKS_A_PUFF = 6 };

// The map's unseen sides are no walls for this.
static bool has_wall(const zm_world *world, const zm_entity *self, int side, int32_t reach,
                     uint32_t surfaces) {
    zm_box above_feet = zm_box_rim(self->box, ZM_UP, self->box.h * 3 / 4 + 1);
    return side != 0 && is_in(world, zm_box_beside(above_feet, side_of(side), reach), surfaces);
}

bool zm_player_try_wall(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    int side = zm_sign(steering(world, player));
    bool reaches_up = leaning(world, player) < 0;
    int hand = side == 0 && reaches_up ? self->facing : side;
    bool can_grab = zm_body_grounded(self)
                        ? reaches_up
                        : player->kick_ticks == 0 && self->velocity.y >= -player->climb_speed;
    if (player->climb && can_grab && has_wall(world, self, hand, 1, ZM_CLIMBABLE)) {
        self->facing = (int8_t)hand;
        zm_state_set(world, self, ZM_PLAYER_CLIMB);
        return true;
    }
    if (!(player->wall_slide || player->wall_jump) || zm_body_grounded(self) ||
        self->velocity.y <= 0 || !has_wall(world, self, side, 1, ZM_SOLID))
        return false;
    zm_state_set(world, self, ZM_PLAYER_WALL_SLIDE);
    return true;
}

bool zm_player_try_wall_jump(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    uint32_t walls = player->wall_jump ? ZM_SOLID : (player->climb ? ZM_CLIMBABLE : 0);
    int side = has_wall(world, self, self->facing, player->wall_reach, walls) ? self->facing
                                                                              : -self->facing;
    if (!has_wall(world, self, side, player->wall_reach, walls))
        return false;
    zm_player_jump(world, player, player->jump_height, "wall_jump");
    self->facing = (int8_t)-side;
    self->velocity.x = (float)-side * player->wall_jump_speed;
    player->drift = 0;
    player->kick_ticks = steering(world, player) != 0 ? KICK_TICKS : 0;
    return true;
}

void zm_player_wall_slide_input(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (!zm_player_try_swim(world, player) && !zm_player_try_jet(world, player) &&
        !zm_player_try_wall(world, player))
        zm_state_set(world, self, ZM_PLAYER_AIR);
}

void zm_player_wall_slide_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->velocity.y =
        fminf(zm_approach(self->velocity.y, player->wall_slide_speed, 2 * player->gravity * ZM_DT),
              player->max_fall_speed);
    if (zm_state_age(world, self) % TICKS_A_PUFF == 0)
        zm_world_emit(world, "scrape", self, 0);
    zm_player_fly(world, player);
}

void zm_player_climb_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    int lean = leaning(world, player);
    zm_box before = self->box;
    self->velocity = (zm_vec){0, (float)lean * player->climb_speed};
    zm_body_move(world, self);
    player->climbed += self->box.y != before.y;
    recharge(player);
    if (!has_wall(world, self, self->facing, 1, ZM_SOLID) && lean < 0) {
        // A hop takes it over the top.
        zm_state_set(world, self, ZM_PLAYER_AIR);
        self->velocity.y = -sqrtf(player->gravity * (float)self->box.h * 1.5f);

        player->kick_ticks = KICK_TICKS;
    } else if (!has_wall(world, self, self->facing, 1, ZM_CLIMBABLE) && lean < 0) {
        zm_body_shift(world, self, ZM_DOWN, before.y - self->box.y, ZM_BLOCKING);
    } else if (!has_wall(world, self, self->facing, 1, ZM_CLIMBABLE) ||
               steering(world, player) * (float)self->facing < 0 ||
               (zm_body_grounded(self) && lean >= 0)) {
        zm_player_settle(world, self);
    }
}
