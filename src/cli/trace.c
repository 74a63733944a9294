// The lines that --trace writes.
#include <cjson/cJSON.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/intern.h"
#include "cli/cli.h"

// Written as text, because cJSON would print all seventeen digits of a float, and slowly.
static void add_number(cJSON *object, const char *key, double value) {
    char text[40];
    if (value == floor(value))
        snprintf(text, sizeof text, "%" PRId64, (int64_t)value);
    else
        snprintf(text, sizeof text, "%.7g", value);
    cJSON_AddItemToObjectCS(object, key, cJSON_CreateRaw(text));
}

static cJSON *add_box(cJSON *parent, const char *key, zm_box box) {
    cJSON *object = cJSON_AddObjectToObject(parent, key);
    add_number(object, "x", box.x);
    add_number(object, "y", box.y);
    add_number(object, "w", box.w);
    add_number(object, "h", box.h);
    return object;
}

static void add_events(cJSON *line, const zm_game *game, const zm_entity *player) {
    cJSON *own = cJSON_AddArrayToObject(line, "events");
    cJSON *others = NULL;
    int count;
    const zm_event *events = zm_game_events(game, &count);
    for (const zm_event *event = events; event < events + count; event++) {
        if (!event->entity.generation || (player && event->entity.slot == player->handle.slot)) {
            cJSON_AddItemToArray(own, cJSON_CreateString(event->name));
            continue;
        }
        char name[256];
        snprintf(name, sizeof name, "%s.%s", event->type->name, event->name);
        others = others ? others : cJSON_AddArrayToObject(line, "other_events");
        cJSON_AddItemToArray(others, cJSON_CreateString(name));
    }
}

static void add_player(cJSON *line, const zm_world *world, const zm_entity *player) {
    if (!player) {
        cJSON_AddNullToObject(line, "player");
        return;
    }
    cJSON *object = add_box(line, "player", player->box);
    const zm_state *state = zm_state_of(world, player);
    add_number(object, "vx", player->velocity.x);
    add_number(object, "vy", player->velocity.y);
    cJSON_AddBoolToObject(object, "grounded", zm_body_grounded(player));
    cJSON_AddStringToObject(object, "state", state ? state->name : "");
    add_number(object, "hp", player->hp);
}

// Of several with one name, the first is listed.
static void add_named(cJSON *line, const zm_world *world) {
    cJSON *named = cJSON_AddObjectToObject(line, "named");
    zm_arena arena = {0};
    zm_intern seen = {.key_size = sizeof(uint64_t), .record_size = sizeof(uint64_t)};
    for (const zm_entity *e = world ? zm_entity_next(world, NULL, NULL) : NULL; e;
         e = zm_entity_next(world, NULL, e)) {
        const char *name = zm_entity_name(world, e);
        int32_t known = seen.count;
        if (*name && !(e->flags & ZM_ENTITY_DEAD) &&
            zm_intern_add(&seen, &arena, &(uint64_t){zm_hash(name, strlen(name), 0)}) == known)
            add_box(named, name, e->box);
    }
    zm_arena_free(&arena);
}

bool write_trace_line(FILE *file, const zm_game *game) {
    const zm_world *world = zm_game_world(game);
    bool is_in_stage = zm_game_is_in_stage(game);
    const zm_entity *player = is_in_stage ? zm_world_player(world, 0) : NULL;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, zm_game_hash(game));

    cJSON *line = cJSON_CreateObject();
    add_number(line, "tick", (double)zm_game_tick(game));
    cJSON_AddStringToObject(line, "hash", hash);
    cJSON_AddStringToObject(line, "scene", zm_game_scene(game));
    add_events(line, game, player);
    add_number(line, "bullets", is_in_stage ? zm_bullets_count(world) : 0);
    cJSON *camera = cJSON_AddObjectToObject(line, "camera");
    add_number(camera, "x", zm_camera_box(world).x);
    add_number(camera, "y", zm_camera_box(world).y);
    add_player(line, world, player);
    add_named(line, is_in_stage ? world : NULL);

    char *text = cJSON_PrintUnformatted(line);
    bool ok = text != NULL;
    if (ok)
        fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(line);
    return ok;
}
