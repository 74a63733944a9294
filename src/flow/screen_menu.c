// How menus look.
#include <stdio.h>
#include <string.h>

#include "flow/menu.h"
#include "flow/screen.h"
#include "zenmai/ease.h"
#include "zenmai/player.h"

enum { MARGIN = 16 };

static void draw_setting(const zm_screen *s, const zm_row *row, zm_box box, zm_color color,
                         bool is_chosen) {
    const zm_game *game = s->game;
    const zm_field *field = zm_fields_find(zm_preference_fields(), row->name);
    int value = (int)zm_field_get(field, &game->flow.preferences);
    char number[16];
    snprintf(number, sizeof number, field->max == 100 ? "%d%%" : "×%d", value);
    const char *text = number;
    if (field->type == ZM_FIELD_TEXT)
        text = zm_language_name(zm_words_language(&game->words, game->flow.preferences.language));
    else if (field->type == ZM_FIELD_BOOL || (field->max != 100 && value == 0))
        text = zm_game_words(
            game, value ? "value.on" : (field->type == ZM_FIELD_BOOL ? "value.off" : "value.auto"));
    zm_point middle = {box.x + box.w * 3 / 4, box.y + box.h / 2};
    zm_screen_words(s, text, (zm_point){middle.x, box.y},
                    (zm_text_style){color, .align = ZM_ALIGN_CENTER});
    for (int side = -1; side <= 1; side += 2)
        zm_screen_arrow(s, (zm_point){middle.x + side * box.w / 6, middle.y},
                        side > 0 ? ZM_RIGHT : ZM_LEFT, zm_color_fade(color, is_chosen ? 1 : 0.25f));
}

static void draw_binding(const zm_screen *s, const zm_row *row, zm_box box, zm_color color) {
    const zm_binding *binding = &s->game->flow.preferences.bindings[row->number];
    zm_wording keys = {"..."};
    if (zm_game_awaited_action(s->game) != row->number) {
        snprintf(keys.text, sizeof keys.text, binding->keys[1] ? "%.30s, %.30s" : "%.30s%.0s",
                 zm_game_control_name(s->game, (zm_control){false, binding->keys[0]}).text,
                 zm_game_control_name(s->game, (zm_control){false, binding->keys[1]}).text);
        zm_screen_words(s, zm_game_control_name(s->game, (zm_control){true, binding->pad}).text,
                        (zm_point){box.x + box.w - 26, box.y},
                        (zm_text_style){color, .align = ZM_ALIGN_CENTER});
    }
    zm_screen_words(s, keys.text, (zm_point){box.x + box.w * 5 / 8, box.y},
                    (zm_text_style){color, .align = ZM_ALIGN_CENTER});
}

static void draw_slot(const zm_screen *s, int32_t slot, zm_box box, zm_color color) {
    static const char *const states[] = {[ZM_STORED_NOTHING] = "slot.empty",
                                         [ZM_STORED_DAMAGED] = "slot.damaged",
                                         [ZM_STORED_NEWER] = "slot.newer"};
    const zm_stored *stored = &s->game->slots[slot];
    zm_wording what = stored->document ? zm_stage_title(s->game, zm_slot_stage(s->game, slot))
                                       : zm_game_phrase(s->game, states[stored->state], 0);
    char text[200];
    snprintf(text, sizeof text, "%d  %.180s", slot + 1, what.text);
    zm_screen_words(s, text, (zm_point){box.x + MARGIN, box.y}, (zm_text_style){color});
    int32_t seconds =
        zm_round(cJSON_GetNumberValue(cJSON_GetObjectItem(stored->document, "ticks"))) /
        ZM_TICK_RATE;
    snprintf(text, sizeof text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (stored->document)
        zm_screen_words(s, text, (zm_point){box.x + box.w - MARGIN, box.y},
                        (zm_text_style){color, .align = ZM_ALIGN_END});
}

static void draw_row(const zm_screen *s, const zm_row *row, zm_box box, bool is_chosen) {
    zm_color color =
        zm_color_fade(is_chosen ? s->theme->accent : s->theme->text, row->is_disabled ? 0.5f : 1);
    if (is_chosen) {
        zm_screen_fill(s, (zm_box){box.x + 2, box.y, box.w - 4, box.h},
                       zm_color_fade(s->theme->accent, 0.16f));
        zm_screen_arrow(s, (zm_point){box.x + 9, box.y + box.h / 2}, ZM_RIGHT, s->theme->accent);
    }
    int32_t stage = row->kind == ZM_ROW_ITEM && zm_choice_index(zm_flow_actions, row->name) < 0
                        ? zm_stage_named(s->game, row->name)
                        : -1;
    const char *section =
        row->kind == ZM_ROW_SETTING ? "setting" : (row->kind == ZM_ROW_ACTION ? "action" : "menu");
    zm_wording label =
        stage >= 0 ? zm_stage_title(s->game, stage) : zm_game_label(s->game, section, row->name);
    bool is_centered = row->kind == ZM_ROW_ITEM;
    zm_screen_words(
        s, label.text, (zm_point){box.x + (is_centered ? box.w / 2 : MARGIN), box.y},
        (zm_text_style){color, .align = is_centered ? ZM_ALIGN_CENTER : ZM_ALIGN_START});
    if (row->kind == ZM_ROW_SETTING)
        draw_setting(s, row, box, color, is_chosen);
    if (row->kind == ZM_ROW_ACTION)
        draw_binding(s, row, box, color);
    if (row->kind == ZM_ROW_SLOT)
        draw_slot(s, row->number, box, color);
}

static void draw_title(const zm_screen *s, int32_t bottom, float shown) {
    zm_box room = {8, 8 - zm_round(12 * (1 - shown)), s->size.x - 16, bottom - 16};
    const zm_image *logo =
        zm_picture_named(s->game, s->theme->title_logo, NULL, &s->game->warnings);
    const char *own = zm_game_words(s->game, "game.title");
    const char *title = strcmp(own, "game.title") != 0 ? own : zm_game_title(s->game);
    zm_text_style style = {zm_color_fade(s->theme->accent, shown), .scale = 3, ZM_ALIGN_CENTER};
    while (style.scale > 2 && zm_text_size(s->font, title, style).x > (float)room.w)
        style.scale--;
    style.wrap = (float)room.w;
    if (logo)
        zm_screen_picture(s, logo, room, 1, zm_color_fade(ZM_WHITE, shown));
    else
        zm_screen_words(
            s, title,
            (zm_point){s->size.x / 2,
                       room.y + (room.h - (int32_t)zm_text_size(s->font, title, style).y) / 2},
            style);
}

static void draw_heading(const zm_screen *s, const zm_place *place, zm_box box) {
    static const char *const headings[] = {[ZM_SCENE_PAUSE] = "pause",
                                           "game_over",
                                           "load",
                                           "replace",
                                           "confirm",
                                           "settings",
                                           "controls"};
    const zm_player *player = zm_player_from(s->game->world, zm_world_player(s->game->world, 0));
    bool is_large = place->scene <= ZM_SCENE_GAME_OVER;
    bool has_score = place->scene == ZM_SCENE_GAME_OVER && player && player->score > 0;
    zm_screen_words(s, zm_game_label(s->game, "heading", headings[place->scene]).text,
                    (zm_point){s->size.x / 2, box.y - (is_large ? 42 : 21)},
                    (zm_text_style){s->theme->accent, .scale = is_large ? 2 : 1, ZM_ALIGN_CENTER});
    if (has_score)
        zm_screen_words(s, zm_game_phrase(s->game, "heading.score", player->score).text,
                        (zm_point){s->size.x / 2, box.y + box.h + 12},
                        (zm_text_style){s->theme->text, .align = ZM_ALIGN_CENTER});
}

void zm_draw_menu(const zm_screen *s, const zm_place *place) {
    bool is_binding = place->scene == ZM_SCENE_BINDING;
    place -= is_binding;
    zm_menu menu = zm_menu_of(s->game, place);
    bool is_title = place->scene == ZM_SCENE_TITLE;
    if (is_title) {
        draw_title(s, menu.box.y, zm_ease(ZM_EASE_OUT_CUBIC, ((float)place->age + s->alpha) / 30));
    } else {
        zm_screen_cover(s, zm_color_fade(s->theme->backdrop, 0.7f));
        draw_heading(s, place, menu.box);
    }
    zm_screen_panel(s, (zm_box){menu.box.x, menu.box.y - 3, menu.box.w, menu.box.h + 6});
    for (int32_t i = 0; i < menu.shown; i++)
        draw_row(s, &menu.rows[place->first_row + i],
                 (zm_box){menu.box.x, menu.box.y + i * ZM_ROW_HEIGHT, menu.box.w, ZM_ROW_HEIGHT},
                 place->first_row + i == place->cursor);
    if (place->first_row > 0)
        zm_screen_arrow(s, (zm_point){menu.box.x + menu.box.w - MARGIN, menu.box.y - 9}, ZM_UP,
                        s->theme->accent);
    if (place->first_row + menu.shown < menu.count)
        zm_screen_arrow(s,
                        (zm_point){menu.box.x + menu.box.w - MARGIN, menu.box.y + menu.box.h + 9},
                        ZM_DOWN, s->theme->accent);
    const char *prompt =
        is_binding
            ? "prompt.bind"
            : (is_title || place->scene == ZM_SCENE_GAME_OVER ? "prompt.choose" : "prompt.menu");
    zm_screen_words(
        s, zm_game_phrase(s->game, prompt, 0).text, (zm_point){s->size.x / 2, s->size.y - 17},
        (zm_text_style){is_binding ? s->theme->accent : zm_color_fade(s->theme->text, 0.75f),
                        .align = ZM_ALIGN_CENTER});
}
