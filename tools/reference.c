// Prints docs/reference.md from the field tables.
#include <stdio.h>

#include "base/field.h"
#include "sim/stage.h"
#include "zenmai/cutscene.h"
#include "zenmai/kit.h"
#include "zenmai/pattern.h"
#include "zenmai/state.h"

static void print_default(const zm_field *field) {
    if (field->type >= ZM_FIELD_TEXT)
        return;
    printf("`%s`", zm_field_spell(field, field->initial).text);
}

static void print_range(const zm_field *field) {
    static const char *const units[] = {"", " px", " px/s", " px/s²", " s", "°"};
    if (field->type != ZM_FIELD_INT && field->type != ZM_FIELD_FLOAT)
        fputs(field->choices ? field->choices : zm_field_expectation(field).text, stdout);
    else
        printf("%.10g to %.10g%s%s", field->min, field->max, units[field->unit],
               field->type == ZM_FIELD_INT ? ", whole" : "");
}

static void print_table(zm_fields fields) {
    if (fields.count > 0)
        puts("\n| Key | Default | Takes | Meaning |\n|---|---|---|---|");
    for (const zm_field *field = fields.items; field && field < fields.items + fields.count;
         field++) {
        printf("| `%s` | ", field->name);
        print_default(field);
        fputs(" | ", stdout);
        print_range(field);
        printf(" | %s |\n", field->help);
    }
}

static void print_base(zm_arena *arena, const zm_type *type) {
    const zm_type *whole = zm_type_resolve(arena, type);
    printf(" It has the keys of [%s](#%s)", type->base->name, type->base->name);
    for (int i = 0; whole && i < type->default_count; i++) {
        const zm_field *field = zm_fields_find(whole->fields, type->defaults[i].name);
        printf("%s`%s = %s`", i ? ", " : ", with ", field->name,
               zm_field_spell(field, field->initial).text);
    }
    putchar('.');
}

static void print_type(const zm_type *type) {
    static const char *const placements[] = {[ZM_PLACE_BODY] = "A body",
                                             [ZM_PLACE_AREA] = "An area",
                                             [ZM_PLACE_SOLID] = "An area",
                                             [ZM_PLACE_TERRAIN] = "Terrain"};
    printf("\n### %s\n\n%s. %s", type->name,
           type->internal ? "Not placed in maps"
                          : placements[(type->base ? type->base : type)->placement],
           type->help);
    zm_arena arena = {0};
    if (type->base)
        print_base(&arena, type);
    zm_arena_free(&arena);
    putchar('\n');
    for (int i = 0; i < type->state_count; i++)
        printf("%s`%s`%s", i ? "" : "\nStates: ", type->states[i].name,
               i + 1 < type->state_count ? ", " : ".\n");
    const zm_sprite *art = &type->sprite;
    for (int i = 0; i < art->animation_count; i++)
        printf("%s`%s`%s", i ? "" : "\nAnimations: ", art->animations[i].name,
               i + 1 < art->animation_count ? ", " : ".\n");
    print_table(type->fields);
}

int main(void) {
    puts(
        "<!-- Written by tools/reference.c from the field tables. `make reference` updates it. "
        "-->\n"
        "# Reference\n\n"
        "Every setting and class. [Settings](settings.md) says where to write them, and\n"
        "[Maps](maps.md) how a thing gets its class. Defaults in px, px/s and px/s² are for 16 px\n"
        "tiles, and scale with `world.unit`.\n\n## Sections");
    for (int i = 0; zm_config_section(i); i++) {
        printf("\n### %s\n", zm_config_section(i)->name);
        print_table(zm_config_section(i)->fields);
    }
    puts("\n## Classes\n\nA class's keys are properties of its things in a map, and also a section "
         "of settings that\n"
         "gives their defaults. Every class has these too, and `animation.NAME`: see "
         "[Sprites](sprites.md).");
    print_table(zm_look_fields());
    for (int i = 0; i < zm_kit_types().count; i++) {
        if (zm_kit_types().items[i] == &zm_walker_type)
            print_type(&zm_enemy_type);
        if (zm_kit_types().items[i] == &zm_emitter_type)
            print_type(&zm_volley_type);
        print_type(zm_kit_types().items[i]);
    }
    puts("\n## A cutscene's step\n\nSee [The game around the stages](flow.md).");
    print_table(zm_cutscene_step_fields());
    return 0;
}
