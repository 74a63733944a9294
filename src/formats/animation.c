// A sheet's animations: making them, and finding the one that suits a name.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fail.h"
#include "base/parse.h"
#include "formats/sheet.h"

zm_sheet_animation *zm_sheet_named(const zm_sheet *sheet, const char *name) {
    zm_name wanted = zm_name_fold(name);
    ZM_EACH (zm_sheet_animation, animation, sheet->animations)
        if (strcmp(animation->name.text, wanted.text) == 0)
            return animation;
    return NULL;
}

// What artists call the same thing, nearest first.
static const char *const stand_ins[][4] = {
    {"idle", "stand", "default"},
    {"run", "walk", "move"},
    {"walk", "run", "move"},
    {"jump", "air", "fall"},
    {"fall", "air", "jump"},
    {"dead", "die", "death"},
    {"hurt", "hit", "damage"},
    {"crouch", "duck"},
    {"crawl", "crouch", "duck"},
    {"ladder", "climb"},
    {"climb", "ladder"},
    {"attack", "slash", "melee"},
    {"shoot", "fire", "attack"},
    {"push", "run", "walk"},
    {"dash", "run", "walk"},
    {"swim", "run", "walk"},
    {"charge", "run", "walk"},
    {"dive", "fall", "jump"},
    {"jet", "jump"},
    {"wall_slide", "wall", "fall"},
    {"fly", "move", "walk"},
};

static zm_sheet_animation *named_or_like(const zm_sheet *sheet, const char *name,
                                         const char *variant) {
    char both[160];
    const char *const alone[ZM_COUNT(stand_ins[0])] = {name};
    const char *const *names = alone;
    for (int i = 0; i < ZM_COUNT(stand_ins); i++)
        names = strcmp(stand_ins[i][0], name) == 0 ? stand_ins[i] : names;
    zm_sheet_animation *found = NULL;
    for (int i = 0; !found && i < ZM_COUNT(alone) && names[i]; i++) {
        snprintf(both, sizeof both, "%s%s", names[i], variant);
        found = zm_sheet_named(sheet, both);
    }
    return found;
}

// "run_shoot" is a variant of "run", and so may be "walk_shoot", "run" or "walk".
zm_sheet_animation *zm_sheet_like(const zm_sheet *sheet, const char *name) {
    ZM_EACH (zm_sheet_animation, animation, sheet->animations)
        if (strcmp(animation->spelling, name) == 0)
            return animation;
    zm_sheet_animation *found = named_or_like(sheet, name, "");
    const char *variant = strrchr(name, '_');
    if (found || !variant)
        return found;
    char base[128];
    snprintf(base, sizeof base, "%.*s", (int)(variant - name), name);
    found = named_or_like(sheet, base, variant);
    return found ? found : zm_sheet_like(sheet, base);
}

const zm_sheet_animation *zm_sheet_animation_for(const zm_sheet *sheet, const char *name) {
    const zm_sheet_animation *found =
        sheet->animations.count > 1 && name ? zm_sheet_like(sheet, name) : NULL;
    found = found || sheet->animations.count <= 1 ? found : zm_sheet_like(sheet, "idle");
    ZM_EACH (const zm_sheet_animation, animation, sheet->animations)
        found = !found || !*found->spelling ? animation : found;
    return found;
}

double zm_animation_length(const zm_sheet_animation *animation) {
    return animation && animation->steps.count
               ? animation->steps.items[animation->steps.count - 1].end
               : 0;
}

int32_t zm_animation_frame(const zm_sheet_animation *animation, double seconds) {
    double length = zm_animation_length(animation);
    if (length <= 0)
        return 0;
    // The nudge keeps a time that is exactly on a frame's start from falling just short of it.
    double time = fmax(0, seconds) + 1e-6;
    time = animation->loops ? fmod(time, length) : time;
    int32_t low = 0;
    for (int32_t high = animation->steps.count - 1; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (animation->steps.items[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return animation->steps.items[low].frame;
}

int32_t zm_sheet_frame_at(const zm_sheet *sheet, const char *animation, double seconds) {
    return zm_animation_frame(zm_sheet_animation_for(sheet, animation), seconds);
}

zm_sheet_animation *zm_sheet_begin(zm_sheet *sheet, const char *name, bool loops) {
    const char *spelling = zm_arena_string(&sheet->arena, name);
    zm_sheet_animation *animation = zm_sheet_named(sheet, name);
    animation = animation || !spelling ? animation : ZM_PUSH(&sheet->arena, sheet->animations);
    if (!animation || !spelling)
        return NULL;
    *animation = (zm_sheet_animation){zm_name_fold(name), spelling, {0}, loops};
    return animation;
}

void zm_sheet_add_step(zm_sheet *sheet, zm_sheet_animation *animation, int32_t frame,
                       double seconds) {
    double end = zm_animation_length(animation) + fmax(seconds, 0.001);
    if (animation && animation->steps.count < ZM_MAX_FRAMES)
        (void)ZM_APPEND(&sheet->arena, animation->steps, (zm_sheet_step){frame, end});
}

bool zm_sheet_add_tag(zm_sheet *sheet, zm_tag tag, zm_origin origin, zm_report *report) {
    enum { MOST_TAG_STEPS = 1 << 14 };
    if (tag.from < 0 || tag.from > tag.to || tag.to >= sheet->frames.count)
        return ZM_FAIL(report, origin,
                       "the tag \"%s\" has the frames %d to %d, but the sprite has 0 to %d",
                       tag.name, tag.from, tag.to, sheet->frames.count - 1);
    if (zm_sheet_named(sheet, tag.name))
        return true;
    bool bounces = tag.direction >= 2 && tag.to > tag.from;
    zm_sheet_animation *animation = zm_sheet_begin(sheet, tag.name, tag.repeats <= 0);
    int32_t last = tag.to - tag.from;
    // In a ping-pong each way counts as a repeat, and a turn shows its frame once.
    int32_t passes =
        tag.repeats > 0 ? zm_min(tag.repeats, 1 + MOST_TAG_STEPS / (last + 1)) : 1 + bounces;
    for (int32_t pass = 0; pass < passes; pass++) {
        bool backwards = (tag.direction + (bounces ? pass : 0)) % 2;
        for (int32_t i = bounces && pass > 0; i <= last - (bounces && pass > 0 && tag.repeats <= 0);
             i++) {
            int32_t frame = backwards ? tag.to - i : tag.from + i;
            zm_sheet_add_step(sheet, animation, frame, sheet->frames.items[frame].seconds);
        }
    }
    return true;
}

typedef struct definition {
    zm_sheet *sheet;
    const char *name;
    zm_origin origin;
    zm_report *report;
    zm_sheet_animation made;
    double seconds; // A frame. 0 keeps each one's own.
} definition;

static bool add_range(definition *d, long from, long to) {
    int32_t count = d->sheet->frames.count;
    if (from >= count || to >= count)
        return ZM_FAIL(d->report, d->origin,
                       "the animation \"%s\" has the frame %ld, but \"%s\" has only 0 to %d",
                       d->name, from >= count ? from : to, d->sheet->path, count - 1);
    for (long frame = from;; frame += from < to ? 1 : -1) {
        zm_sheet_add_step(d->sheet, &d->made, (int32_t)frame,
                          d->sheet->frames.items[frame].seconds);
        if (frame == to)
            return true;
    }
}

static bool add_regions(definition *d, const char *word, const long *numbers) {
    const zm_image *image = d->sheet->image;
    zm_box region = {(int32_t)numbers[2], (int32_t)numbers[3], (int32_t)numbers[0],
                     (int32_t)numbers[1]};
    if (!image || zm_box_is_empty(region) ||
        region.x + (int64_t)region.w * numbers[4] > image->width ||
        region.y + region.h > image->height)
        return ZM_FAIL(d->report, d->origin,
                       "the animation \"%s\" has the region %s, which is outside \"%s\"", d->name,
                       word, d->sheet->path);
    for (long i = 0; i < numbers[4]; i++, region.x += region.w)
        if (ZM_APPEND(&d->sheet->arena, d->sheet->frames,
                      (zm_sheet_frame){region, {0, 0}, {region.w, region.h}, 0.1}))
            zm_sheet_add_step(d->sheet, &d->made, d->sheet->frames.count - 1, 0.1);
    return true;
}

static bool add_other(definition *d, const char *name) {
    const zm_sheet_animation *other = zm_sheet_named(d->sheet, name);
    zm_nearest nearest = zm_nearest_to(name);
    ZM_EACH (const zm_sheet_animation, animation, d->sheet->animations)
        if (*animation->spelling)
            zm_nearest_offer(&nearest, animation->spelling);
    if (!other)
        return ZM_FAIL(d->report, d->origin, "unknown animation \"%s\" in \"%s\"; %s \"%s\"", name,
                       d->sheet->path, nearest.best ? "the nearest is" : "give frames, as in",
                       nearest.best ? nearest.best : "0-3");
    d->made.loops &= other->loops;
    ZM_EACH (const zm_sheet_step, step, other->steps)
        zm_sheet_add_step(d->sheet, &d->made, step->frame,
                          step->end - (step > other->steps.items ? step[-1].end : 0));
    return true;
}

// Reads numbers with the given letters between them, and says how many. 0 if anything else is
// there.
static int read_numbers(const char *word, const char *separators, long *numbers) {
    for (int count = 0; *word >= '0' && *word <= '9'; word++) {
        char *end;
        numbers[count++] = strtol(word, &end, 10);
        if (numbers[count - 1] > ZM_MAX_IMAGE_PIXELS || (*end && *end != *separators++))
            return 0;
        if (!*end)
            return count;
        word = end;
    }
    return 0;
}

static bool read_word(definition *d, const char *word) {
    long numbers[5] = {[4] = 1};
    double rate = 0;
    int count = read_numbers(word, "-", numbers);
    if (count > 0)
        return add_range(d, numbers[0], numbers[count - 1]);
    if (read_numbers(word, "x++*", numbers) >= 4)
        return add_regions(d, word, numbers);
    if (strncasecmp(word, "fps=", 4) == 0) {
        d->seconds = zm_parse_number(word + 4, &rate) && rate > 0 ? 1 / rate : 0;
        return d->seconds > 0 ||
               ZM_FAIL(d->report, d->origin,
                       "the animation \"%s\" has %s, which must be a number above 0", d->name,
                       word);
    }
    if (!zm_name_equal(word, "once") && !zm_name_equal(word, "loop"))
        return add_other(d, word);
    d->made.loops = zm_name_equal(word, "loop");
    return true;
}

bool zm_sheet_define(zm_sheet *sheet, const char *name, const char *text, zm_origin origin,
                     zm_report *report) {
    definition d = {sheet, name, origin, report, {.loops = true}};
    // A tag's name may have spaces, or be a number.
    bool is_tag = *text && zm_sheet_named(sheet, text);
    char *words = zm_arena_string(&sheet->arena, is_tag ? "" : text);
    char *rest;
    bool ok = !is_tag || add_other(&d, text);
    for (const char *word = words ? strtok_r(words, " ,\t", &rest) : NULL; ok && word;
         word = strtok_r(NULL, " ,\t", &rest))
        ok = read_word(&d, word);
    if (ok && d.made.steps.count == 0 && !sheet->arena.failed)
        return ZM_FAIL(report, origin,
                       "the animation \"%s\" has no frames; give some, as in \"0-3\"", name);
    zm_sheet_animation *animation = ok ? zm_sheet_begin(sheet, name, d.made.loops) : NULL;
    for (int32_t i = 0; animation && i < d.made.steps.count; i++)
        d.made.steps.items[i].end = d.seconds > 0 ? d.seconds * (i + 1) : d.made.steps.items[i].end;
    if (animation)
        animation->steps = d.made.steps;
    return ok && (!sheet->arena.failed || zm_fail_memory(report));
}
