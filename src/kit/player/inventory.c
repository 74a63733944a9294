// The inventory.

#include "parts.h"

static bool holds_id(const zm_stack *stack, const char *id) {
    return stack->count > 0 && zm_name_equal(stack->id, id);
}

bool zm_player_stow(zm_player *player, zm_stack items) {
    zm_stack *place = NULL;
    for (zm_stack *s = player->inventory; s < player->inventory + ZM_INVENTORY_SIZE; s++)
        if ((holds_id(s, items.id) && s->heals == items.heals) || (!place && s->count == 0))
            place = s;
    if (!place || items.count <= 0)
        return false;
    items.count = zm_min(place->count + zm_min(items.count, ZM_FAR), ZM_FAR);
    *place = items;
    return true;
}

int32_t zm_player_count(const zm_player *player, const char *id) {
    int32_t count = 0;
    for (int i = 0; i < ZM_INVENTORY_SIZE; i++)
        count += holds_id(&player->inventory[i], id) ? player->inventory[i].count : 0;
    return count;
}

static void use_up(zm_world *world, zm_player *player, int place) {
    zm_stack *stack = &player->inventory[place];
    player->used_tick = zm_world_tick(world);
    zm_world_emit(world, "use", &player->entity, (float)place);
    zm_entity_heal(world, &player->entity, stack->heals);
    if (--stack->count == 0)
        *stack = (zm_stack){""};
}

bool zm_player_use(zm_world *world, zm_player *player, const char *id) {
    for (int i = 0; i < ZM_INVENTORY_SIZE; i++) {
        if (holds_id(&player->inventory[i], id)) {
            use_up(world, player, i);
            return true;
        }
    }
    return false;
}

// The smallest that makes up what is missing, or else the largest.
void zm_player_try_healing(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    float missing = self->max_hp - self->hp;
    if (!presses(world, player, ZM_BUTTON_USE) || missing <= 0 || !is_present(self) ||
        player->used_tick == zm_world_tick(world))
        return;
    const zm_stack *best = NULL;
    for (const zm_stack *s = player->inventory; s < player->inventory + ZM_INVENTORY_SIZE; s++)
        if (s->count > 0 && s->heals > 0 &&
            (!best || (best->heals < missing ? s->heals > best->heals
                                             : s->heals >= missing && s->heals < best->heals)))
            best = s;
    if (best)
        use_up(world, player, (int)(best - player->inventory));
}
