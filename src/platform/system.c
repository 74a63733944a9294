// What the system says of its user.
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "zenmai/window.h"

zm_phrase zm_system_language(void) {
    zm_phrase code = {""};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    if (locales && locales->language)
        snprintf(code.text, sizeof code.text, "%s_%s", locales->language,
                 locales->country ? locales->country : "");
    SDL_free(locales);
    return code;
}

char *zm_system_save_root(void) {
    char *path = SDL_GetPrefPath(NULL, "zenmai");
    char *copy = path ? strndup(path, strlen(path) - 1) : NULL;
    SDL_free(path);
    return copy;
}
