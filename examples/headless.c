// Builds a level in code, plays it with no window, and rewinds it.
#include <stdio.h>

#include <zenmai/zenmai.h>

static bool play(zm_world *world) {
    zm_snapshot start = {0};
    if (!zm_world_snapshot(world, &start))
        return false;
    uint64_t hashes[2];
    for (int attempt = 0; attempt < 2; attempt++) {
        zm_world_restore(world, &start);
        while (!zm_world_is_cleared(world) && zm_world_tick(world) < 600)
            zm_world_step(world, &(zm_input){.buttons = ZM_BUTTON_RIGHT | ZM_BUTTON_JUMP}, 1);
        hashes[attempt] = zm_world_hash(world);
    }
    zm_snapshot_free(&start);
    printf("The run ended on tick %u.\n", zm_world_tick(world));
    return zm_world_is_cleared(world) && hashes[0] == hashes[1];
}

int main(void) {
    zm_grid grid = {
        .width = 10,
        .height = 3,
        .cell_size = 16,
        .cells = (const uint8_t *)".........."
                                  "P........G"
                                  "##..######",
        .classes = {['#'] = "solid", ['P'] = "player", ['G'] = "goal"},
    };
    zm_report report = {0};
    zm_level *level = zm_level_from_grid(&grid, &report);
    zm_stage_def def = {.types = zm_kit_types()};
    zm_stage *stage = level ? zm_stage_create(level, &def, &report) : NULL;
    zm_world *world = stage ? zm_world_create(stage, 0) : NULL;
    bool won = world && play(world);

    for (int i = 0; i < report.count; i++)
        fprintf(stderr, "%s\n", report.problems[i].message);
    zm_report_clear(&report);
    zm_world_destroy(world);
    zm_stage_destroy(stage);
    zm_level_destroy(level);
    return !won;
}
