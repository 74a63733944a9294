#include "formats/typed_text.h"

#include <string.h>

#include "base/parse.h"

static void narrow_spaces(char *line) {
    char *out = line;
    while (*line) {
        size_t wide = strncmp(line, "\u3000", 3) == 0 ? 3 : 0;
        if (strncmp(line, "\u00a0", 2) == 0)
            wide = 2;
        *out++ = (char)(wide ? ' ' : *line);
        line += wide ? wide : 1;
    }
    *out = '\0';
}

char *zm_typed_line(char **rest) {
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    narrow_spaces(line);
    return zm_trim(line);
}
