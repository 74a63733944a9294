-- The built-in hopper, written again.
local function stand(self) self:walk(0) end

local function fly(self)
  self:walk(self.facing * self.speed)
  if self.grounded then
    self.state = "idle"
  elseif self.vy > 0 then
    self.state = "fall"
  end
end

zm.define("hopper", {
  base = "enemy",
  looks_like = "hopper",
  hp = 2,
  speed = 70,
  fields = { rest_time = 0.9, jump_height = 36, jump_weight = 2, shoot_weight = 1 },
  start = "idle",
  states = {
    idle = {
      update = stand,
      run = function(self)
        zm.wait(function() return self.state_ticks + 0.5 >= self.rest_time * 60 and self.grounded end)
        self:face_player()
        return zm.pick({ crouch = self.jump_weight, shoot = self.shoot_weight })
      end,
    },
    crouch = {
      update = stand,
      run = function(self)
        zm.wait(function() return self.state_ticks >= 14 end)
        self.vy = -math.sqrt(2 * zm.setting("world.gravity") * self.jump_height)
        self:emit("jump")
        return "jump"
      end,
    },
    jump = { update = fly },
    fall = { update = fly },
    shoot = {
      update = function(self)
        stand(self)
        if self.state_ticks == 16 then self:fire("bubble") end
        if self.state_ticks >= 30 then self.state = "idle" end
      end,
    },
  },
})
