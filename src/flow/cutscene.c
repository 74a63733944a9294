// Going through a cutscene's steps.
#include <stdio.h>
#include <string.h>

#include "flow/game.h"

zm_cutscene zm_cutscene_at(const zm_game *game, const zm_place *place) {
    return place->subject == ZM_SAYING ? (zm_cutscene){"", &game->flow.saying, 1}
                                       : game->cutscenes.items[place->subject];
}

// By the game's usual language, so that one input file plays alike in all.
int32_t zm_typing_ticks(const zm_game *game, const zm_cutscene_step *step) {
    const char *usual = game->words.languages.items[game->words.usual].code;
    return *step->say ? (int32_t)strlen(zm_words_find(&game->words, usual, step->say)) * 5 / 4 + 1
                      : 0;
}

int32_t zm_step_ticks(const zm_game *game, const zm_cutscene_step *step) {
    enum { FADE_TICKS = 40, EFFECT_TICKS = 24 };
    if (step->seconds > 0)
        return zm_max(zm_ticks(step->seconds), zm_typing_ticks(game, step));
    if (*step->say)
        return -1;
    return step->fade ? FADE_TICKS : (step->flash || step->shake > 0 ? EFFECT_TICKS : 0);
}

static void change_music(zm_game *game, const zm_cutscene_step *step) {
    if (*step->music)
        snprintf(game->flow.music, sizeof game->flow.music, "%s", step->music);
}

static void begin_step(zm_game *game, zm_place *place, const zm_cutscene_step *step) {
    change_music(game, step);
    if (*step->sound)
        zm_flow_cue(game, step->sound);
    place->picture_age = *step->picture ? 0 : place->picture_age;
}

void zm_cutscene_tick(zm_game *game) {
    enum { TICKS_A_KEYSTROKE = 4 };
    zm_place *place = zm_game_place(game);
    zm_cutscene cutscene = zm_cutscene_at(game, place);
    bool goes_on = game->flow.pressed & (ZM_BUTTON_CONFIRM | ZM_BUTTON_CLICK);
    bool skips = game->flow.pressed & (ZM_BUTTON_PAUSE | ZM_BUTTON_CANCEL);
    place->picture_age++;
    for (; place->cursor < cutscene.step_count; place->cursor++, place->age = 1, goes_on = false) {
        const zm_cutscene_step *step = &cutscene.steps[place->cursor];
        if (skips) {
            change_music(game, step);
            continue;
        }
        if (place->age == 1)
            begin_step(game, place, step);
        int32_t typing = zm_typing_ticks(game, step);
        int32_t ticks = zm_step_ticks(game, step);
        if (place->age < typing) {
            if (place->age % TICKS_A_KEYSTROKE == 1)
                zm_flow_cue(game, "type");
            place->age = goes_on ? typing + 1 : place->age;
            return;
        }
        if (!goes_on && (ticks < 0 || place->age <= ticks))
            return;
    }
    zm_flow_finish(game);
}
