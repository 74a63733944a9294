// Digging with a free hand. Grid mode digs whole cells instead.
#include "parts.h"
#include "zenmai/terrain.h"

enum { TICKS_A_BITE = 8 };

void zm_player_try_dig(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    bool due = presses(world, player, ZM_BUTTON_USE) ||
               (holds(world, player, ZM_BUTTON_USE) && zm_world_tick(world) % TICKS_A_BITE == 0);
    if (!player->dig || !due || !is_present(self))
        return;
    zm_vec aim = zm_player_aim(world, player);
    int32_t radius = player->dig_radius;
    zm_box round = zm_box_grown(
        (zm_box){self->box.x + self->box.w / 2, self->box.y + self->box.h / 2, 0, 0}, radius);
    round = zm_box_offset(round, zm_sign(aim.x) * radius * 2 / 3, zm_sign(aim.y) * radius * 2 / 3);
    // A level tunnel keeps a level floor, and always has room for the digger's corners.
    bool is_level = aim.y == 0 && has_gravity(world);
    if (is_level)
        round.y = self->box.y + self->box.h - round.h;
    zm_box own = zm_box_offset(self->box, zm_sign(aim.x) * radius, zm_sign(aim.y) * radius);
    int32_t pixels = zm_world_carve(world, (zm_brush){round, true}, ZM_DIGGABLE);
    if (aim.x == 0 || aim.y == 0)
        pixels += zm_world_carve(world, (zm_brush){zm_box_union(own, self->box)}, ZM_DIGGABLE);
    if (pixels > 0)
        zm_world_emit(world, "dig", self, (float)pixels);
}
