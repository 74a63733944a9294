#include "base/name.h"

#include <string.h>
#include <utf8proc.h>

#include "zenmai/maths.h"

static void append(zm_name *name, size_t *length, int32_t code) {
    if (code == ' ' || code == '\t' || code == '-' || code == '_' ||
        *length + 5 > sizeof name->text)
        return;
    if (code < 128)
        name->text[(*length)++] = (char)(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
    else
        *length += (size_t)utf8proc_encode_char(code, (uint8_t *)name->text + *length);
}

zm_name zm_name_fold(const char *text) {
    zm_name name = {{0}};
    size_t length = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        int32_t code = *at;
        utf8proc_ssize_t size = code < 128 ? 0 : utf8proc_iterate(at, -1, &code);
        if (size <= 0) {
            append(&name, &length, *at++);
            continue;
        }
        int32_t parts[18]; // Unicode's longest decomposition.
        utf8proc_ssize_t count =
            utf8proc_decompose_char(code, parts, ZM_COUNT(parts),
                                    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
        for (int i = 0; i < count && i < ZM_COUNT(parts); i++)
            append(&name, &length, parts[i]);
        at += size;
    }
    return name;
}

bool zm_name_equal(const char *a, const char *b) {
    return strcmp(zm_name_fold(a).text, zm_name_fold(b).text) == 0;
}

bool zm_name_same_noun(const zm_name *a, const zm_name *b) {
    size_t i = 0;
    while (a->text[i] && a->text[i] == b->text[i])
        i++;
    if (a->text[i] && b->text[i])
        return false;
    const char *rest = a->text[i] ? a->text + i : b->text + i;
    if (!*rest || i == 0)
        return !*rest;
    return strcmp(rest, "s") == 0 || (strcmp(rest, "es") == 0 && strchr("shx", a->text[i - 1]));
}

static int edit_distance(const char *a, const char *b) {
    int rows[3][sizeof(zm_name)] = {{0}};
    int a_length = (int)strlen(a);
    int b_length = (int)strlen(b);
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = row[j - 1] + 1;
            if (i > 0)
                row[j] =
                    zm_min(row[j], zm_min(above[j] + 1, above[j - 1] + (a[i - 1] != b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = zm_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

zm_nearest zm_nearest_to(const char *text) {
    return (zm_nearest){.wanted = zm_name_fold(text)};
}

void zm_nearest_offer(zm_nearest *nearest, const char *candidate) {
    int distance = edit_distance(nearest->wanted.text, zm_name_fold(candidate).text);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

bool zm_nearest_is_slip(const zm_nearest *nearest) {
    size_t length = strlen(nearest->wanted.text);
    return nearest->best && length >= 3 && nearest->distance <= (length >= 7 ? 2 : 1);
}
