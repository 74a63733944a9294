// The inventory.
#include <string.h>

#include "parts.h"

static int place_of(const zm_player *player, const char *id) {
    for (int i = 0; i < ZM_INVENTORY_SIZE; i++)
        if (player->inventory[i].count > 0 && strcmp(player->inventory[i].id, id) == 0)
            return i;
    return -1;
}

bool zm_player_stow(zm_player *player, const char *id, int32_t count, float heals) {
    int place = place_of(player, id);
    for (int i = 0; i < ZM_INVENTORY_SIZE && place < 0; i++)
        place = player->inventory[i].count == 0 ? i : -1;
    if (place < 0 || count <= 0 || strlen(id) >= ZM_ITEM_ID_SIZE)
        return false;
    zm_stack *stack = &player->inventory[place];
    memcpy(stack->id, id, strlen(id));
    stack->count = zm_min(stack->count + zm_min(count, ZM_FAR), ZM_FAR);
    stack->heals = heals;
    return true;
}

int32_t zm_player_count(const zm_player *player, const char *id) {
    int place = place_of(player, id);
    return place >= 0 ? player->inventory[place].count : 0;
}

bool zm_player_use(zm_world *world, zm_player *player, const char *id) {
    int place = place_of(player, id);
    if (place < 0)
        return false;
    zm_stack *stack = &player->inventory[place];
    player->used_tick = zm_world_tick(world);
    zm_world_emit(world, "use", &player->entity, (float)place);
    zm_entity_heal(world, &player->entity, stack->heals);
    if (--stack->count == 0)
        *stack = (zm_stack){""};
    return true;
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
        zm_player_use(world, player, best->id);
}
