#include <math.h>

#include "zenmai/body.h"
#include "zenmai/bullet.h"
#include "zenmai/camera.h"
#include "zenmai/canvas.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/weapon.h"
#include "zenmai/world.h"

typedef struct bomb {
    zm_entity entity;
    float damage, seconds, invulnerable_time;
    zm_hitbox hitbox;
} bomb;

static const zm_field fields[] = {
    ZM_FLOAT(bomb, damage, 5, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that it takes from each opponent in view."),
    ZM_FLOAT(bomb, seconds, 1, 0.02, 60, ZM_SECONDS, "How long its ring takes to cross the view."),
    ZM_FLOAT(bomb, invulnerable_time, 2, 0, 3600, ZM_SECONDS, "How long its owner cannot be hurt."),
};

zm_entity *zm_bomb(zm_world *world, zm_entity *owner) {
    bomb *b = (bomb *)zm_entity_spawn(world, &zm_bomb_type, zm_box_foot(owner->box));
    if (!b)
        return NULL;
    b->hitbox = (zm_hitbox){
        {b->damage, .knock_back = 1, .attacker = owner->handle}, zm_opponents_of(world, owner), 1};
    zm_hitbox_open(world, &b->hitbox, b->seconds + ZM_DT);
    uint32_t safe_until = zm_world_tick(world) + (uint32_t)zm_ticks(b->invulnerable_time);
    owner->immune_until = safe_until > owner->immune_until ? safe_until : owner->immune_until;
    zm_camera_shake(world, 4 * zm_stage_scale(zm_world_stage(world)), 0.5f);
    zm_world_emit(world, "bomb", owner, 0);
    return &b->entity;
}

static float radius_of(const zm_world *world, const bomb *b) {
    zm_box view = zm_camera_box(world);
    return sqrtf((float)(view.w * view.w + view.h * view.h)) *
           (float)zm_state_age(world, &b->entity) * ZM_DT / b->seconds;
}

static void update(zm_world *world, zm_entity *self) {
    bomb *b = (bomb *)self;
    float radius = radius_of(world, b);
    zm_bullets_cancel(world, zm_box_middle(self->box), radius, ~b->hitbox.mask,
                      zm_entity_get(world, b->hitbox.blow.attacker));
    zm_hitbox_strike(
        world, &b->hitbox,
        zm_box_intersection(zm_box_grown(self->box, zm_round(radius)), zm_camera_box(world)));
    if (!zm_hitbox_is_live(world, &b->hitbox))
        zm_entity_remove(world, self);
}

static void draw(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose) {
    enum { SIDES = 48 };
    static const zm_color rings[] = {ZM_WHITE, 0xffa5e8d3, 0xa055bdb4, 0x502f8794};
    (void)pose;
    float width = 4 * zm_stage_scale(zm_world_stage(world));
    zm_vec middle = {(float)self->box.w / 2, (float)self->box.h / 2};
    for (int ring = 0; ring < ZM_COUNT(rings); ring++) {
        zm_vec arm = {
            fmaxf(0, radius_of(world, (const bomb *)self) - (float)(ring * (ring + 1)) * width / 2),
            0};
        for (int side = 0; side < SIDES; side++) {
            zm_vec from = zm_vec_rotate(arm, (float)side * 360 / SIDES);
            zm_vec to = zm_vec_rotate(arm, (float)(side + 1) * 360 / SIDES);
            zm_canvas_line(canvas, (zm_vec){middle.x + from.x, middle.y + from.y},
                           (zm_vec){middle.x + to.x, middle.y + to.y}, width, rings[ring]);
        }
    }
}

const zm_type zm_bomb_type = {
    .name = "bomb",
    .help = "A ring that spreads from the player, cancels bullets into score and hurts enemies.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(bomb),
    .fields = ZM_FIELDS(fields),
    .role = ZM_ROLE_SHOT,
    .internal = true,
    .drawn_anywhere = true,
    .spare = 16,
    .update = update,
    .draw = draw,
};
