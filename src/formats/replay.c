// Input files.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/fail.h"
#include "base/file.h"
#include "base/name.h"
#include "base/parse.h"
#include "formats/typed_text.h"
#include "zenmai/input.h"

typedef struct stretch {
    int64_t last_tick;
    zm_input input;
} stretch;

struct zm_replay {
    zm_arena arena;
    ZM_LIST(stretch) stretches;
};

zm_replay *zm_replay_create(void) {
    return calloc(1, sizeof(zm_replay));
}

void zm_replay_destroy(zm_replay *replay) {
    if (replay)
        zm_arena_free(&replay->arena);
    free(replay);
}

int64_t zm_replay_length(const zm_replay *replay) {
    int32_t count = replay->stretches.count;
    return count ? replay->stretches.items[count - 1].last_tick : 0;
}

bool zm_replay_append(zm_replay *replay, zm_input input, int64_t ticks) {
    if (ticks <= 0)
        return true;
    stretch added = {zm_replay_length(replay) + ticks, input};
    int32_t count = replay->stretches.count;
    if (count && memcmp(&replay->stretches.items[count - 1].input, &input, sizeof input) == 0)
        replay->stretches.count--;
    return ZM_APPEND(&replay->arena, replay->stretches, added);
}

zm_input zm_replay_input(const zm_replay *replay, int64_t tick) {
    int32_t low = 0;
    for (int32_t high = replay->stretches.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (replay->stretches.items[middle].last_tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low < replay->stretches.count ? replay->stretches.items[low].input : (zm_input){0};
}

typedef struct line_reader {
    char *rest;
    zm_origin origin;
    zm_report *report;
} line_reader;

// Commas and equals signs part words as spaces do, so "move = 1, 2" reads like "move=1,2".
static const char *next_word(line_reader *line) {
    static const char gaps[] = " \t,=";
    char *word = line->rest + strspn(line->rest, gaps);
    char *end = word + strcspn(word, gaps);
    line->rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool parse_whole(const char *word, double min, double max, double *value) {
    // Folding turns wide digits into plain ones, but drops a minus sign.
    return (zm_parse_number(word, value) ||
            (!strpbrk(word, "-_") && zm_parse_number(zm_name_fold(word).text, value))) &&
           *value == floor(*value) && *value >= min && *value <= max;
}

static bool read_pair(line_reader *line, const char *name, int limit, zm_point *pair) {
    double x;
    double y;
    if (!parse_whole(next_word(line), -limit, limit, &x) ||
        !parse_whole(next_word(line), -limit, limit, &y))
        return ZM_FAIL(line->report, line->origin, "write %s=X,Y with whole numbers from %d to %d",
                       name, -limit, limit);
    *pair = (zm_point){(int32_t)x, (int32_t)y};
    return true;
}

static bool read_word(line_reader *line, const char *word, zm_input *input) {
    zm_name name = zm_name_fold(word);
    for (int i = 0; i < ZM_BUTTON_COUNT; i++) {
        if (strcmp(name.text, zm_button_names[i]) == 0) {
            input->buttons |= 1u << i;
            return true;
        }
    }
    zm_point pair = {0};
    bool ok;
    if (strcmp(name.text, "move") == 0) {
        ok = read_pair(line, "move", ZM_STICK_MAX, &pair);
        input->move_x = (int8_t)pair.x;
        input->move_y = (int8_t)pair.y;
    } else if (strcmp(name.text, "aim") == 0) {
        ok = read_pair(line, "aim", ZM_STICK_MAX, &pair);
        input->aim_x = (int8_t)pair.x;
        input->aim_y = (int8_t)pair.y;
    } else if (strcmp(name.text, "pointer") == 0) {
        ok = read_pair(line, "pointer", INT16_MAX, &pair);
        input->pointer_x = (int16_t)pair.x;
        input->pointer_y = (int16_t)pair.y;
    } else {
        zm_nearest nearest = zm_nearest_to(word);
        for (int i = 0; i < ZM_BUTTON_COUNT; i++)
            zm_nearest_offer(&nearest, zm_button_names[i]);
        ok = ZM_FAIL(line->report, line->origin, "unknown button \"%s\"; the nearest is \"%s\"",
                     word, nearest.best);
    }
    return ok;
}

static bool read_line(line_reader *line, zm_replay *replay) {
    line->rest[strcspn(line->rest, "#")] = '\0';
    const char *count = next_word(line);
    double ticks;
    if (!*count)
        return true;
    if (!parse_whole(count, 0, INT32_MAX, &ticks))
        return ZM_FAIL(line->report, line->origin,
                       "a line starts with a whole number of ticks, from 0 to %d, not \"%s\"",
                       INT32_MAX, count);
    zm_input input = {0};
    for (const char *word = next_word(line); *word; word = next_word(line))
        if (!read_word(line, word, &input))
            return false;
    return zm_replay_append(replay, input, (int64_t)ticks) || zm_fail_memory(line->report);
}

// Frees the text.
static zm_replay *parse(char *text, const char *path, zm_report *report) {
    zm_replay *replay = zm_replay_create();
    bool ok = (replay && text) || zm_fail_memory(report);
    line_reader line = {.origin = {path, 0}, .report = report};
    for (char *rest = text; ok && *rest;) {
        line.rest = zm_typed_line(&rest);
        line.origin.line++;
        ok = read_line(&line, replay);
    }
    free(text);
    if (!ok)
        zm_replay_destroy(replay);
    return ok ? replay : NULL;
}

zm_replay *zm_replay_parse(const char *text, zm_report *report) {
    return parse(strdup(text), NULL, report);
}

zm_replay *zm_replay_load(const char *path, zm_report *report) {
    zm_bytes text;
    return zm_file_read_text(path, &text, report) ? parse(text.data, path, report) : NULL;
}

static void write_pair(FILE *file, const char *name, int x, int y) {
    if (x || y)
        fprintf(file, " %s=%d,%d", name, x, y);
}

bool zm_replay_save(const zm_replay *replay, const char *path, zm_report *report) {
    FILE *file = zm_file_create(path, report);
    if (!file)
        return false;
    fputs("# ticks, then buttons\n", file);
    int64_t written = 0;
    ZM_EACH (const stretch, each, replay->stretches) {
        zm_input input = each->input;
        fprintf(file, "%lld", (long long)(each->last_tick - written));
        for (int i = 0; i < ZM_BUTTON_COUNT; i++)
            if (input.buttons >> i & 1)
                fprintf(file, " %s", zm_button_names[i]);
        write_pair(file, "move", input.move_x, input.move_y);
        write_pair(file, "aim", input.aim_x, input.aim_y);
        write_pair(file, "pointer", input.pointer_x, input.pointer_y);
        fputc('\n', file);
        written = each->last_tick;
    }
    return zm_file_finish(file, path, report);
}
