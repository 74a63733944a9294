#include "base/parse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/name.h"

static const char spaces[] = " \t\r\n";

static bool is_blank(const char *text) {
    return text[strspn(text, spaces)] == '\0';
}

bool zm_parse_number(const char *text, double *value) {
    char *end;
    double number = strtod(text, &end);
    if (end == text || !is_blank(end) || !isfinite(number))
        return false;
    *value = number;
    return true;
}

bool zm_parse_bool(const char *text, bool *value) {
    static const char *const words[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    zm_name word = zm_name_fold(text);
    for (int i = 0; i < ZM_COUNT(words) && !strchr(text, '-'); i++) {
        if (strcmp(word.text, words[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool zm_parse_color(const char *text, zm_color *value) {
    text += strspn(text, spaces);
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if ((digits != 3 && digits != 6 && digits != 8) || !is_blank(text + digits))
        return false;
    zm_color color = (zm_color)strtoul(text, NULL, 16);
    if (digits == 3)
        color = ((color & 0xf00) << 8 | (color & 0xf0) << 4 | (color & 0xf)) * 0x11;
    *value = digits == 8 ? color : color | 0xff000000u;
    return true;
}

char *zm_trim(char *text) {
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]))
        text[--length] = '\0';
    return text;
}
