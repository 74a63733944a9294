require("scripts.toys")
require("scripts.endless")
require("scripts.flight")
require("scripts.owl")
require("scripts.waves")

zm.cutscene("owl", {
  { who = "owl.name", say = "owl.greeting", shake = 3 },
  { who = "wizard.name", say = "wizard.answer" },
})

zm.cutscene("ending", {
  { flash = "#fff0a0", sound = "bonus" },
  { who = "owl.name", say = "owl.farewell" },
  { fade = "out" },
})
