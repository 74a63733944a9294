-- The built-in spring, written again.
local TRAVEL, LEAST_PACE = 0.75, 0.4

local function has_spring_at(x, body)
  for _, spring in ipairs(zm.all("spring")) do
    if x < spring.x + spring.w and spring.x < x + body.w and body.y < spring.y + spring.h then return true end
  end
end

local function push(self, body)
  local is_player = body:is("player")
  local height = self.height * (is_player and body:holds("jump") and 2 or 1)
  local depth, deepest = body.y + body.h - self.y, math.floor(self.h * TRAVEL) + 1
  if depth + math.max(0, body.vy / 60 - deepest) <= 0 or depth > self.h then return end
  local gravity = is_player and body.gravity or zm.setting("world.gravity") * (body.gravity_scale or 1)
  local pull = gravity / 60
  local full = math.sqrt(2 * gravity * (height + math.max(0, depth))) + pull / 2
  local pace = math.max(LEAST_PACE, math.sqrt(math.max(0, 1 - depth ^ 2 / deepest ^ 2)))
  local speed = math.sqrt(2 * gravity * height) * pace
  local leaving = depth > 0 and not has_spring_at(body.x + math.floor(body.vx / 60 + 0.5), body)
  if body.vy >= 0 and depth < deepest - 1 and not body.grounded and not leaving then
    local sinking = depth > 0 and math.min(speed, math.max(body.vy, speed * LEAST_PACE)) or body.vy
    body:launch(body.vx, math.min(sinking, (deepest - depth) * 60 - pull))
  elseif not leaving and depth > math.max(1, (full - pull) / 60 - 0.5) then
    body:launch(body.vx, -math.min(speed, (depth - 1) * 60) - pull)
  elseif body.vy > pull / 2 - full then
    body:launch(body.vx, -full)
    body:emit("spring", full)
  end
end

zm.define("spring", {
  shape = "area",
  looks_like = "spring",
  fields = { height = 56 },
  update = function(self)
    for _, body in ipairs(zm.within(self.x, self.y - 192, self.w, self.h + 192)) do push(self, body) end
  end,
})
