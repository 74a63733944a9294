-- Each row is a second of the stage, a class, how many, the first one's height, and the height and time between them.
local waves = {
  { 2, "moth", 6, 70, 0, 0.3 },
  { 5, "moth", 6, 160, 0, 0.3 },
  { 9, "bat", 4, 50, 42, 0.4 },
  { 12, "moth", 8, 115, 0, 0.25 },
  { 15, "alarm", 2, 70, 90, 0.8 },
  { 20, "bat", 4, 180, -42, 0.4 },
  { 23, "lantern", 3, 50, 66, 0.6 },
  { 26, "moth", 6, 85, 0, 0.3 },
  { 28, "spare_bomb", 1, 116, 0, 0 },
  { 31, "carp", 1, 125, 0, 0 },
  { 44, "teapot", 3, 190, 0, 1.8 },
  { 45, "moth", 8, 55, 0, 0.3 },
  { 50, "bat", 6, 40, 28, 0.3 },
  { 54, "lantern", 2, 40, 150, 0 },
  { 55, "alarm", 3, 80, 36, 0.7 },
  { 58, "moth", 10, 115, 0, 0.25 },
  { 61, "gem", 8, 70, 12, 0.2 },
  { 62, "spare_bomb", 1, 100, 0, 0 },
}

-- Time is told by the scrolling, so the waves come again when a death sends the view back.
local function clock(seconds)
  return math.floor(seconds * zm.setting("camera.scroll_x") + 0.5)
end

local function release(from, to)
  local _, _, width = zm.view()
  for _, wave in ipairs(waves) do
    local start, class, count, y, step, gap = table.unpack(wave)
    for i = 0, count - 1 do
      local due = clock(start + i * gap)
      if from < due and due <= to then zm.spawn(class, to + width + 20, y + i * step) end
    end
  end
end

zm.define("waypoint", { base = "checkpoint", draw = function() end })

zm.define("waves", {
  shape = "area",
  update = function(self)
    local left, _, width = zm.view()
    local before = self.x - width // 2
    self.x = left + width // 2
    zm.player().facing = 1 -- A broom does not turn round to fly backwards.
    if left - before < 8 then release(before, left) end
    if left >= clock(69) and not self.owl then self.owl = zm.spawn("owl", left + 310, 132) end
  end,
  draw = function(self)
    local left = zm.view()
    if left < clock(3) then
      self:draw_text("NIGHT FLIGHT", 0, -4, "#fff0a0")
      self:draw_text("Z casts   Shift focuses   X bombs", 0, 12, "#a0a2c0")
    elseif left > clock(66) and not self.owl then
      self:draw_text("The clock strikes twelve...", -30, 16, "#fff0a0")
    end
  end,
})

zm.on("player.respawn", function(wizard)
  -- A checkpoint puts him at its foot, which is down among the roofs.
  wizard:teleport(wizard.x, 101)
  for _, class in ipairs({ "flier", "gem", "spare_bomb", "spare_heart" }) do
    for _, thing in ipairs(zm.all(class)) do thing:remove() end
  end
end)
