// What the engine does about memory. The linker sends its allocations through this file.
#include "support/ldtk.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

// Counts allocations down, and fails the one that reaches zero.
static long countdown = -1;

void *__wrap_malloc(size_t size) {
    return --countdown ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return --countdown ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    return --countdown ? __real_realloc(block, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

TEST(stepping_allocates_nothing) {
    zm_game *game = present(zm_game_load(&(zm_game_def){ZENMAI_SOURCE "/games/platformer"}, NULL));
    zm_replay *run = present(zm_replay_load(ZENMAI_SOURCE "/games/platformer/run.inputs", NULL));
    int64_t played = 0;
    for (int64_t t = 1; t <= zm_replay_length(run); t++) {
        long before = countdown;
        bool was_in_play = strcmp(zm_game_scene(game), "stage") == 0;
        zm_input input = zm_replay_input(run, t);
        zm_game_step(game, &input, 1);
        // A change of scene may make a new world.
        if (was_in_play && strcmp(zm_game_scene(game), "stage") == 0) {
            assert_int_equal(countdown, before);
            played++;
        }
    }
    assert_between(played, 5000, 50000);
    zm_replay_destroy(run);
    zm_game_destroy(game);
}

static void fail_each_allocation(const char *target) {
    long failing = 0;
    do {
        zm_report report = {0};
        countdown = ++failing;
        zm_game *game = zm_game_load(&(zm_game_def){target, .pictures = true}, &report);
        bool reached = countdown <= 0;
        countdown = -1;
        if (reached && (game || report.totals[ZM_ERROR] == 0))
            fail_msg("allocation %ld failed unnoticed", failing);
        failing = reached ? failing : -failing;
        zm_game_destroy(game);
        zm_report_clear(&report);
    } while (failing > 0);
    assert_between(-failing, 20, 1000);
}

TEST(each_failed_allocation_in_loading_is_an_error) {
    fail_each_allocation(ZENMAI_SOURCE "/games/starter");
    const char *layer =
        floor_of("########################", "'autoLayerTiles':[{'px':[0,3],'src':[1,1]}],");
    write_project(world_of("Free", text("%s,%s", level_of("A", (zm_point){0, 0}, "", layer),
                                        level_of("B", (zm_point){384, 0}, "", layer))));
    fail_each_allocation("world.ldtk");
}

int main(void) {
    RUN_TESTS(CASE(stepping_allocates_nothing),
              CASE(each_failed_allocation_in_loading_is_an_error));
}
