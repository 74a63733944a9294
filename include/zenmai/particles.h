// Particles. They are decoration: they live outside the world and have their own random numbers.
#ifndef ZENMAI_PARTICLES_H
#define ZENMAI_PARTICLES_H

#include "zenmai/draw.h"

typedef enum zm_particle_look {
    ZM_PARTICLE_DUST,
    ZM_PARTICLE_SPARKLE,
    ZM_PARTICLE_COG,
    ZM_PARTICLE_DOT,
} zm_particle_look;

// Particles thrown out together. Each takes a speed and a life from half of the given one to all.
typedef struct zm_burst {
    int32_t count;
    zm_particle_look look;
    zm_color color;
    zm_blend blend;
    float heading, spread; // Degrees: the middle of the fan, and its whole width.
    float speed, gravity;
    float drag; // How fast it slows: it loses this many times its present speed a second.
    float seconds;
} zm_burst;

typedef struct zm_particles zm_particles;

// Once `capacity` are alive, new particles replace old ones. NULL if memory ran out.
zm_particles *zm_particles_create(int32_t capacity);
void zm_particles_destroy(zm_particles *particles);

// `scale` multiplies the burst's sizes and speeds.
void zm_particles_emit(zm_particles *particles, const zm_burst *burst, zm_vec at, float scale);

// Moves them on by one tick.
void zm_particles_step(zm_particles *particles);
void zm_particles_clear(zm_particles *particles);
int32_t zm_particles_count(const zm_particles *particles);

// Draws them `alpha` of the way through the last tick, with `camera` at the top-left corner.
void zm_particles_draw(const zm_particles *particles, zm_draw_list *list, zm_vec camera,
                       float alpha);

#endif
