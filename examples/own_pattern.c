// A class in C that fires a pattern: rings of fans, whose bullets burst. Usage: own_pattern GAME
// [TICKS]
#include "play.h"

static void update(zm_world *world, zm_entity *self) {
    if (zm_world_tick(world) % 45 != 1)
        return;
    zm_volley usual = zm_volley_defaults(zm_world_stage(world));
    zm_pattern pattern = {{usual, usual, usual}, 3};
    pattern.volleys[0].count = 5;
    pattern.volleys[0].rotate_speed = 30;
    pattern.volleys[1].join = ZM_EACH_OF;
    pattern.volleys[1].shape = ZM_FAN;
    pattern.volleys[1].spread = 20;
    pattern.volleys[1].bullet.drag = 2;
    pattern.volleys[2].join = ZM_AFTER;
    pattern.volleys[2].bullet.glow = true;
    zm_pattern_fire(world, &pattern, (zm_muzzle){zm_box_middle(self->box), 0, ZM_LAYER_PLAYERS},
                    (float)zm_world_tick(world) * ZM_DT);
}

static const zm_type fireworks_type = {.name = "fireworks", .update = update};

int main(int argc, char **argv) {
    return play(&fireworks_type, argc, argv);
}
