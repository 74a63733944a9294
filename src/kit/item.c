// Items, and the two commonest.
#include <string.h>

#include "zenmai/health.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

static const zm_field fields[] = {
    ZM_CHOICE(zm_item, kind, ZM_ITEM_SCORE, "score, life, magic, gold, inventory",
              "What it adds to."),
    ZM_FLOAT(zm_item, value, 1, 0, ZM_FAR, ZM_NO_UNIT,
             "How much it adds. Only life and magic take fractions."),
    ZM_TEXT(zm_item, id, "Its name in the inventory, and to a `switch` that asks for an item."),
    ZM_FLOAT(zm_item, heals, 0, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that it gives: when it is used, if it goes into the inventory."),
    ZM_CHOICE(zm_item, importance, ZM_ITEM_NORMAL, "minor, normal, major",
              "How much is made of taking it: a glint, a burst, or a pause and a fanfare."),
};

static int32_t sum(int32_t had, float more) {
    return zm_min(had + zm_round(more), 999999999);
}

// False if there is no room for it.
static bool give(zm_world *world, zm_player *player, const zm_item *item) {
    if (item->kind == ZM_ITEM_SCORE)
        player->score = sum(player->score, item->value);
    if (item->kind == ZM_ITEM_GOLD)
        player->gold = sum(player->gold, item->value);
    if (item->kind == ZM_ITEM_LIFE)
        zm_entity_heal(world, &player->entity, item->value);
    if (item->kind == ZM_ITEM_MAGIC)
        player->magic = zm_clamp(player->magic + item->value, 0, player->max_magic);
    if (item->kind != ZM_ITEM_INVENTORY) {
        zm_entity_heal(world, &player->entity, item->heals);
        return true;
    }
    zm_stack items = {"", zm_max(1, zm_round(item->value)), item->heals,
                      zm_entity_icon(world, &item->entity)};
    memcpy(items.id, item->id, sizeof items.id);
    return zm_player_stow(player, items);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    static const char *const events[] = {
        [ZM_ITEM_MINOR] = "taken", [ZM_ITEM_NORMAL] = "won", [ZM_ITEM_MAJOR] = "fanfare"};
    const zm_item *item = (zm_item *)self;
    zm_player *player = zm_player_from(world, visitor);
    if (!player || !give(world, player, item))
        return;
    zm_world_emit(world, "pickup", visitor, item->value);
    zm_world_emit(world, events[item->importance], self, item->value);
    if (item->importance == ZM_ITEM_MAJOR) {
        zm_entity_freeze(visitor, 0.6f);
        visitor->immune_until = (uint32_t)zm_max((int32_t)visitor->immune_until,
                                                 (int32_t)zm_world_tick(world) + visitor->stopped);
    }
    zm_entity_remove(world, self);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    static const char *const kinds[] = {"score", "life", "magic", "gold", "inventory"};
    const zm_item *item = (const zm_item *)self;
    pose->animation =
        item->kind == ZM_ITEM_INVENTORY && item->heals > 0 ? "potion" : kinds[item->kind];
    if (item->importance == ZM_ITEM_MAJOR && item->kind == ZM_ITEM_SCORE)
        pose->animation = "treasure";
    // The glint runs along a row of them as a wave.
    pose->seconds += (self->box.x & 1023) / (200.0 * zm_stage_scale(zm_world_stage(world)));
}

static const zm_animation animations[] = {
    {"score", 0, 4, 6, true},    {"life", 1, 4, 6, true},   {"magic", 2, 4, 6, true},
    {"gold", 3, 4, 6, true},     {"potion", 4, 4, 6, true}, {"inventory", 5, 4, 6, true},
    {"treasure", 6, 4, 6, true},
};

#define SPARKLES .look = ZM_PARTICLE_SPARKLE, .color = 0xffffe08a, .spread = 360

static const zm_effect effects[] = {
    {"taken", 0.5f, {SPARKLES, .count = 6, .speed = 70, .drag = 5, .seconds = 0.4f}},
    {"won", 0.5f, {SPARKLES, .count = 14, .speed = 120, .drag = 4, .seconds = 0.6f}},
    {"fanfare", 0.5f, {SPARKLES, .count = 48, .speed = 220, .drag = 3, .seconds = 1.2f}},
};

const zm_type zm_item_type = {
    .name = "item",
    .help = "Taken at a touch. One that the inventory has no room for is left where it is.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(zm_item),
    .fields = ZM_FIELDS(fields),
    .stays_gone = true,
    .touch = touch,
    .sprite = {.art = "item.png", .frame_width = 16, .frame_height = 16, ZM_ANIMATIONS(animations)},
    .pose = pose,
    ZM_EFFECTS(effects),
};

static const zm_default coin_defaults[] = {{"kind", ZM_ITEM_GOLD}, {"importance", ZM_ITEM_MINOR}};
static const zm_animation coin_animations[] = {{"spin", 0, 6, 10, true}};

const zm_type zm_coin_type = {
    .name = "coin",
    .help = "Gold.",
    .base = &zm_item_type,
    ZM_DEFAULTS(coin_defaults),
    .sprite = {.art = "coin.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(coin_animations)},
};

static const zm_default heart_defaults[] = {{"kind", ZM_ITEM_LIFE}};

const zm_type zm_heart_type = {
    .name = "heart",
    .help = "Health.",
    .base = &zm_item_type,
    ZM_DEFAULTS(heart_defaults),
};
