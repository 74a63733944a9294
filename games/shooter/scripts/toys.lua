zm.define("toy", {
  base = "enemy",
  sprite = "../art/toys.png",
  frame_width = 28,
  frame_height = 28,
  sprite_fit = "center",
  width = 16,
  height = 16,
  gravity_scale = 0,
  always_awake = true,
  stun_time = 0,
  knock_back = 0,
  effects = { die = { look = "cog", count = 8, speed = 110, spread = 360 } },
})

-- Both stages draw their enemies from one sheet, which has a row for each.
local looks = {}
for row, name in ipairs({ "moth", "bat", "alarm", "lantern", "teapot", "jack" }) do
  looks[name] = { walk = ("%d-%d fps=10"):format(row * 4 - 4, row * 4 - 1) }
end
return looks
