// Laying text out in lines.
#include "zenmai/text.h"

#include <linebreak.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

#include "draw/font.h"

enum { REPLACEMENT = 0xfffd, LONGEST_LINE = 2048, LOOK_AHEAD = 16 }; // Bytes.

zm_text_style zm_text_defaults(void) {
    return (zm_text_style){.color = ZM_WHITE, .scale = 1};
}

static int32_t next_code(const char **text) {
    int32_t code = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &code);
    *text += size > 0 ? size : 1;
    // Some systems write が as か and a mark, which fonts have as one glyph.
    for (int32_t pair[2] = {code}; size > 0 && (uint8_t) * *text >= 0xcc; code = pair[0]) {
        utf8proc_ssize_t mark_size = utf8proc_iterate((const uint8_t *)*text, -1, &pair[1]);
        if (mark_size < 0 || utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE) != 1)
            break;
        *text += mark_size;
    }
    return size > 0 ? code : REPLACEMENT;
}

static float width_of(const zm_font *font, const char *text, const char *end, float scale) {
    float width = 0;
    while (text < end)
        width += zm_font_advance(font, next_code(&text), scale);
    return width;
}

// libunibreak lets a line start with these, and Japanese typesetting does not.
static bool clings(const char *text) {
    static const char small_kana[] = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー〜～";
    for (const char *kana = small_kana; *kana; kana += 3)
        if (strncmp(text, kana, 3) == 0)
            return true;
    return false;
}

// The last place, up to `fits`, where a line may end. That itself if a word alone is too long.
static size_t last_break(const char *text, size_t fits) {
    char breaks[LONGEST_LINE + LOOK_AHEAD];
    set_linebreaks_utf8((const utf8_t *)text, strnlen(text, fits + LOOK_AHEAD), "ja", breaks);
    for (size_t end = fits; end > 0; end--)
        if (breaks[end - 1] <= LINEBREAK_ALLOWBREAK && !clings(text + end))
            return end;
    return fits;
}

size_t zm_text_line(const zm_font *font, const char *text, zm_text_style style, const char **next) {
    float width = 0;
    const char *at = text;
    for (const char *after = at; *at && *at != '\n' && *at != '\r'; at = after) {
        width += zm_font_advance(font, next_code(&after), style.scale);
        // Spaces hang over the end.
        if (style.wrap > 0 && at > text &&
            ((width > style.wrap && *at != ' ') || after - text > LONGEST_LINE)) {
            size_t length = last_break(text, (size_t)(at - text));
            *next = text + length;
            while (length > 0 && text[length - 1] == ' ')
                length--;
            return length;
        }
    }
    *next = *at ? at + (strncmp(at, "\r\n", 2) == 0 ? 2 : 1) : NULL;
    return (size_t)(at - text);
}

static void draw_lines(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                       zm_text_style style) {
    const char *typed =
        text + (size_t)ceilf((float)strlen(text) * zm_clamp(1 - style.hidden, 0, 1));
    for (const char *next; text && text < typed; text = next, at.y += ZM_FONT_LINE * style.scale) {
        const char *end = text + zm_text_line(font, text, style, &next);
        float pen = at.x - floorf(width_of(font, text, end, style.scale) * (float)style.align / 2);
        while (text < end && text < typed) {
            int32_t code = next_code(&text);
            zm_quad quad = zm_font_glyph(font, code, style.scale);
            quad.x += pen;
            quad.y += at.y;
            quad.tint = style.color;
            if (quad.image)
                zm_draw(list, quad);
            pen += zm_font_advance(font, code, style.scale);
        }
    }
}

void zm_draw_text(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                  zm_text_style style) {
    if (style.shadow) {
        zm_text_style shadow = style;
        shadow.color = style.shadow;
        draw_lines(list, font, text, (zm_vec){at.x + style.scale, at.y + style.scale}, shadow);
    }
    draw_lines(list, font, text, at, style);
}

zm_vec zm_text_size(const zm_font *font, const char *text, zm_text_style style) {
    zm_vec size = {0, 0};
    for (const char *next; text; text = next) {
        size.x = fmaxf(size.x, width_of(font, text, text + zm_text_line(font, text, style, &next),
                                        style.scale));
        size.y += ZM_FONT_LINE * style.scale;
    }
    return size;
}
