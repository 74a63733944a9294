// The loop that plays a game in real time.
#include "zenmai/window.h"

#include <string.h>

#include "base/fail.h"
#include "platform/devices.h"
#include "platform/display.h"
#include "platform/speaker.h"
#include "platform/tool_keys.h"
#include "zenmai/player.h"

typedef struct session {
    zm_game *game;
    const zm_play_def *def;
    zm_display display;
    zm_devices devices;
    zm_speaker speaker;
    zm_clock clock;
    double pointed_at;
    zm_point grip;
    bool quit, is_exposed;
} session;

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void handle_events(session *s) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        SDL_Scancode key = pressed ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
        s->quit |=
            event.type == SDL_QUIT || (key == SDL_SCANCODE_ESCAPE && zm_game_failed(s->game, NULL));
        s->is_exposed |= event.type == SDL_WINDOWEVENT;
        s->pointed_at = event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN
                            ? now()
                            : s->pointed_at;
        if (key == SDL_SCANCODE_F11 ||
            (key == SDL_SCANCODE_RETURN && (event.key.keysym.mod & KMOD_ALT))) {
            zm_preferences preferences = *zm_game_preferences(s->game);
            preferences.full_screen = !preferences.full_screen;
            zm_game_set_preferences(s->game, &preferences);
        } else if (!s->def->tools ||
                   !zm_tool_keys_handle(s->def->tools, &s->display, &s->grip, &event)) {
            zm_devices_handle(&s->devices, s->game, &event);
        }
    }
    SDL_ShowCursor(!s->display.is_full_screen || now() - s->pointed_at < 2);
}

// Only while it matters, which keeps it out of most recordings.
static void add_pointer(session *s, zm_input *input) {
    const zm_world *world = zm_game_world(s->game);
    const zm_player *player = zm_player_from(world, zm_world_player(world, 0));
    bool matters = zm_game_is_in_menu(s->game) ? s->devices.has_pointed
                                               : player && player->aim == ZM_AIM_MOUSE;
    s->devices.has_pointed = false;
    if (!(input->buttons & ZM_BUTTON_CLICK) && !matters)
        return;
    zm_point pointer = zm_display_pointer(&s->display, s->game);
    input->pointer_x = (int16_t)pointer.x;
    input->pointer_y = (int16_t)pointer.y;
}

static bool tick(session *s) {
    const zm_play_def *def = s->def;
    if (def->tools && zm_tool_keys_rewind()) {
        zm_tools_rewind(def->tools, 1);
        return true;
    }
    int64_t next = zm_game_tick(s->game) + 1;
    zm_input input = zm_devices_take(&s->devices, s->game);
    add_pointer(s, &input);
    if (def->inputs && next <= zm_replay_length(def->inputs))
        input = zm_replay_input(def->inputs, next);
    if (!def->tools)
        zm_game_step(s->game, &input, 1);
    else if (!zm_tools_step(def->tools, input))
        return true;
    zm_speaker_play(&s->speaker, s->game);
    if (def->print)
        def->print(zm_game_take_output(s->game));
    s->quit |= next == def->last_tick || zm_game_has_quit(s->game);
    return !def->recording || zm_replay_append(def->recording, input, 1) || SDL_OutOfMemory() == 0;
}

// Where presenting does not wait for the display, as when the window is hidden, this does.
static void wait_for_display(double frame_start, int refresh_rate) {
    double period = 1.0 / (refresh_rate > 0 ? refresh_rate : ZM_TICK_RATE);
    double spent = now() - frame_start;
    if (spent < period * 0.75)
        SDL_Delay((Uint32)((period - spent) * 1000));
}

static double pace_of(const session *s) {
    // The assist slows the stage alone.
    double pace = zm_game_is_in_menu(s->game) ? 1 : zm_game_preferences(s->game)->speed / 100.0;
    return s->def->tools && !zm_tool_keys_rewind() ? pace * zm_tools_pace(s->def->tools) : pace;
}

static void follow_files(session *s) {
    zm_report problems = {0};
    bool is_reloaded = s->def->tools && zm_tools_reload(s->def->tools, &problems);
    if (problems.count > 0 && s->def->tell)
        s->def->tell(&problems);
    zm_report_clear(&problems);
    if (!is_reloaded)
        return;
    zm_speaker_stop(&s->speaker);
    s->game = zm_tools_game(s->def->tools);
}

static bool run(session *s) {
    for (double last = now(); !s->quit;) {
        handle_events(s);
        follow_files(s);
        zm_tools *tools = s->def->tools;
        double start = now();
        int refresh_rate = zm_display_refresh_rate(&s->display);
        double pace = pace_of(s);
        for (int ticks =
                 pace > 0 ? zm_clock_advance(&s->clock, (start - last) * pace, refresh_rate / pace)
                          : 0;
             ticks > 0 && !s->quit; ticks--)
            if (!tick(s))
                return false;
        last = start;
        bool is_still =
            zm_game_is_still(s->game) && !s->is_exposed && !(tools && zm_tools_are_shown(tools));
        s->is_exposed = false;
        if (is_still)
            SDL_Delay(2 * 1000 / ZM_TICK_RATE);
        else if (!zm_display_show(&s->display, s->game, zm_clock_alpha(&s->clock)))
            return false;
        else if (tools)
            zm_tools_note_frame(
                tools, (double)s->display.drawn_at / (double)SDL_GetPerformanceFrequency() - start);
        wait_for_display(start, refresh_rate);
    }
    return true;
}

static bool start_video(void) {
    // No text is typed, and X11 takes long to read its table of compose sequences.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", false);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    // Unasked, SDL falls back on a driver whose window nobody can see.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return !unseen || SDL_getenv("SDL_VIDEODRIVER") || SDL_SetError("there is no display") == 0;
}

bool zm_window_play(zm_game *game, const zm_play_def *def, zm_report *report) {
    session s = {.game = game, .def = def, .display.tools = def->tools};
    // The first frame does not wait for devices that can be slow to open.
    bool ok =
        start_video() && zm_display_open(&s.display, game) && zm_display_show(&s.display, game, 1);
    if (ok) {
        zm_devices_name_keys(game);
        zm_speaker_open(&s.speaker);
    }
    if (ok && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        zm_report_add(report, ZM_WARNING, zm_in_file(NULL), "gamepads cannot be used: %s",
                      SDL_GetError());
    ok = (ok && run(&s)) ||
         ZM_FAIL(report, zm_in_file(NULL), "cannot show a window: %s", SDL_GetError());
    zm_game_take_warnings(s.game, report);
    zm_speaker_close(&s.speaker);
    zm_devices_close(&s.devices);
    zm_display_close(&s.display);
    SDL_Quit();
    return !zm_game_failed(s.game, report) && ok;
}
