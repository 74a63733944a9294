// Sliders for how the player moves, and the jump that they give.
#include <math.h>
#include <stdio.h>

#include "base/field.h"
#include "flow/screen.h"
#include "flow/tools/tools.h"
#include "formats/settings_edit.h"
#include "zenmai/body.h"
#include "zenmai/camera.h"

enum { LEFT = 4, TOP = 34, LABEL = 86, TRACK = 60, WIDTH = 186, ROW = 13 };

static const char *const names[ZM_SLIDERS] = {"run_speed",    "run_up_time", "stop_time",
                                              "air_control",  "jump_height", "gravity",
                                              "fall_gravity", "jump_cut",    "coyote_time"};

// NULL if there is no player, or its type has no such number.
static const zm_field *field_of(const zm_world *world, int slider) {
    const zm_entity *player = zm_world_player(world, 0);
    const zm_field *field =
        player ? zm_fields_find(zm_entity_type(world, player)->fields, names[slider]) : NULL;
    return field && field->type == ZM_FIELD_FLOAT ? field : NULL;
}

static double value_of(const zm_world *world, int slider) {
    return zm_field_get(field_of(world, slider), zm_world_player(world, 0));
}

// Three times what it was before it was first moved.
static double reach_of(const zm_tools *tools, int slider) {
    const zm_world *world = tools->game->world;
    const zm_field *field = field_of(world, slider);
    if (tools->sliders[slider].reach > 0)
        return tools->sliders[slider].reach;
    return fmin(field->max, 3 * fmax(value_of(world, slider), field->initial));
}

bool zm_tuning_apply(zm_tools *tools) {
    zm_world *world = tools->game->world;
    bool is_changed = false;
    for (int i = 0; i < ZM_SLIDERS; i++)
        if (tools->sliders[i].is_pending && field_of(world, i)) {
            is_changed |= zm_field_set(field_of(world, i), zm_world_player(world, 0),
                                       tools->sliders[i].value);
            tools->sliders[i].is_pending = false;
        }
    return is_changed;
}

void zm_tuning_renew(zm_tools *tools) {
    for (int i = 0; i < ZM_SLIDERS; i++)
        tools->sliders[i].is_pending = tools->sliders[i].reach > 0;
}

bool zm_tools_drag(zm_tools *tools, zm_point from, zm_point to) {
    int slider = zm_divide_down(from.y - TOP, ROW);
    if (!tools->shows_sliders || zm_game_is_in_menu(tools->game) || slider < 0 ||
        slider >= ZM_SLIDERS || from.x < LEFT + LABEL - 4 || from.x >= LEFT + WIDTH ||
        !field_of(tools->game->world, slider))
        return false;
    double reach = reach_of(tools, slider);
    // Round numbers, as they may be written to a file.
    double step = reach > 30 ? 1 : 0.01;
    double value =
        round(zm_clamp((float)(to.x - LEFT - LABEL) / TRACK, 0, 1) * reach / step) * step;
    tools->sliders[slider] =
        (zm_slider){reach, fmax(value, field_of(tools->game->world, slider)->min), true};
    return true;
}

void zm_tuning_write(zm_tools *tools) {
    zm_game *game = tools->game;
    zm_setting changes[ZM_SLIDERS];
    zm_phrase values[ZM_SLIDERS];
    int count = 0;
    for (int i = 0; i < ZM_SLIDERS; i++)
        if (tools->sliders[i].reach > 0 && field_of(game->world, i)) {
            values[i] = zm_field_spell(field_of(game->world, i), tools->sliders[i].value);
            changes[count++] = (zm_setting){"player", names[i], values[i].text};
        }
    if (game->is_lone_map || count == 0) {
        zm_tools_tell(tools, "%s",
                      count ? "A lone map has no game.ini" : "No slider has been moved");
    } else if (zm_settings_edit(game->ini, changes, count, &game->warnings)) {
        for (int i = 0; i < ZM_SLIDERS; i++)
            tools->sliders[i] = (zm_slider){0};
    } else {
        zm_tools_tell(tools, "Could not write %s", game->ini);
    }
}

// The game itself makes the jump, and is then put back.
static void draw_arc(const zm_screen *s, zm_tools *tools) {
    enum { MOST_TICKS = 150 };
    zm_world *world = tools->game->world;
    const zm_entity *player = zm_world_player(world, 0);
    zm_box view = zm_camera_box(world);
    if (!player || !zm_body_grounded(player) || !zm_world_snapshot(world, &tools->before_arc))
        return;
    uint32_t way = player->facing < 0 ? ZM_BUTTON_LEFT : ZM_BUTTON_RIGHT;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        zm_world_step(world, &(zm_input){way | (tick > 0 ? ZM_BUTTON_JUMP : 0)}, 1);
        player = zm_world_player(world, 0);
        if (!player || (tick > 2 && zm_body_grounded(player)))
            break;
        zm_point foot = zm_box_foot(player->box);
        zm_screen_fill(s, (zm_box){foot.x - view.x, foot.y - view.y - 1, 1, 1}, ZM_WHITE);
    }
    zm_world_restore(world, &tools->before_arc);
}

void zm_tuning_draw(const zm_screen *s, zm_tools *tools) {
    const zm_world *world = tools->game->world;
    zm_screen_fill(s, (zm_box){LEFT - 2, TOP - 1, WIDTH, ZM_SLIDERS * ROW + 3},
                   zm_color_fade(ZM_INK, 0.6f));
    for (int i = 0; i < ZM_SLIDERS; i++) {
        if (!field_of(world, i))
            continue;
        int32_t y = TOP + i * ROW;
        zm_color color = tools->sliders[i].reach > 0 ? s->theme->accent : ZM_CREAM;
        double value = tools->sliders[i].is_pending ? tools->sliders[i].value : value_of(world, i);
        zm_screen_words(s, names[i], (zm_point){LEFT, y}, (zm_text_style){color});
        zm_screen_fill(s, (zm_box){LEFT + LABEL, y + ROW / 2, TRACK, 1}, color);
        zm_screen_fill(
            s,
            (zm_box){LEFT + LABEL - 1 + zm_round(fmin(1, value / reach_of(tools, i)) * TRACK),
                     y + 3, 3, 7},
            color);
        zm_screen_words(s, zm_field_spell(field_of(world, i), value).text,
                        (zm_point){LEFT + LABEL + TRACK + 5, y}, (zm_text_style){color});
    }
    draw_arc(s, tools);
}
