#include "level/classes.h"

#include <string.h>

#include "base/intern.h"

void zm_class_name_add(zm_arena *arena, zm_class_names *names, const char *spelling,
                       int32_t number) {
    (void)ZM_APPEND(arena, *names, (zm_class_name){zm_name_fold(spelling), spelling, number});
}

int32_t zm_class_named(zm_class_names names, const char *spelling) {
    if (!*spelling)
        return ZM_CLASS_UNKNOWN;
    zm_name wanted = zm_name_fold(spelling);
    const zm_class_name *found = NULL;
    bool exact = false;
    ZM_EACH (const zm_class_name, known, names) {
        if (!zm_name_same_noun(&known->name, &wanted))
            continue;
        // A game may give "platform" and "platforms" different meanings.
        bool is_exact = strcmp(known->name.text, wanted.text) == 0;
        if (is_exact || !exact)
            found = known;
        exact |= is_exact;
    }
    return found ? found->number : ZM_CLASS_UNKNOWN;
}

zm_nearest zm_class_nearest(zm_class_names names, const char *spelling) {
    zm_nearest nearest = zm_nearest_to(spelling);
    ZM_EACH (const zm_class_name, known, names)
        if (known->number >= 0)
            zm_nearest_offer(&nearest, known->spelling);
    return nearest;
}

typedef struct classifier {
    zm_class_names names;
    zm_report *report;
    zm_arena scratch;
    zm_intern seen; // Each spelling is looked up, and warned of, once.
} classifier;

typedef struct sighting {
    uint64_t hash;
    int32_t number;
} sighting;

static void warn(const classifier *c, const char *spelling, bool is_class, zm_origin origin) {
    zm_nearest nearest = zm_class_nearest(c->names, spelling);
    // Names are free text, and a short one such as "Walk" is no attempt at "wall".
    bool slip = nearest.distance == 1 && strlen(nearest.wanted.text) >= 5;
    bool is_near = nearest.best && nearest.distance * 2 < (int)strlen(nearest.wanted.text) + 2;
    if (is_class && !is_near)
        zm_report_add(c->report, ZM_WARNING, origin,
                      "unknown class \"%s\". The setting alias.%s gives it a class, or none",
                      spelling, spelling);
    else if (is_class || slip)
        zm_report_add(
            c->report, ZM_WARNING, origin,
            "%s \"%s\"%s; the nearest is \"%s\". The setting alias.%s gives it a class, or none",
            is_class ? "unknown class" : "the name", spelling, is_class ? "" : " is not a class",
            nearest.best, spelling);
}

// Passes on a class that was found earlier in the order of precedence.
static int32_t look_up(classifier *c, int32_t found, const char *spelling, bool is_class,
                       zm_origin origin) {
    if (found != ZM_CLASS_UNKNOWN || !*spelling)
        return found;
    int32_t known = c->seen.count;
    uint64_t hash = zm_hash(spelling, strlen(spelling), is_class);
    int32_t index = zm_intern_add(&c->seen, &c->scratch, &hash);
    if (index < 0)
        return ZM_CLASS_UNKNOWN;
    sighting *seen = zm_intern_record(&c->seen, index);
    if (index == known) {
        seen->number = zm_class_named(c->names, spelling);
        if (seen->number == ZM_CLASS_UNKNOWN && (is_class || !strpbrk(spelling, "0123456789")))
            warn(c, spelling, is_class, origin);
    }
    return seen->number;
}

static int32_t class_of_tile(classifier *c, const zm_map_tile *tile, int32_t found) {
    // A name of the user's own, such as "dirt" in the group "walls", needs no warning.
    if (found == ZM_CLASS_UNKNOWN && tile->tags.count > 0)
        found = zm_class_named(c->names, tile->class_name);
    ZM_EACH (const char *, tag, tile->tags)
        found = look_up(c, found, *tag, false, tile->origin);
    return look_up(c, found, tile->class_name, true, tile->origin);
}

static void classify_objects(classifier *c, zm_classes *classes, const zm_level *level,
                             int32_t index) {
    const zm_map_layer *layer = &level->layers.items[index];
    for (int32_t i = 0; i < layer->objects.count; i++) {
        const zm_map_object *object = &layer->objects.items[i];
        const zm_map_tile *tile =
            object->cell ? &level->tiles.items[zm_cell_tile(object->cell)] : NULL;
        int32_t found = look_up(c, ZM_CLASS_UNKNOWN, object->class_name, true, object->origin);
        found = tile ? class_of_tile(c, tile, found) : found;
        // A label on a collision layer, or one that happens to be named "goal", is just a label.
        if (!object->text) {
            // An LDtk entity's name is a field like any other.
            found = object->key ? found : look_up(c, found, object->name, false, object->origin);
            found = found == ZM_CLASS_UNKNOWN ? classes->of_layers[index] : found;
        }
        bool has_shapes = tile && tile->shapes.count > 0;
        classes->of_objects[index][i] =
            found == ZM_CLASS_UNKNOWN && has_shapes ? classes->solid : found;
    }
}

static void classify_tiles(classifier *c, zm_classes *classes, const zm_level *level) {
    bool *painted = ZM_NEW(&c->scratch, bool, level->tiles.count + 1);
    ZM_EACH (const zm_map_layer, layer, level->layers)
        ZM_EACH (const zm_map_run, run, layer->runs)
            for (int32_t i = 0; painted && i < run->count; i++)
                painted[run->cells[i] & ZM_CELL_TILE_MASK] = true;
    for (int32_t i = 0; painted && i < level->tiles.count; i++)
        classes->of_tiles[i] = painted[i + 1]
                                   ? class_of_tile(c, &level->tiles.items[i], ZM_CLASS_UNKNOWN)
                                   : ZM_CLASS_UNKNOWN;
}

bool zm_classify(zm_arena *arena, zm_classes *classes, const zm_level *level, zm_report *report) {
    classifier c = {classes->names,
                    report,
                    {0},
                    {.key_size = sizeof(uint64_t), .record_size = sizeof(sighting)}};
    classes->of_tiles = ZM_NEW(arena, int32_t, level->tiles.count);
    classes->of_layers = ZM_NEW(arena, int32_t, level->layers.count);
    classes->of_objects = ZM_NEW(arena, int32_t *, level->layers.count);
    if (!arena->failed)
        classify_tiles(&c, classes, level);
    for (int32_t i = 0; i < level->layers.count && !arena->failed; i++) {
        const zm_map_layer *layer = &level->layers.items[i];
        int32_t found = look_up(&c, ZM_CLASS_UNKNOWN, layer->class_name, true, layer->origin);
        found = look_up(&c, found, layer->name, false, layer->origin);
        bool inherits = found == ZM_CLASS_UNKNOWN && layer->parent >= 0;
        classes->of_layers[i] = inherits ? classes->of_layers[layer->parent] : found;
        classes->of_objects[i] = ZM_NEW(arena, int32_t, layer->objects.count);
        if (classes->of_objects[i])
            classify_objects(&c, classes, level, i);
    }
    arena->failed |= c.scratch.failed;
    zm_arena_free(&c.scratch);
    return !arena->failed;
}

int zm_thing_properties(const zm_level *level, zm_thing thing,
                        zm_properties lists[ZM_MAX_NESTING + 4]) {
    int count = 0;
    for (int32_t at = thing.layer; at >= 0; at = level->layers.items[at].parent)
        count++;
    int slot = count;
    for (int32_t at = thing.layer; at >= 0; at = level->layers.items[at].parent)
        lists[--slot] = level->layers.items[at].properties;
    if (thing.tile)
        lists[count++] = thing.tile->properties;
    if (thing.shape)
        lists[count++] = thing.shape->properties;
    if (thing.object)
        lists[count++] = thing.object->properties;
    return count;
}
