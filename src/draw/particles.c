#include "zenmai/particles.h"

#include <stdlib.h>

#include "formats/image.h"
#include "zenmai/random.h"

// The layout of particles.png: a row for each look, played over a particle's life.
enum { FRAME_SIZE = 8, FRAME_COUNT = 4 };

typedef struct particle {
    zm_vec position, velocity; // The velocity is pixels a tick.
    float gravity, keep;       // Speed gained, and the part of it kept, in a tick.
    float size;
    int32_t age, life;
    zm_color color;
    uint8_t look, blend;
} particle;

struct zm_particles {
    zm_image *sheet;
    zm_random random;
    int32_t count, capacity, next_replaced;
    particle items[];
};

zm_particles *zm_particles_create(int32_t capacity) {
    capacity = zm_max(1, capacity);
    zm_particles *particles = calloc(1, sizeof *particles + sizeof(particle) * (size_t)capacity);
    zm_image *sheet = particles ? zm_image_built_in("particles.png") : NULL;
    if (!sheet) {
        free(particles);
        return NULL;
    }
    particles->sheet = sheet;
    particles->capacity = capacity;
    return particles;
}

void zm_particles_destroy(zm_particles *particles) {
    if (particles)
        zm_image_destroy(particles->sheet);
    free(particles);
}

static particle *take_slot(zm_particles *particles) {
    if (particles->count < particles->capacity)
        return &particles->items[particles->count++];
    particles->next_replaced = (particles->next_replaced + 1) % particles->capacity;
    return &particles->items[particles->next_replaced];
}

void zm_particles_emit(zm_particles *particles, const zm_burst *burst, zm_vec at, float scale) {
    zm_random *random = &particles->random;
    for (int32_t i = 0; i < burst->count; i++) {
        // Each has its own slice of the fan, so that a small burst is never lopsided.
        float across = ((float)i + zm_random_float(random, 0, 1)) / (float)burst->count - 0.5f;
        float speed = burst->speed * scale * ZM_DT * zm_random_float(random, 0.5f, 1);
        int32_t life = zm_ticks(burst->seconds * zm_random_float(random, 0.5f, 1));
        *take_slot(particles) = (particle){
            .position = at,
            .velocity = zm_vec_rotate((zm_vec){speed, 0}, burst->heading + across * burst->spread),
            .gravity = burst->gravity * scale * ZM_DT * ZM_DT,
            .keep = zm_clamp(1 - burst->drag * ZM_DT, 0, 1),
            .size = FRAME_SIZE * scale,
            .life = zm_max(1, life),
            .color = burst->color,
            .look = (uint8_t)burst->look,
            .blend = (uint8_t)burst->blend,
        };
    }
}

void zm_particles_step(zm_particles *particles) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        particle p = particles->items[i];
        p.velocity = (zm_vec){p.velocity.x * p.keep, p.velocity.y * p.keep + p.gravity};
        p.position = (zm_vec){p.position.x + p.velocity.x, p.position.y + p.velocity.y};
        if (++p.age < p.life)
            particles->items[kept++] = p;
    }
    particles->count = kept;
}

void zm_particles_clear(zm_particles *particles) {
    particles->count = 0;
}

int32_t zm_particles_count(const zm_particles *particles) {
    return particles->count;
}

void zm_particles_draw(const zm_particles *particles, zm_draw_list *list, zm_vec camera,
                       float alpha) {
    for (int32_t i = 0; i < particles->count; i++) {
        const particle *p = &particles->items[i];
        float back = p->age > 0 ? 1 - alpha : 0;
        zm_draw(list, (zm_quad){
                          .image = particles->sheet,
                          .source = {p->age * FRAME_COUNT / p->life * FRAME_SIZE,
                                     p->look * FRAME_SIZE, FRAME_SIZE, FRAME_SIZE},
                          .x = p->position.x - camera.x - p->velocity.x * back - p->size / 2,
                          .y = p->position.y - camera.y - p->velocity.y * back - p->size / 2,
                          .w = p->size,
                          .h = p->size,
                          .tint = p->color,
                          .blend = p->blend,
                      });
    }
}
