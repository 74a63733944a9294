// What screens are made of.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "flow/screen.h"

void zm_screen_put(const zm_screen *s, const zm_image *image, zm_box source, zm_box place,
                   zm_color tint) {
    zm_draw(s->list, (zm_quad){image, source, (float)place.x * s->zoom, (float)place.y * s->zoom,
                               (float)place.w * s->zoom, (float)place.h * s->zoom, 0, tint});
}

void zm_screen_fill(const zm_screen *s, zm_box box, zm_color color) {
    zm_screen_put(s, NULL, box, box, color);
}

void zm_screen_cover(const zm_screen *s, zm_color color) {
    zm_screen_fill(s, (zm_box){0, 0, s->size.x + 1, s->size.y + 1}, color);
}

void zm_screen_panel(const zm_screen *s, zm_box box) {
    zm_color rim = zm_color_fade(s->theme->accent, 0.55f);
    zm_screen_fill(s, box, s->theme->panel);
    for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++) {
        zm_screen_fill(s, zm_box_beside(box, side, 1), rim);
        zm_screen_fill(s, zm_box_moved(zm_box_beside(box, side, 1), side, 1), ZM_INK);
    }
    for (int corner = 0; corner < 4; corner++)
        zm_screen_fill(s,
                       (zm_box){box.x - 1 + corner % 2 * (box.w - 1),
                                box.y - 1 + corner / 2 * (box.h - 1), 3, 3},
                       s->theme->accent);
}

void zm_screen_arrow(const zm_screen *s, zm_point middle, zm_direction way, zm_color color) {
    for (int32_t i = 0; i < 4; i++) {
        zm_box strip = zm_is_vertical(way) ? (zm_box){middle.x - 3 + i, middle.y, 7 - 2 * i, 1}
                                           : (zm_box){middle.x, middle.y - 3 + i, 1, 7 - 2 * i};
        zm_screen_fill(s, zm_box_moved(strip, way, i - 2), color);
    }
}

void zm_screen_words(const zm_screen *s, const char *text, zm_point at, zm_text_style style) {
    style.shadow = zm_color_fade(ZM_INK, (float)(style.color >> 24) / 255);
    style.scale = fmaxf(1, style.scale) * s->zoom;
    style.wrap *= s->zoom;
    zm_draw_text(s->list, s->font, text, (zm_vec){(float)at.x * s->zoom, (float)at.y * s->zoom},
                 style);
}

void zm_screen_picture(const zm_screen *s, const zm_image *image, zm_box room, int32_t most,
                       zm_color tint) {
    if (!image)
        return;
    float fit = fminf((float)room.w / (float)image->width, (float)room.h / (float)image->height);
    float scale = fit >= 1 ? fminf(floorf(fit), (float)most) : fit;
    zm_point size = {zm_round((float)image->width * scale), zm_round((float)image->height * scale)};
    zm_screen_put(
        s, image, (zm_box){0, 0, image->width, image->height},
        (zm_box){room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2, size.x, size.y},
        tint);
}

zm_phrase zm_game_control_name(const zm_game *game, zm_control control) {
    zm_phrase name;
    if (!control.is_pad && control.code >= 0 && control.code < ZM_KEY_COUNT &&
        *game->key_names[control.code])
        memcpy(name.text, game->key_names[control.code], ZM_CONTROL_NAME);
    else
        zm_name_control(control, name.text);
    return name;
}

// What the word between braces stands for. Empty if nothing.
static zm_phrase filled_in(const zm_game *game, const char *word, size_t length, int32_t number) {
    zm_phrase value = {""};
    if (length == 1 && *word == 'n')
        snprintf(value.text, ZM_CONTROL_NAME, "%d", number);
    for (int i = 0; i < ZM_BUTTON_COUNT; i++) {
        zm_control control = {game->is_for_pad};
        if (strlen(zm_button_names[i]) == length &&
            strncmp(zm_button_names[i], word, length) == 0 &&
            zm_control_for(&game->flow.preferences, 1u << i, &control))
            value = zm_game_control_name(game, control);
    }
    return value;
}

zm_wording zm_game_phrase(const zm_game *game, const char *key, int32_t number) {
    zm_wording wording;
    size_t used = 0;
    for (const char *at = zm_game_words(game, key);
         *at && used < sizeof wording.text - ZM_CONTROL_NAME; at++) {
        const char *end = *at == '{' ? strchr(at, '}') : NULL;
        wording.text[used++] = *at;
        if (!end)
            continue;
        zm_phrase value = filled_in(game, at + 1, (size_t)(end - at - 1), number);
        if (*value.text) {
            used = (size_t)(stpcpy(wording.text + used - 1, value.text) - wording.text);
            at = end;
        }
    }
    wording.text[used] = '\0';
    return wording;
}

zm_wording zm_game_label(const zm_game *game, const char *section, const char *key) {
    zm_wording label;
    snprintf(label.text, sizeof label.text, "%s.%s", section, key);
    if (zm_game_words(game, label.text) != label.text)
        return zm_game_phrase(game, label.text, 0);
    snprintf(label.text, sizeof label.text, "%s", key);
    for (char *at = label.text; (at = strpbrk(at, "_-"));)
        *at = ' ';
    if (label.text[0] >= 'a' && label.text[0] <= 'z')
        label.text[0] = (char)(label.text[0] - 'a' + 'A');
    return label;
}

zm_wording zm_stage_title(const zm_game *game, int32_t stage) {
    return zm_game_label(game, "stage", game->stages.items[stage].name);
}
