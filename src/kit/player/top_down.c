// Walking in a world that is seen from above.
#include <math.h>

#include "parts.h"

void zm_player_top_down_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    zm_vec held = stick(world, player);
    float top = zm_player_top_speed(world, player);
    if (is_in(world, zm_box_of_pixel(zm_box_center(self->box)), ZM_WATER))
        top = fminf(top, player->swim_speed);
    // A diagonal is no faster than a straight line.
    top /= fmaxf(1, sqrtf(held.x * held.x + held.y * held.y));
    float grip = zm_body_footing(world, self).grip;
    zm_player_steer(player, held.x * top, grip);
    self->velocity.y = zm_player_approach(player, self->velocity.y, held.y * top, grip);
    if (self->velocity.y == 0)
        self->remainder.y = 0;
    zm_direction upright = held.y > 0 ? ZM_DOWN : ZM_UP;
    bool pushes = held.x != 0 && zm_player_push(world, player, side_of(zm_sign(held.x)));
    pushes |= held.y != 0 && zm_player_push(world, player, upright);
    self->corner_correction = pushes ? 0 : self->corner_correction;
    zm_body_move(world, self);
    recharge(player);
    bool walks = held.x != 0 || held.y != 0;
    if (walks)
        player->heading =
            (int32_t)(fabsf(held.y) > fabsf(held.x) ? upright : side_of(self->facing));
    zm_state_set(world, self, pushes ? ZM_PLAYER_PUSH : (walks ? ZM_PLAYER_RUN : ZM_PLAYER_IDLE));
}
