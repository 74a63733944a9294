#include "flow/menu.h"

#include <stdio.h>
#include <string.h>

const char *zm_menu_items(const zm_game *game, zm_scene scene) {
    const zm_flow_settings *settings = &zm_game_config(game)->flow;
    if (scene == ZM_SCENE_TITLE)
        return *settings->title_menu ? settings->title_menu : "new_game, continue, settings, quit";
    if (scene == ZM_SCENE_GAME_OVER)
        return *settings->game_over_menu ? settings->game_over_menu : "retry, title";
    if (*settings->pause_menu)
        return settings->pause_menu;
    return game->is_lone_map ? "resume, retry, settings, quit" : "resume, retry, settings, title";
}

static void add(zm_menu *menu, zm_row_kind kind, int32_t number, const char *name,
                bool is_disabled) {
    if (menu->count == ZM_MOST_ROWS)
        return;
    menu->rows[menu->count] = (zm_row){kind, number, "", is_disabled};
    snprintf(menu->rows[menu->count++].name, ZM_ITEM_NAME, "%s", name);
}

static void add_rows(const zm_game *game, zm_menu *menu, const zm_place *place) {
    static const char settings[] = "language, window_scale, full_screen, music, effects, speed, "
                                   "invulnerable, shake, less_flashing";
    char name[ZM_ITEM_NAME];
    zm_scene scene = (zm_scene)place->scene;
    if (scene <= ZM_SCENE_GAME_OVER) {
        for (int i = 0; zm_list_item(zm_menu_items(game, scene), i, name); i++)
            add(menu, ZM_ROW_ITEM, 0, name, false);
        return;
    }
    if (scene == ZM_SCENE_SETTINGS)
        add(menu, ZM_ROW_CONTROLS, 0, "controls", false);
    for (int i = 0; scene == ZM_SCENE_SETTINGS && zm_list_item(settings, i, name); i++)
        add(menu, ZM_ROW_SETTING, 0, name, false);
    for (int i = 0; scene >= ZM_SCENE_CONTROLS && i < ZM_ACTION_COUNT; i++)
        add(menu, ZM_ROW_ACTION, i, zm_actions[i].name, false);
    if (scene >= ZM_SCENE_CONTROLS)
        add(menu, ZM_ROW_RESET, 0, "reset", false);
    for (int i = 0; scene <= ZM_SCENE_REPLACE && i < ZM_SLOTS; i++)
        add(menu, ZM_ROW_SLOT, i, "",
            !game->slots[i].document &&
                (scene == ZM_SCENE_LOAD || game->slots[i].state != ZM_STORED_DAMAGED));
    if (scene == ZM_SCENE_REPLACE)
        add(menu, ZM_ROW_ERASE, ZM_NO_SLOT, "no_slot", false);
    add(menu, ZM_ROW_BACK, 0, "back", false);
    if (scene == ZM_SCENE_CONFIRM)
        add(menu, ZM_ROW_ERASE, place->subject, "yes", false);
}

// No place depends on the language, so that recorded clicks land alike in all.
zm_menu zm_menu_of(const zm_game *game, const zm_place *place) {
    enum { NARROW = 150, WIDE = 264, HEADING = 24, PROMPT = 22 };
    zm_menu menu = {.count = 0};
    add_rows(game, &menu, place);
    zm_point size = zm_game_size(game);
    size = (zm_point){size.x / zm_zoom_for(size), size.y / zm_zoom_for(size)};
    menu.shown = zm_min(menu.count, (size.y - HEADING - PROMPT - 8) / ZM_ROW_HEIGHT);
    int32_t width = place->scene <= ZM_SCENE_GAME_OVER ? NARROW : WIDE;
    int32_t height = menu.shown * ZM_ROW_HEIGHT;
    int32_t lowest = size.y - PROMPT - 4 - height;
    int32_t middle = (size.y - height + HEADING - PROMPT) / 2 + 2;
    menu.box = (zm_box){(size.x - width) / 2,
                        place->scene == ZM_SCENE_TITLE ? zm_min(lowest, size.y * 3 / 5) : middle,
                        width, height};
    return menu;
}

static void next_language(zm_game *game, int way) {
    char *code = game->flow.preferences.language;
    int32_t count = game->words.languages.count;
    int32_t index = (int32_t)(zm_words_language(&game->words, code) - game->words.languages.items);
    snprintf(code, sizeof game->flow.preferences.language, "%s",
             game->words.languages.items[(index + count + way) % count].code);
}

// Confirming goes up, and round again from the bottom.
static void adjust(zm_game *game, const char *name, int way, bool wraps) {
    const zm_field *field = zm_fields_find(zm_preference_fields(), name);
    zm_preferences *preferences = &game->flow.preferences;
    double value = zm_field_get(field, preferences);
    if (field->type == ZM_FIELD_TEXT)
        next_language(game, way);
    else if (field->type == ZM_FIELD_BOOL)
        zm_field_set(field, preferences, value == 0);
    else if (!zm_field_set(field, preferences, value + way * (field->max == 100 ? 10 : 1)) && wraps)
        zm_field_set(field, preferences, field->min);
    zm_flow_cue(game, "menu_move");
}

static void choose(zm_game *game, const zm_row *row) {
    zm_flow_cue(game, row->is_disabled
                          ? "menu_refuse"
                          : (row->kind == ZM_ROW_BACK ? "menu_cancel" : "menu_confirm"));
    if (row->is_disabled)
        return;
    if (row->kind == ZM_ROW_ITEM)
        zm_flow_go(game, row->name);
    else if (row->kind == ZM_ROW_BACK)
        zm_flow_finish(game);
    else if (row->kind == ZM_ROW_SLOT && zm_game_place(game)->scene == ZM_SCENE_REPLACE)
        zm_flow_open(game, ZM_SCENE_CONFIRM, row->number);
    else if (row->kind == ZM_ROW_SLOT || row->kind == ZM_ROW_ERASE)
        zm_flow_begin_game(game, row->number, row->kind == ZM_ROW_SLOT);
    else if (row->kind == ZM_ROW_RESET)
        memcpy(game->flow.preferences.bindings, zm_preferences_defaults().bindings,
               sizeof game->flow.preferences.bindings);
    else
        zm_flow_open(game, row->kind == ZM_ROW_CONTROLS ? ZM_SCENE_CONTROLS : ZM_SCENE_BINDING,
                     row->number);
}

// Whether the pointer is on a row, which it then chooses. Just past either end, it scrolls.
static bool point(zm_game *game, const zm_menu *menu, zm_place *place, int *side) {
    int32_t zoom = zm_zoom_for(zm_game_size(game));
    zm_point at = {game->flow.pointer.x / zoom - menu->box.x,
                   game->flow.pointer.y / zoom - menu->box.y};
    int32_t shown = zm_divide_down(at.y, ZM_ROW_HEIGHT);
    bool is_inside = shown >= 0 && shown < menu->shown;
    int32_t row = place->first_row + shown;
    if (at.x < 0 || at.x >= menu->box.w || shown < -1 || shown > menu->shown || row < 0 ||
        row >= menu->count)
        return false;
    if (is_inside || (game->flow.pressed & ZM_BUTTON_CLICK))
        place->cursor = row;
    // A value has an arrow on each side of it.
    *side = at.x > menu->box.w * 3 / 4 ? 1 : (at.x > menu->box.w / 2 ? -1 : 0);
    return is_inside;
}

static uint32_t with_repeats(const zm_flow *flow, const zm_place *place) {
    enum { DELAY = 24, PERIOD = 6 };
    const uint32_t directions = ZM_BUTTON_LEFT | ZM_BUTTON_RIGHT | ZM_BUTTON_UP | ZM_BUTTON_DOWN;
    bool repeats = place->scene >= ZM_SCENE_SETTINGS && flow->held_ticks >= DELAY &&
                   flow->held_ticks % PERIOD == 0;
    return flow->pressed | (repeats ? flow->held & directions : 0);
}

void zm_menu_tick(zm_game *game) {
    enum { BINDING_TICKS = 5 * ZM_TICK_RATE };
    zm_place *place = zm_game_place(game);
    uint32_t pressed = with_repeats(&game->flow, place);
    if (place->scene == ZM_SCENE_BINDING) {
        if ((pressed & (ZM_BUTTON_CANCEL | ZM_BUTTON_PAUSE | ZM_BUTTON_CLICK)) ||
            place->age > BINDING_TICKS)
            zm_flow_finish(game);
        return;
    }
    if (!pressed && !game->flow.pointer_moved)
        return;
    game->flow.changed_tick = game->flow.tick;
    zm_menu menu = zm_menu_of(game, place);
    if (menu.count == 0)
        return;
    int32_t before = place->cursor;
    int side = 0;
    bool is_pointed = (game->flow.pointer_moved || (pressed & ZM_BUTTON_CLICK)) &&
                      point(game, &menu, place, &side);
    place->cursor =
        (place->cursor + menu.count + !!(pressed & ZM_BUTTON_DOWN) - !!(pressed & ZM_BUTTON_UP)) %
        menu.count;
    place->first_row =
        zm_max(zm_min(place->first_row, place->cursor), place->cursor - menu.shown + 1);
    if (place->cursor != before)
        zm_flow_cue(game, "menu_move");

    const zm_row *row = &menu.rows[place->cursor];
    bool confirms = (pressed & ZM_BUTTON_CONFIRM) || (is_pointed && (pressed & ZM_BUTTON_CLICK));
    int way = pressed & ZM_BUTTON_CLICK
                  ? side
                  : !!(pressed & ZM_BUTTON_RIGHT) - !!(pressed & ZM_BUTTON_LEFT);
    if (row->kind == ZM_ROW_SETTING && (confirms || way))
        adjust(game, row->name, way ? way : 1, !way);
    else if (confirms)
        choose(game, row);
    else if ((pressed & (ZM_BUTTON_CANCEL | ZM_BUTTON_PAUSE)) && place->scene != ZM_SCENE_TITLE &&
             place->scene != ZM_SCENE_GAME_OVER)
        choose(game, &(zm_row){ZM_ROW_BACK});
}
