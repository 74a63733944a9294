// Which sound goes with an event, and which music with a scene.
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/field.h"
#include "base/parse.h"
#include "base/path.h"
#include "flow/game.h"
#include "zenmai/camera.h"
#include "zenmai/health.h"

// Takes one "key=value" or "once" off the end of a line. False if it ends in none.
static bool take_option(char *line, zm_music *music, bool *is_wrong) {
    char *word = strrchr(line, ' ');
    double number = 0;
    zm_range range = {&(zm_field){.type = ZM_FIELD_FLOAT, .max = ZM_FAR}};
    if (word && strcmp(word, " once") == 0) {
        music->once = true;
    } else if (word && strncmp(word, " volume=", 8) == 0) {
        *is_wrong |= !zm_parse_number(word + 8, &number) || number < 0 || number > 10;
        music->volume = *is_wrong ? 1 : (float)number;
    } else if (word && strncmp(word, " loop=", 6) == 0) {
        *is_wrong |= !zm_range_parse(&range, word + 6) &&
                     (!zm_parse_number(word + 6, &range.low) || range.low < 0);
        music->loop_start = range.low;
        music->loop_end = range.high;
    } else {
        return false;
    }
    *word = '\0';
    zm_trim(line);
    return true;
}

bool zm_track_load(zm_game *game, zm_track_list *list, const zm_setting *setting,
                   zm_report *report) {
    zm_track_entry entry = {setting->key, {.volume = 1}};
    char *file = zm_arena_string(&game->arena, setting->value);
    bool is_wrong = false;
    while (file && take_option(file, &entry.music, &is_wrong))
        continue;
    if (!file || is_wrong)
        return file &&
               ZM_FAIL(
                   report, setting->origin,
                   "after its file, a sound may have volume=0.5, loop=2..30 in seconds, and once");
    if (!zm_name_equal(file, "none") && !(entry.music.sound = zm_sound_built_in(file))) {
        const char *path = zm_path_find(&game->arena, file, setting->origin, "sound", report);
        if (!path || !(entry.music.sound = zm_sound_load(path, report)))
            return false;
    }
    if (ZM_APPEND(&game->arena, *list, entry))
        return true;
    zm_sound_destroy(entry.music.sound);
    return false;
}

const zm_track_entry *zm_track_named(zm_track_list list, const char *name) {
    for (int32_t i = list.count - 1; i >= 0; i--)
        if (zm_name_equal(list.items[i].name, name))
            return &list.items[i];
    return NULL;
}

static bool is_built_in(const char *name) {
    for (int i = 0; zm_sound_built_in_name(i); i++)
        if (strcmp(zm_sound_built_in_name(i), name) == 0)
            return true;
    return false;
}

bool zm_sound_is_known(const zm_game *game, const char *name) {
    return zm_track_named(game->sounds, name) || is_built_in(name);
}

static void play(zm_game *game, zm_mixer *mixer, const char *name, float pan) {
    const zm_track_entry *entry = zm_track_named(game->sounds, name);
    zm_track_entry made = {.music = {entry ? NULL : zm_sound_built_in(name), 1}};
    if (made.music.sound && (made.name = zm_arena_string(&game->arena, name)) &&
        ZM_APPEND(&game->arena, game->sounds, made))
        entry = &made;
    else
        zm_sound_destroy(made.music.sound);
    if (entry && entry->music.sound)
        zm_mixer_play(mixer, entry->music.sound, (zm_cue){entry->music.volume, pan, 1});
}

// The sound of a thing's event, where that is not the one of the event's own name. "" is none.
static const char *usual_sound(const zm_event *event) {
    static const char *const sounds[][2] = {
        {"hurt", "enemy_hurt"}, {"die", "enemy_die"}, {"shoot", "enemy_shoot"},
        {"on", "switch"},       {"off", "switch"},    {"press", "switch"},
        {"open", "door"},       {"shut", "door"},     {"fall", "crumble"},
        {"fanfare", "bonus"},   {"alert", "windup"},  {"spawn", "arrive"},
        {"appear", "step"},     {"fill", "dig"},      {"heal", ""},
    };
    if (!event->type || event->type->role == ZM_ROLE_PLAYER)
        return event->name;
    for (int i = 0; i < ZM_COUNT(sounds); i++)
        if (strcmp(sounds[i][0], event->name) == 0)
            return sounds[i][1];
    return event->type->role == ZM_ROLE_ENEMY && strcmp(event->name, "enter") == 0 ? "phase"
                                                                                   : event->name;
}

static void play_event(zm_game *game, zm_mixer *mixer, const zm_event *event) {
    zm_box view = zm_camera_box(game->world);
    if (event->text) {
        if (strcmp(event->name, "sound") == 0)
            play(game, mixer, event->text, 0);
        return;
    }
    if (event->type && event->type->role != ZM_ROLE_PLAYER &&
        !zm_box_overlaps(zm_box_grown(view, view.h / 4), event->box))
        return;
    float pan =
        event->type
            ? zm_clamp((zm_box_middle(event->box).x - zm_box_middle(view).x) / (float)view.w, -0.5f,
                       0.5f)
            : 0;
    char name[2 * ZM_ITEM_NAME] = "";
    const zm_type *type = event->type;
    for (; type; type = type->base) {
        snprintf(name, sizeof name, "%s.%s", type->name, event->name);
        if (zm_track_named(game->sounds, name))
            break;
    }
    play(game, mixer, type ? name : usual_sound(event), pan);
}

// The first of some names that [music] has.
static const zm_track_entry *music_for(const zm_game *game) {
    static const zm_track_entry silence = {"none"};
    const zm_place *base = game->flow.places;
    const char *names[] = {"", "", ""};
    if (zm_game_place(game)->scene == ZM_SCENE_GAME_OVER) {
        names[0] = "game_over";
    } else if (base->scene == ZM_SCENE_CLEAR || base->scene == ZM_SCENE_TITLE ||
               base->scene == ZM_SCENE_LOGO) {
        names[0] = base->scene == ZM_SCENE_CLEAR
                       ? "clear"
                       : (base->scene == ZM_SCENE_TITLE ? "title" : "logo");
    } else if (*game->flow.music) {
        names[0] = game->flow.music;
    } else if (game->flow.sequence == ZM_ENDING) {
        names[0] = base->scene == ZM_SCENE_CREDITS ? "credits" : "ending";
        names[1] = "ending";
    } else if (game->flow.sequence != ZM_OPENING || base->scene == ZM_SCENE_STAGE) {
        names[0] = zm_world_gauge(game->world) ? "boss" : "";
        names[1] = zm_game_current(game)->name;
        names[2] = "stage";
    }
    for (int i = 0; i < ZM_COUNT(names); i++)
        if (*names[i] && zm_track_named(game->music, names[i]))
            return zm_track_named(game->music, names[i]);
    return &silence;
}

void zm_game_play_sounds(zm_game *game, zm_mixer *mixer) {
    enum { MOST_EVENTS = 256 };
    const zm_preferences *preferences = &game->flow.preferences;
    // Squared, as the ear hears steps of equal ratio alike.
    float effects = (float)(preferences->effects * preferences->effects) / 10000;
    float music = (float)(preferences->music * preferences->music) / 10000;
    zm_mixer_volumes(mixer, effects,
                     zm_game_place(game)->scene == ZM_SCENE_PAUSE ? music / 2 : music);
    const zm_track_entry *wanted = music_for(game);
    if (wanted != game->playing)
        zm_mixer_music(mixer, wanted->music, 0.6f);
    game->playing = wanted;
    for (int i = 0; i < ZM_COUNT(game->flow.cues) && game->flow.cues[i]; i++)
        play(game, mixer, game->flow.cues[i], 0);
    int count;
    const zm_event *events = zm_game_events(game, &count);
    for (int i = 0; i < zm_min(count, MOST_EVENTS); i++)
        play_event(game, mixer, &events[i]);
}
