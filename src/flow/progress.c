#include "flow/progress.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "sim/world.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/script.h"

enum { GONE = -1 };

cJSON *zm_json_set(cJSON *object, const char *name, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
    if (value && cJSON_AddItemToObject(object, name, value))
        return value;
    cJSON_Delete(value);
    return NULL;
}

static double number_in(const cJSON *object, const char *name, double otherwise) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsNumber(value) ? value->valuedouble : otherwise;
}

// An editor keeps an object's id when it is moved, and never gives it to another.
static zm_phrase key_of(const zm_stage *stage, const zm_placing *placing) {
    zm_phrase key;
    const char *class = zm_stage_type_of(stage, placing->kind)->name;
    const zm_map_object *object = placing->thing.object;
    zm_point cell = zm_stage_cell_number(stage, zm_box_center(placing->box));
    if (object && object->id)
        snprintf(key.text, sizeof key.text, "%.200s #%d", class, object->id);
    else
        snprintf(key.text, sizeof key.text, "%.200s at %d,%d", class, cell.x, cell.y);
    return key;
}

// Speeds and the like are left out, as a script may have changed them for a moment.
static bool is_carried(const zm_field *field) {
    return field->type <= ZM_FIELD_TEXT &&
           (field->type == ZM_FIELD_BOOL || field->type == ZM_FIELD_TEXT ||
            field->offset >= sizeof(zm_player) ||
            zm_choice_index("air_jumps, dash_charges, bombs, magic, max_magic", field->name) >= 0);
}

static bool differs(const zm_field *field, const void *a, const void *b) {
    if (field->type == ZM_FIELD_TEXT)
        return strcmp((const char *)a + field->offset, (const char *)b + field->offset) != 0;
    return zm_field_get(field, a) != zm_field_get(field, b);
}

// Only what has changed, so that a stage's own settings do not follow the player out of it.
static void note_player(cJSON *save, const zm_world *world, const zm_player *player) {
    const zm_entity *self = &player->entity;
    const zm_player *at_first = self->placing >= 0
                                    ? world->stage->placings.items[self->placing].data
                                    : zm_kind_of(world, self)->settings.data;
    cJSON *abilities = cJSON_GetObjectItem(save, "abilities");
    abilities = abilities ? abilities : zm_json_set(save, "abilities", cJSON_CreateObject());
    zm_fields fields = zm_entity_type(world, self)->fields;
    for (const zm_field *f = fields.items; f < fields.items + fields.count; f++)
        if (is_carried(f) &&
            (differs(f, player, at_first) || cJSON_HasObjectItem(abilities, f->name)))
            zm_json_put_field(abilities, f, player);
    zm_json_set(save, "hp", cJSON_CreateNumber(self->hp));
    zm_json_set(save, "extra_hp", cJSON_CreateNumber(self->max_hp - at_first->hp));
    zm_json_set(save, "gold", cJSON_CreateNumber(player->gold));
    zm_json_set(save, "score", cJSON_CreateNumber(player->score));
    cJSON *inventory = zm_json_set(save, "inventory", cJSON_CreateArray());
    for (const zm_stack *s = player->inventory;
         s < player->inventory + ZM_INVENTORY_SIZE && inventory; s++) {
        cJSON *stack = s->count > 0 ? cJSON_CreateObject() : NULL;
        cJSON_AddStringToObject(stack, "id", s->id);
        cJSON_AddNumberToObject(stack, "count", s->count);
        cJSON_AddNumberToObject(stack, "heals", s->heals);
        cJSON_AddItemToArray(inventory, stack);
    }
}

static void note_things(cJSON *things, const zm_world *world) {
    ZM_EACH (const zm_placing, placing, world->stage->placings) {
        const zm_type *type = zm_stage_type_of(world->stage, placing->kind);
        const zm_entity *entity = zm_entity_get(world, placing->handle);
        int32_t value = entity && type->remember
                            ? type->remember(world, entity)
                            : (!entity && !placing->dropped && type->stays_gone ? GONE : 0);
        if (value)
            cJSON_AddNumberToObject(things, key_of(world->stage, placing).text, value);
    }
}

void zm_progress_note(cJSON *save, zm_world *world, bool at_checkpoint) {
    const zm_player *player = zm_player_from(world, zm_world_player(world, 0));
    const zm_entity *checkpoint =
        player && at_checkpoint ? zm_entity_get(world, player->checkpoint) : NULL;
    if (player)
        note_player(save, world, player);
    cJSON *place = zm_json_set(
        save, "checkpoint", checkpoint && checkpoint->placing >= 0 ? cJSON_CreateObject() : NULL);
    if (place) {
        cJSON_AddStringToObject(
            place, "thing",
            key_of(world->stage, &world->stage->placings.items[checkpoint->placing]).text);
        cJSON_AddNumberToObject(place, "x", player->respawn_at.x - zm_box_foot(checkpoint->box).x);
        cJSON_AddNumberToObject(place, "y", player->respawn_at.y - zm_box_foot(checkpoint->box).y);
    }
    cJSON *things = zm_json_set(save, "things", at_checkpoint ? cJSON_CreateObject() : NULL);
    if (things)
        note_things(things, world);
    char *data = zm_script_saved_data(world);
    if (data)
        zm_json_set(save, "data", cJSON_Parse(data));
    cJSON_free(data);
}

// Pictures belong to a stage, so an item takes that of its like in this one.
static zm_icon icon_for(const zm_world *world, const char *id) {
    for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
        if (zm_type_is(zm_entity_type(world, e), &zm_item_type) &&
            ((const zm_item *)e)->kind == ZM_ITEM_INVENTORY &&
            zm_name_equal(((const zm_item *)e)->id, id))
            return zm_entity_icon(world, e);
    return (zm_icon){0};
}

typedef struct resuming {
    const cJSON *save;
    bool is_healed;
} resuming;

static int32_t count_in(const cJSON *object, const char *name) {
    return (int32_t)fmax(0, fmin(number_in(object, name, 0), ZM_MAX_SCORE));
}

static void recall_player(const resuming *r, zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    zm_fields fields = zm_entity_type(world, self)->fields;
    for (const zm_field *f = fields.items; f < fields.items + fields.count; f++)
        if (is_carried(f))
            zm_json_take_field(cJSON_GetObjectItem(r->save, "abilities"), f, player);
    zm_entity_set_max_hp(world, self, self->max_hp + (float)number_in(r->save, "extra_hp", 0));
    double hp = r->is_healed ? 0 : number_in(r->save, "hp", 0);
    self->hp = hp > 0 ? (float)fmin(hp, self->max_hp) : self->max_hp;
    player->gold = count_in(r->save, "gold");
    player->score = count_in(r->save, "score");
    const cJSON *stack;
    cJSON_ArrayForEach (stack, cJSON_GetObjectItem(r->save, "inventory")) {
        zm_stack items = {"", count_in(stack, "count"), (float)number_in(stack, "heals", 0)};
        const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(stack, "id"));
        snprintf(items.id, sizeof items.id, "%s", id ? id : "");
        items.icon = icon_for(world, items.id);
        zm_player_stow(player, items);
    }
}

typedef struct remembered {
    uint64_t hash;
    int32_t value;
} remembered;

static void recall_things(const cJSON *things, zm_world *world) {
    zm_arena arena = {0};
    zm_intern values = {.key_size = sizeof(uint64_t), .record_size = sizeof(remembered)};
    const cJSON *thing;
    cJSON_ArrayForEach (thing, things) {
        int32_t number =
            thing->string
                ? zm_intern_add(&values, &arena,
                                &(uint64_t){zm_hash(thing->string, strlen(thing->string), 0)})
                : -1;
        if (number >= 0)
            ((remembered *)zm_intern_record(&values, number))->value = thing->valueint;
    }
    for (int32_t i = 0; values.count > 0 && i < world->stage->placings.count; i++) {
        const zm_placing *placing = &world->stage->placings.items[i];
        zm_phrase key = key_of(world->stage, placing);
        int32_t number =
            zm_intern_find(&values, &(uint64_t){zm_hash(key.text, strlen(key.text), 0)});
        zm_entity *entity = number >= 0 ? zm_entity_get(world, placing->handle) : NULL;
        int32_t value = entity ? ((remembered *)zm_intern_record(&values, number))->value : 0;
        if (value == GONE && zm_entity_type(world, entity)->stays_gone)
            zm_entity_remove(world, entity);
        else if (value && zm_entity_type(world, entity)->recall)
            zm_entity_type(world, entity)->recall(world, entity, value);
    }
    zm_arena_free(&arena);
}

static void resume(zm_world *world, const void *context) {
    const resuming *r = context;
    zm_player *player = zm_player_from(world, zm_world_player(world, 0));
    if (player)
        recall_player(r, world, player);
    recall_things(cJSON_GetObjectItem(r->save, "things"), world);
    const cJSON *place = cJSON_GetObjectItem(r->save, "checkpoint");
    const char *key = cJSON_GetStringValue(cJSON_GetObjectItem(place, "thing"));
    for (const zm_entity *e = NULL; key && player && (e = zm_entity_next(world, NULL, e));)
        if (e->placing >= 0 &&
            strcmp(key_of(world->stage, &world->stage->placings.items[e->placing]).text, key) == 0)
            zm_player_return_to(
                world, player, e,
                (zm_point){zm_round(number_in(place, "x", 0)), zm_round(number_in(place, "y", 0))});
}

zm_world *zm_progress_resume(const cJSON *save, const zm_stage *stage, uint64_t seed,
                             bool is_healed) {
    char *data = cJSON_PrintUnformatted(cJSON_GetObjectItem(save, "data"));
    zm_world *world = zm_world_resume(
        stage, &(zm_world_def){seed, data, cJSON_HasObjectItem(save, "hp") ? resume : NULL,
                               &(resuming){save, is_healed}});
    cJSON_free(data);
    return world;
}
