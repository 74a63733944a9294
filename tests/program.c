// The command line.
#include <stb/stb_image.h>

#include "support/scene.h"

#define STARTER "'" ZENMAI_SOURCE "/games/starter'"

TEST(wrong_usage_exits_with_2) {
    static const char *const lines[] = {"",
                                        "paly",
                                        "run",
                                        "run a b",
                                        "run a --tics 3",
                                        "run a --ticks -1",
                                        "run a --ticks",
                                        "run a --set hp=3",
                                        "render a",
                                        "new",
                                        "new a --from b",
                                        "run a --trace - --gif -"};
    for (int i = 0; i < ZM_COUNT(lines); i++) {
        outcome result = shell("zenmai %s", lines[i]);
        assert_int_equal(result.status, 2);
        assert_string_equal(result.out, "");
        assert_contains(result.err, "zenmai");
    }
    assert_contains(shell("zenmai --help").out, "render");
    assert_contains(shell("zenmai run --help").out, "--check-rollback");
}

static void write_corridor(const char *objects) {
    scene s = open_scene((scene_def){".......\n......G\n#######\n", {8, 32}, .objects = objects});
    close_scene(&s);
}

TEST(a_trace_has_a_line_for_each_tick) {
    write_corridor("<object type='coin' name='a \"b\"' x='50' y='1' width='8' height='6'/>");
    outcome run =
        shell("zenmai run scene.tmx --ticks 2 --trace - | sed 's/\"[0-9a-f]\\{16\\}\"/H/; 1d'");
    assert_string_equal(run.out,
                        "{\"tick\":2,\"hash\":H,\"scene\":\"stage\",\"events\":[],\"bullets\":0,"
                        "\"camera\":{\"x\":0,\"y\":0},"
                        "\"player\":{\"x\":2,\"y\":18,\"w\":12,\"h\":14,\"vx\":0,\"vy\":0,"
                        "\"grounded\":true,\"state\":\"idle\",\"hp\":3},"
                        "\"named\":{\"a \\\"b\\\"\":{\"x\":50,\"y\":1,\"w\":8,\"h\":6}}}\n");
}

TEST(a_run_ends_with_its_ticks_its_inputs_or_its_goal) {
    write_corridor("");
    assert_string_equal(shell("echo 7 | zenmai run scene.tmx --inputs - --trace - | wc -l").out,
                        "7\n");
    assert_string_equal(
        shell("echo 7 | zenmai run scene.tmx --inputs - --ticks 9 --trace - | wc -l").out, "9\n");
    assert_contains(
        shell("echo 999 right | zenmai run scene.tmx --inputs - --trace - | tail -n 1").out,
        "\"events\":[\"goal\"]");
}

TEST(a_gif_has_every_other_tick) {
    assert_int_equal(shell("echo 20 right | zenmai run " STARTER
                           " --stage first --inputs - --gif run.gif --screenshot last.png")
                         .status,
                     0);
    static unsigned char bytes[1 << 20];
    FILE *file = present(fopen("run.gif", "rb"));
    int size = (int)fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    int *delays;
    int width;
    int height;
    int frames;
    int channels;
    stbi_uc *pixels = present(
        stbi_load_gif_from_memory(bytes, size, &delays, &width, &height, &frames, &channels, 4));
    assert_int_equal(frames, 11);
    zm_image *last = present(zm_image_load("last.png", NULL));
    int unlike = 0;
    for (int i = 0; i < width * height; i++)
        unlike += pixels[(10 * width * height + i) * 4 + 1] != (last->pixels[i] >> 8 & 255);
    assert_between(unlike, 0, 100);
    zm_image_destroy(last);
    stbi_image_free(pixels);
    stbi_image_free(delays);
}

TEST(a_failed_write_is_an_error) {
    static const char *const options[] = {"--trace", "--screenshot", "--gif"};
    for (int i = 0; i < 6; i++) {
        outcome run = shell("zenmai run " STARTER " --ticks 5 %s %s", options[i % 3],
                            i < 3 ? "/dev/full" : "no/folder");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "cannot write");
    }
}

TEST(an_output_never_replaces_an_input) {
    write_corridor("");
    outcome kept =
        shell("echo 5 >in; cp scene.tmx copy; zenmai render scene.tmx -o ./scene.tmx; zenmai run "
              "scene.tmx --inputs in --trace in; cmp scene.tmx copy && cat in");
    assert_string_equal(kept.out, "5\n");
    assert_contains(kept.err, "--trace would overwrite");
}

TEST(unlisted_stages_go_in_order_of_number) {
    write_corridor("");
    outcome run = shell("mkdir g; : >g/game.ini; for n in 10 9 11; do sed s/solid/$n/ scene.tmx "
                        ">g/s$n.tmx; done; zenmai check g 2>&1 | cut -d: -f1 | uniq");
    assert_string_equal(run.out, "g/s9.tmx\ng/s10.tmx\ng/s11.tmx\n");
}

TEST(a_new_game_is_sound_and_overwrites_nothing) {
    outcome made = shell("zenmai new 'my ゲーム' 2>/dev/null && zenmai check 'my ゲーム' && zenmai "
                         "new p --from platformer 2>/dev/null && zenmai check p");
    assert_int_equal(made.status, 0);
    assert_string_equal(made.err, "");
    outcome again =
        shell("mkdir old && echo mine >old/level.tmx; zenmai new old; echo $? old/*; cat old/*");
    assert_string_equal(again.out, "1 old/level.tmx\nmine\n");
}

TEST(stages_follow_each_other_and_can_be_chosen) {
    write_corridor("");
    write_file("game.ini",
               "[stages]\none = scene.tmx\ntwo = " ZENMAI_SOURCE "/games/starter/level.tmx\n");
    outcome run = shell("echo 400 right | zenmai run . --stage one --inputs - --check-rollback "
                        "--trace - | cut -d, -f3 | uniq");
    assert_string_equal(
        run.out,
        "\"scene\":\"stage\"\n\"scene\":\"clear\"\n\"scene\":\"intro\"\n\"scene\":\"stage\"\n");
    assert_int_equal(shell("zenmai render . --stage two -o a.png && zenmai render " STARTER
                           " -o b.png && cmp a.png b.png")
                         .status,
                     0);
    assert_contains(shell("zenmai run . --stage twi").err, "the nearest is \"two\"");
}

TEST(the_samples_recorded_runs_reach_their_credits) {
    static const char *const games[] = {"platformer", "shooter", "puzzle"};
    for (int i = 0; i < ZM_COUNT(games); i++) {
        outcome run = shell("cd '" ZENMAI_SOURCE
                            "/games/%s' && zenmai check . && zenmai run . --inputs run.inputs "
                            "--check-rollback --trace - | grep -c '\"credits\"'",
                            games[i]);
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
    }
}

int main(void) {
    RUN_TESTS(CASE(wrong_usage_exits_with_2), CASE(a_trace_has_a_line_for_each_tick),
              CASE(a_run_ends_with_its_ticks_its_inputs_or_its_goal),
              CASE(a_gif_has_every_other_tick), CASE(a_failed_write_is_an_error),
              CASE(an_output_never_replaces_an_input), CASE(unlisted_stages_go_in_order_of_number),
              CASE(a_new_game_is_sound_and_overwrites_nothing),
              CASE(stages_follow_each_other_and_can_be_chosen),
              CASE(the_samples_recorded_runs_reach_their_credits));
}
