// A game's picture: the stage, with each scene's own on top.
#include "flow/screen.h"

#include <math.h>
#include <stdio.h>

#include "base/path.h"
#include "flow/menu.h"

zm_wording zm_failure_words(const zm_report *failure) {
    const zm_problem *problem = failure->problems;
    while (problem->severity != ZM_ERROR && problem < failure->problems + failure->count - 1)
        problem++;
    zm_wording words;
    char line[16] = "";
    if (problem->origin.line > 0)
        snprintf(line, sizeof line, ":%d", problem->origin.line);
    snprintf(words.text, sizeof words.text, "%s%s: %s",
             problem->origin.file ? zm_path_name(problem->origin.file) : "zenmai", line,
             problem->message);
    return words;
}

static void draw_failure(const zm_screen *s, const zm_report *failure) {
    zm_screen_cover(s, zm_color_fade(ZM_INK, 0.85f));
    zm_screen_words(s, zm_failure_words(failure).text, (zm_point){6, 6},
                    (zm_text_style){ZM_CREAM, .wrap = (float)s->size.x - 12});
}

static void draw_notice(const zm_screen *s) {
    const zm_flow *flow = &s->game->flow;
    const char *text = zm_game_words(s->game, flow->notice);
    zm_text_style style = {s->theme->text, .scale = 1, .wrap = (float)s->size.x - 32};
    zm_vec size = zm_text_size(s->font, text, style);
    zm_box box = {s->size.x - (int32_t)size.x - 16,
                  s->size.y - (int32_t)size.y - 9 + zm_max(0, 10 - flow->notice_ticks) * 4,
                  (int32_t)size.x + 11, (int32_t)size.y + 4};
    zm_screen_panel(s, box);
    zm_screen_words(s, text, (zm_point){box.x + 5, box.y + 2}, style);
}

static const char *translate(const void *game, const char *text) {
    zm_wording *room = &((zm_game *)game)->translation;
    *room = zm_game_phrase(game, text, 0);
    return room->text;
}

static void draw_covering(const zm_screen *s, const zm_image *image) {
    float scale =
        fmaxf((float)s->size.x / (float)image->width, (float)s->size.y / (float)image->height);
    zm_point size = {zm_round((float)image->width * scale), zm_round((float)image->height * scale)};
    zm_screen_put(s, image, (zm_box){0, 0, image->width, image->height},
                  (zm_box){(s->size.x - size.x) / 2, (s->size.y - size.y) / 2, size.x, size.y},
                  ZM_WHITE);
}

static void draw_backdrop(const zm_screen *s, float scale) {
    zm_game *game = s->game;
    int32_t base = game->flow.places[0].scene;
    const zm_preferences *preferences = &game->flow.preferences;
    const zm_view_settings *view = &zm_stage_config(zm_world_stage(game->world))->view;
    const zm_image *picture =
        base == ZM_SCENE_TITLE
            ? zm_picture_named(game, s->theme->title_picture, NULL, &game->warnings)
            : NULL;
    bool fits = zm_game_size(game).x == view->width && zm_game_size(game).y == view->height;
    if (picture || !fits || base == ZM_SCENE_LOGO || base == ZM_SCENE_CREDITS) {
        zm_screen_cover(s, s->theme->backdrop | 0xff000000);
        if (picture)
            draw_covering(s, picture);
        return;
    }
    zm_view_set_options(game->view, (zm_view_options){zm_game_place(game)->scene <= ZM_SCENE_CLEAR
                                                          ? (float)preferences->shake / 100
                                                          : 0,
                                                      preferences->less_flashing ? 0.15f : 1,
                                                      s->font, translate, game});
    zm_view_draw(game->view, s->list, game->flow.has_stepped ? s->alpha : 1, scale);
    if (view->hud && base <= ZM_SCENE_CLEAR && zm_game_place(game)->scene != ZM_SCENE_CUTSCENE)
        zm_draw_hud(s);
    if (base == ZM_SCENE_TITLE)
        zm_screen_cover(s, zm_color_fade(s->theme->backdrop, 0.45f));
}

void zm_game_draw(zm_game *game, zm_draw_list *list, float alpha, float scale) {
    if (!game->view)
        return;
    zm_point size = zm_game_size(game);
    int32_t zoom = zm_zoom_for(size);
    zm_screen s = {game,
                   list,
                   {size.x / zoom, size.y / zoom},
                   (float)zoom,
                   alpha,
                   &zm_game_config(game)->theme,
                   zm_words_font(&game->words, game->flow.preferences.language)};
    draw_backdrop(&s, scale);
    const zm_place *place = zm_game_place(game);
    if (place->scene >= ZM_SCENE_TITLE)
        zm_draw_menu(&s, place);
    else if (place->scene == ZM_SCENE_CUTSCENE)
        zm_draw_cutscene(&s, place);
    else if (place->scene != ZM_SCENE_STAGE)
        zm_draw_card(&s, place);
    if (game->flow.notice_ticks > 0 && place->scene != ZM_SCENE_LOGO)
        draw_notice(&s);
    zm_report failure = {0};
    if (zm_game_failed(game, &failure) && failure.count > 0)
        draw_failure(&s, &failure);
    zm_report_clear(&failure);
}

zm_image *zm_game_picture(zm_game *game) {
    zm_image *image = zm_image_create(zm_game_size(game).x, zm_game_size(game).y);
    zm_draw_list list = {0};
    zm_game_draw(game, &list, 1, 1);
    if (image && list.out_of_memory) {
        zm_image_destroy(image);
        image = NULL;
    }
    if (image)
        zm_draw_list_render(&list, image, 1);
    zm_draw_list_free(&list);
    return image;
}

zm_image *zm_game_render_map(zm_game *game, bool with_objects, zm_report *report) {
    return game->view ? zm_view_render_map(game->view, with_objects, report) : NULL;
}
