-- Each file defines a class, which an object in a map can then have. Both are in stages/03-clockwork.tmx.
require("scripts.pendulum")
require("scripts.timekeeper")

require("scripts.story")
