// A new move for the player: holding jump while falling opens a glide.
// Usage: own_ability GAME [TICKS]
#include "play.h"

enum { GLIDE = ZM_PLAYER_STATE_COUNT };

typedef struct glider {
    zm_player player;
    float glide_speed;
} glider;

static const zm_field fields[] = {
    ZM_FLOAT(glider, glide_speed, 30, 0, 1000, ZM_SPEED, "How fast it sinks in a glide."),
};

static zm_input input_of(const zm_world *world, const zm_entity *self) {
    return zm_world_input(world, ((const zm_player *)self)->number);
}

static void glide(zm_world *world, zm_entity *self) {
    const glider *g = (glider *)self;
    float wanted = zm_input_move(input_of(world, self)).x * g->player.run_speed;
    self->velocity = (zm_vec){zm_approach(self->velocity.x, wanted, 8), g->glide_speed};
    self->facing = (int8_t)(wanted != 0 ? zm_sign(wanted) : self->facing);
    zm_body_move(world, self);
    if (zm_body_grounded(self) || !(input_of(world, self).buttons & ZM_BUTTON_JUMP))
        zm_player_settle(world, self);
}

static void update(zm_world *world, zm_entity *self) {
    bool is_falling = self->state == ZM_PLAYER_AIR && self->velocity.y > 0;
    if (is_falling && (input_of(world, self).buttons & ZM_BUTTON_JUMP))
        zm_state_set(world, self, GLIDE);
    zm_player_type.update(world, self);
}

static const zm_state states[] = {{"glide", ZM_MAY_DASH | ZM_MAY_ATTACK, .update = glide}};

// With the name "player", it takes the built-in one's place.
static const zm_type glider_type = {
    .name = "player",
    .base = &zm_player_type,
    .size = sizeof(glider),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .update = update,
};

int main(int argc, char **argv) {
    return play(&glider_type, argc, argv);
}
