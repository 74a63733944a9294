#include "platform/display.h"

#include <math.h>
#include <string.h>

#include "base/path.h"
#include "zenmai/bullet.h"

// Past this many pixels the frame is rendered smaller and enlarged, to keep up with fast displays.
enum { MOST_FRAME_PIXELS = 1920 * 1200 };

static zm_view_settings view_of(const zm_game *game) {
    zm_view_settings view = zm_stage_config(zm_world_stage(zm_game_world(game)))->view;
    view.width = zm_game_size(game).x;
    view.height = zm_game_size(game).y;
    return view;
}

// The frame is rendered at the window's own scale, not enlarged afterwards, so that the camera and
// each parallax layer can move by less than one of the map's pixels.
zm_fit zm_display_fit(const zm_view_settings *view, zm_point window) {
    double room = fmin((double)window.x / view->width, (double)window.y / view->height);
    double zoom = room >= 1 && view->scaling == ZM_SCALING_WHOLE ? floor(room) : room;
    zm_point size = {zm_max(1, zm_round(view->width * zoom)),
                     zm_max(1, zm_round(view->height * zoom))};
    zm_fit fit = {{(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y}, 1};
    if (zoom < 1) {
        fit.scale = (float)(1 / floor(1 / fmax(zoom, 0.001)));
        return fit;
    }
    int32_t most = zm_max(1, (int32_t)sqrt((double)MOST_FRAME_PIXELS / view->width / view->height));
    int32_t scale = zm_min(most, (int32_t)ceil(zoom));
    // A divisor of the zoom keeps every pixel the same size.
    while (scale > 1 && zoom == floor(zoom) && (int32_t)zoom % scale != 0)
        scale--;
    fit.scale = (float)scale;
    return fit;
}

// Never larger than the desktop, so that no setting can put the menu out of reach.
static zm_box window_for(const zm_game *game) {
    SDL_Rect desktop = {0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    zm_view_settings view = view_of(game);
    int32_t scale = zm_game_preferences(game)->window_scale;
    zm_point room = scale > 0 ? (zm_point){zm_min(desktop.w, view.width * scale),
                                           zm_min(desktop.h, view.height * scale)}
                              : (zm_point){desktop.w * 9 / 10, desktop.h * 9 / 10};
    return zm_display_fit(&view, room).place;
}

// With no graphics card, OpenGL is emulated, which starts and runs far slower than a plain copy.
static bool has_no_graphics_card(void) {
    return strcmp(SDL_GetPlatform(), "Linux") == 0 && !zm_path_exists("/dev/dri") &&
           !zm_path_exists("/dev/nvidiactl") && !zm_path_exists("/dev/dxg") &&
           strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

bool zm_display_open(zm_display *display, const zm_game *game) {
    if (has_no_graphics_card()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    zm_box size = window_for(game);
    display->window_scale = zm_game_preferences(game)->window_scale;
    display->window =
        SDL_CreateWindow(zm_game_title(game), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         size.w, size.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window)
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    // Otherwise a Japanese input method would swallow the keys.
    SDL_StopTextInput();
    return display->renderer != NULL;
}

static void follow_preferences(zm_display *display, const zm_game *game) {
    const zm_preferences *preferences = zm_game_preferences(game);
    if (display->is_full_screen != preferences->full_screen)
        SDL_SetWindowFullscreen(display->window,
                                preferences->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->is_full_screen = preferences->full_screen;
    if (display->window_scale != preferences->window_scale && !display->is_full_screen) {
        SDL_SetWindowSize(display->window, window_for(game).w, window_for(game).h);
        SDL_SetWindowPosition(display->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
        display->window_scale = preferences->window_scale;
    }
}

static bool size_frame(zm_display *display, int32_t width, int32_t height) {
    if (display->frame && display->frame->width == width && display->frame->height == height)
        return true;
    zm_image_destroy(display->frame);
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->frame = zm_image_create(width, height);
    display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!display->frame)
        SDL_OutOfMemory();
    return display->frame && display->texture;
}

// A crowd of bullets is drawn at a smaller scale, and enlarged. It grows back only with room to
// spare.
static float affordable(zm_display *display, const zm_game *game, float scale) {
    enum { MOST_BULLET_AREA = 300000 }; // Their count times the square of the scale.
    float load = (float)zm_bullets_count(zm_game_world(game)) * scale * scale;
    display->is_crowded = load > (display->is_crowded ? MOST_BULLET_AREA / 2.0f : MOST_BULLET_AREA);
    return display->is_crowded ? fminf(scale, 1) : scale;
}

bool zm_display_show(zm_display *display, zm_game *game, float alpha) {
    follow_preferences(display, game);
    const zm_view_settings settings = view_of(game);
    const zm_view_settings *view = &settings;
    zm_point window;
    if (SDL_GetRendererOutputSize(display->renderer, &window.x, &window.y) != 0)
        return false;
    zm_fit fit = zm_display_fit(view, window);
    fit.scale = affordable(display, game, fit.scale);
    if (!size_frame(display, zm_max(1, zm_round(view->width * (double)fit.scale)),
                    zm_max(1, zm_round(view->height * (double)fit.scale))))
        return false;

    zm_draw_list_clear(&display->list);
    if (display->tools)
        zm_tools_draw(display->tools, &display->list, alpha, fit.scale);
    else
        zm_game_draw(game, &display->list, alpha, fit.scale);
    zm_draw_list_render(&display->list, display->frame, fit.scale);
    display->drawn_at = SDL_GetPerformanceCounter();
    bool whole = fit.place.w % display->frame->width == 0;
    SDL_SetTextureScaleMode(display->texture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_UpdateTexture(display->texture, NULL, display->frame->pixels,
                      display->frame->width * (int)sizeof(zm_color));
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, display->texture, NULL,
                   &(SDL_Rect){fit.place.x, fit.place.y, fit.place.w, fit.place.h});
    SDL_RenderPresent(display->renderer);
    return true;
}

zm_point zm_display_pointer(const zm_display *display, const zm_game *game) {
    zm_point mouse;
    zm_point points;
    zm_point pixels = {1, 1};
    SDL_GetMouseState(&mouse.x, &mouse.y);
    SDL_GetWindowSize(display->window, &points.x, &points.y);
    SDL_GetRendererOutputSize(display->renderer, &pixels.x, &pixels.y);
    const zm_view_settings settings = view_of(game);
    const zm_view_settings *view = &settings;
    zm_box place = zm_display_fit(view, pixels).place;
    // On a dense display, a window has more pixels than the mouse has points.
    return (zm_point){
        zm_divide_down((mouse.x * pixels.x / zm_max(1, points.x) - place.x) * view->width, place.w),
        zm_divide_down((mouse.y * pixels.y / zm_max(1, points.y) - place.y) * view->height,
                       place.h)};
}

int zm_display_refresh_rate(const zm_display *display) {
    SDL_DisplayMode mode;
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0
               ? mode.refresh_rate
               : 0;
}

void zm_display_close(zm_display *display) {
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    zm_image_destroy(display->frame);
    zm_draw_list_free(&display->list);
}
