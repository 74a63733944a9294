// What the tools draw over a game.
#include <math.h>
#include <stdio.h>

#include "base/field.h"
#include "base/path.h"
#include "flow/screen.h"
#include "flow/tools/tools.h"
#include "sim/stage.h"
#include "zenmai/camera.h"
#include "zenmai/state.h"

#define GREEN 0xff70f090u
#define RED 0xffff6058u
#define YELLOW 0xffffd860u
#define SHADE 0xd0100e23u

static void draw_box(const zm_screen *s, const zm_world *world, const zm_entity *entity,
                     bool is_inspected) {
    const zm_type *type = zm_entity_type(world, entity);
    zm_box box = zm_box_offset(entity->box, -zm_camera_box(world).x, -zm_camera_box(world).y);
    zm_color color = is_inspected ? YELLOW : (type->role == ZM_ROLE_ENEMY ? RED : GREEN);
    for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++)
        zm_screen_fill(s, zm_box_beside(zm_box_grown(box, -1), side, 1), color);
    if (entity->state < type->state_count)
        zm_screen_words(s, type->states[entity->state].name,
                        (zm_point){box.x + box.w / 2, box.y - ZM_FONT_LINE},
                        (zm_text_style){color, .align = ZM_ALIGN_CENTER});
}

static void draw_paths(const zm_screen *s, const zm_world *world) {
    zm_box view = zm_camera_box(world);
    zm_vec last = {0};
    ZM_EACH (const zm_waypoint, point, zm_world_stage(world)->waypoints) {
        zm_vec at = {point->at.x - (float)view.x, point->at.y - (float)view.y};
        if (point->distance > 0)
            zm_draw(s->list, zm_quad_between((zm_quad){.tint = YELLOW}, last, at, 1));
        last = at;
    }
}

// In the finest pixels that the frame has, so that even the player's fields fit.
static void draw_fields(zm_screen s, float scale, const zm_world *world, const zm_entity *entity) {
    enum { COLUMN = 170, VALUE = 64 };
    float fine = fminf(1, 1 / scale);
    int32_t rows = zm_max(1, (int32_t)((float)s.size.y / fine) / ZM_FONT_LINE - 2);
    const zm_type *type = zm_entity_type(world, entity);
    for (int32_t i = -1; i < type->fields.count; i++) {
        const zm_field *field = type->fields.items + zm_max(i, 0);
        char line[200];
        if (i < 0)
            snprintf(line, sizeof line, "%s %d,%d", type->name, entity->box.x, entity->box.y);
        else
            snprintf(line, sizeof line, "%s %.*s", field->name, VALUE,
                     field->type == ZM_FIELD_TEXT
                         ? (const char *)entity + field->offset
                         : zm_field_spell(field, zm_field_get(field, entity)).text);
        zm_point cell = {(i + 1) / rows, (i + 1) % rows};
        zm_vec at = {(float)s.size.x - (float)((cell.x + 1) * COLUMN) * fine,
                     (float)(cell.y * ZM_FONT_LINE) * fine};
        zm_draw(s.list,
                (zm_quad){NULL, {0}, at.x, at.y, COLUMN * fine, ZM_FONT_LINE * fine, 0, SHADE});
        zm_draw_text(s.list, s.font, line, (zm_vec){at.x + 2 * fine, at.y},
                     (zm_text_style){i < 0 ? YELLOW : ZM_CREAM, .scale = fine});
    }
}

static void draw_graph(const zm_screen *s, const zm_tools *tools) {
    enum { HEIGHT = 40, A_TICK = 32 }; // The line is at one tick's time.
    zm_box box = {2, s->size.y - HEIGHT - 2, ZM_GRAPHED_FRAMES, HEIGHT};
    zm_screen_fill(s, box, SHADE);
    float worst = 0;
    for (int32_t i = 0; i < ZM_GRAPHED_FRAMES; i++) {
        float seconds = tools->frames[(tools->next_frame + i) % ZM_GRAPHED_FRAMES];
        int32_t height = (int32_t)fminf(HEIGHT, ceilf(seconds * ZM_TICK_RATE * A_TICK));
        zm_screen_fill(s, (zm_box){box.x + i, box.y + HEIGHT - height, 1, height},
                       height > A_TICK ? RED : GREEN);
        worst = fmaxf(worst, seconds);
    }
    zm_screen_fill(s, (zm_box){box.x, box.y + HEIGHT - A_TICK, box.w, 1}, YELLOW);
    char text[40];
    snprintf(text, sizeof text, "worst %.1f ms", (double)worst * 1000);
    zm_screen_words(s, text, (zm_point){box.x, box.y - ZM_FONT_LINE}, (zm_text_style){ZM_CREAM});
}

static void draw_banner(const zm_screen *s, const char *text, zm_color color) {
    zm_text_style style = {color, .scale = 1, .wrap = (float)s->size.x - 8};
    int32_t height = (int32_t)zm_text_size(s->font, text, style).y + 2;
    zm_screen_fill(s, (zm_box){0, s->size.y - height, s->size.x, height}, SHADE);
    zm_screen_words(s, text, (zm_point){4, s->size.y - height + 1}, style);
}

bool zm_tools_are_shown(const zm_tools *tools) {
    return tools->shows_graph || tools->is_frozen || tools->broken.count > 0 ||
           tools->message_frames > 0;
}

void zm_tools_draw(zm_tools *tools, zm_draw_list *list, float alpha, float scale) {
    zm_game *game = tools->game;
    const zm_world *world = game->world;
    // Boxes are where the last tick left them, so the picture must be too.
    zm_game_draw(game, list, tools->shows_boxes || tools->is_frozen ? 1 : alpha, scale);
    zm_screen s = {
        game, list, zm_game_size(game), 1, 1, &zm_game_config(game)->theme, game->words.font};
    const zm_entity *inspected = zm_entity_get(world, tools->inspected);
    if (tools->shows_boxes && !zm_game_is_in_menu(game)) {
        draw_paths(&s, world);
        for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
            if (zm_box_overlaps(e->box, zm_camera_box(world)))
                draw_box(&s, world, e, e == inspected);
        if (inspected)
            draw_fields(s, scale, world, inspected);
    }
    if (tools->shows_sliders && !zm_game_is_in_menu(game) && !zm_game_failed(game, NULL))
        zm_tuning_draw(&s, tools);
    if (tools->shows_graph)
        draw_graph(&s, tools);
    if (tools->broken.count > 0)
        draw_banner(&s, zm_failure_words(&tools->broken).text, RED);
    else if (tools->message_frames > 0 || tools->is_frozen)
        draw_banner(&s, tools->message_frames > 0 ? tools->message.text : "Frozen", ZM_CREAM);
}
