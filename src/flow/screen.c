// A game's picture: the stage, with the HUD and the scene's words on top.
#include <math.h>
#include <stdio.h>

#include "base/path.h"
#include "flow/game.h"
#include "zenmai/ease.h"

static void draw_clear(const zm_screen *s, float seconds) {
    float height = 2.5f * ZM_FONT_LINE * s->zoom * zm_ease(ZM_EASE_OUT_CUBIC, seconds * 4);
    float middle = floorf(s->size.y * 0.28f);
    zm_draw_fill(s->list,
                 (zm_box){0, (int32_t)(middle - height / 2), (int32_t)s->size.x, (int32_t)height},
                 zm_color_fade(ZM_INK, 0.7f));
    float x = s->size.x * (1.5f - zm_ease(ZM_EASE_OUT_BACK, seconds * 2));
    zm_draw_text(
        s->list, s->game->font, "STAGE CLEAR", (zm_vec){floorf(x), middle - ZM_FONT_LINE * s->zoom},
        (zm_text_style){
            .color = ZM_CREAM, .shadow = ZM_INK, .scale = 2 * s->zoom, .align = ZM_ALIGN_CENTER});
}

static void draw_failure(const zm_screen *s, const zm_report *failure) {
    zm_draw_fill(s->list, (zm_box){0, 0, (int32_t)s->size.x, (int32_t)s->size.y},
                 zm_color_fade(ZM_INK, 0.85f));
    const zm_problem *problem = failure->problems;
    while (problem->severity != ZM_ERROR && problem < failure->problems + failure->count - 1)
        problem++;
    char text[2400];
    snprintf(text, sizeof text, "%s:%d: %s",
             problem->origin.file ? zm_path_name(problem->origin.file) : "", problem->origin.line,
             problem->message);
    zm_draw_text(
        s->list, s->game->font, text, (zm_vec){6 * s->zoom, 6 * s->zoom},
        (zm_text_style){.color = ZM_CREAM, .scale = s->zoom, .wrap = s->size.x - 12 * s->zoom});
}

void zm_game_draw(zm_game *game, zm_draw_list *list, float alpha, float scale) {
    const zm_game_stage *stage = zm_game_current(game);
    if (!stage->view)
        return;
    zm_view_draw(stage->view, list, alpha, scale);
    const zm_view_settings *view = &zm_stage_config(stage->stage)->view;
    zm_screen s = {game,
                   list,
                   {(float)view->width, (float)view->height},
                   (float)zm_max(1, view->height / 216)};
    if (view->hud)
        zm_draw_hud(&s);
    if (game->flow.scene == ZM_SCENE_CLEAR)
        draw_clear(&s, ((float)(game->flow.tick - game->flow.scene_tick - 1) + alpha) * ZM_DT);
    zm_report failure = {0};
    if (zm_game_failed(game, &failure) && failure.count > 0)
        draw_failure(&s, &failure);
    zm_report_clear(&failure);
}

zm_image *zm_game_picture(zm_game *game) {
    const zm_view_settings *view = &zm_stage_config(zm_game_current(game)->stage)->view;
    zm_image *image = zm_image_create(view->width, view->height);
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
    zm_view *view = zm_game_current(game)->view;
    return view ? zm_view_render_map(view, with_objects, report) : NULL;
}
