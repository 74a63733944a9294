-- A cutscene with a stage's name plays before it. The words are in lang/.
local function zen(words)
  return { who = "name.toy", portrait = "../art/zen.png", say = words }
end

zm.cutscene("foothills", {
  { picture = "../art/dusk.png", scroll_y = 108, move_time = 5, fade = "in" },
  "opening.dusk",
  "opening.toy",
  zen("opening.vow"),
  { fade = "out" },
})

zm.cutscene("waterworks", { { fade = "in" }, zen("waterworks.wheels") })
zm.cutscene("clockwork", { { fade = "in" }, zen("clockwork.near") })

zm.cutscene("timekeeper", {
  { who = "name.keeper", say = "keeper.halt", shake = 4 },
  zen("keeper.reply"),
})

zm.cutscene("ending", {
  { fade = "out" },
  { picture = "../art/dusk.png", scroll_y = -108, move_time = 3, fade = "in", seconds = 3 },
  { picture = "../art/nightfall.png", zoom = 1.25, flash = "#fff0a0", shake = 3, sound = "bonus" },
  "ending.tick",
  zen("ending.rest"),
  { fade = "out" },
})
