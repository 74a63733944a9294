#include "zenmai/cutscene.h"

static const zm_field fields[] = {
    ZM_TEXT(zm_cutscene_step, say, "Words that are typed out, or their key in the string files."),
    ZM_TEXT(zm_cutscene_step, who, "The speaker's name, likewise."),
    ZM_TEXT(zm_cutscene_step, portrait, "An image to show beside the words."),
    ZM_FLOAT(zm_cutscene_step, seconds, 0, 0, 3600, ZM_SECONDS,
             "How long the step lasts. With 0, words wait for a button, and effects take their "
             "usual time."),
    ZM_TEXT(zm_cutscene_step, picture, "An image that fills the screen until the next, or `none`."),
    ZM_FLOAT(zm_cutscene_step, scroll_x, 0, -100000, 100000, ZM_NO_UNIT,
             "How many of its pixels the view moves to the right over it, from the side that "
             "leaves room."),
    ZM_FLOAT(zm_cutscene_step, scroll_y, 0, -100000, 100000, ZM_NO_UNIT, "The same, downwards."),
    ZM_FLOAT(zm_cutscene_step, zoom, 0, 0, 16, ZM_NO_UNIT,
             "Above 1, how far it closes in. Below 1, how far it draws back."),
    ZM_FLOAT(zm_cutscene_step, move_time, 0, 0, 3600, ZM_SECONDS,
             "How long those take. 0 is 6 seconds."),
    ZM_CHOICE(zm_cutscene_step, fade, ZM_NO_FADE, "none, in, out", "From black, or to it."),
    ZM_COLOR(zm_cutscene_step, flash, 0, "A colour that fills the screen and dies away."),
    ZM_FLOAT(zm_cutscene_step, shake, 0, 0, 100, ZM_NO_UNIT,
             "Shakes the picture by this many pixels."),
    ZM_TEXT(zm_cutscene_step, sound, "A sound's name."),
    ZM_TEXT(zm_cutscene_step, music, "A name from `[music]`, or `none`."),
};

zm_fields zm_cutscene_step_fields(void) {
    return (zm_fields)ZM_FIELDS(fields);
}
