// A game's picture: the stage, with the score and the scene's words on top.
#include <math.h>
#include <stdio.h>

#include "flow/game.h"
#include "zenmai/ease.h"
#include "zenmai/player.h"

// hud.png is a row of these.
enum { ICON_HEART, ICON_LOST_HEART, ICON_COIN, ICON_SIZE = 12, MOST_HEARTS = 10, MARGIN = 4 };

static const zm_color cream = 0xfffff4dcu;
static const zm_color ink = 0xff14122bu;

typedef struct screen {
    zm_game *game;
    zm_draw_list *list;
    zm_vec size;
    float zoom; // Keeps the score the same size on screen whatever the size of the tiles.
} screen;

static void draw_icon(const screen *s, int icon, int x, int y) {
    zm_quad quad = zm_quad_of(s->game->icons, (zm_box){icon * ICON_SIZE, 0, ICON_SIZE, ICON_SIZE},
                              (float)x * s->zoom, (float)y * s->zoom);
    quad.w = quad.h = ICON_SIZE * s->zoom;
    zm_draw(s->list, quad);
}

static void draw_count(const screen *s, int icon, int y, double count) {
    char text[32];
    snprintf(text, sizeof text, "%g", count);
    draw_icon(s, icon, MARGIN, y);
    zm_draw_text(s->list, s->game->font, text,
                 (zm_vec){(MARGIN + ICON_SIZE + 2) * s->zoom, (float)(y - 1) * s->zoom},
                 (zm_text_style){.color = cream, .shadow = ink, .scale = s->zoom});
}

static void draw_score(const screen *s, const zm_player *player) {
    int hearts = (int)ceilf(player->hp);
    for (int i = 0; i < hearts && hearts <= MOST_HEARTS; i++)
        draw_icon(s, (float)i < player->entity.hp ? ICON_HEART : ICON_LOST_HEART,
                  MARGIN + i * (ICON_SIZE - 1), MARGIN);
    if (hearts > MOST_HEARTS)
        draw_count(s, ICON_HEART, MARGIN, player->entity.hp);
    if (player->coins > 0)
        draw_count(s, ICON_COIN, MARGIN + ICON_SIZE + 1, player->coins);
}

static void draw_clear(const screen *s, float seconds) {
    float height = 2.5f * ZM_FONT_LINE * s->zoom * zm_ease(ZM_EASE_OUT_CUBIC, seconds * 4);
    float middle = floorf(s->size.y * 0.28f);
    zm_draw_fill(s->list,
                 (zm_box){0, (int32_t)(middle - height / 2), (int32_t)s->size.x, (int32_t)height},
                 zm_color_fade(ink, 0.7f));
    float x = s->size.x * (1.5f - zm_ease(ZM_EASE_OUT_BACK, seconds * 2));
    zm_draw_text(
        s->list, s->game->font, "STAGE CLEAR", (zm_vec){floorf(x), middle - ZM_FONT_LINE * s->zoom},
        (zm_text_style){
            .color = cream, .shadow = ink, .scale = 2 * s->zoom, .align = ZM_ALIGN_CENTER});
}

void zm_game_draw(zm_game *game, zm_draw_list *list, float alpha, float scale) {
    const zm_game_stage *stage = zm_game_current(game);
    if (!stage->view)
        return;
    zm_view_draw(stage->view, list, alpha, scale);
    const zm_view_settings *view = &zm_stage_config(stage->stage)->view;
    screen s = {game,
                list,
                {(float)view->width, (float)view->height},
                (float)zm_max(1, view->height / 216)};
    const zm_player *player = zm_player_from(stage->world, zm_world_player(stage->world, 0));
    if (player && view->hud)
        draw_score(&s, player);
    if (game->flow.scene == ZM_SCENE_CLEAR)
        draw_clear(&s, ((float)(game->flow.tick - game->flow.scene_tick - 1) + alpha) * ZM_DT);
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
