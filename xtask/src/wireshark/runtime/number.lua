-- Exact integers. Lua 5.2 has only doubles, so one that a double cannot hold is a list of its bytes.

---@alias Wide integer[] Two's complement, from the lowest byte.
---@alias Number number|Wide

local floor, abs = math.floor, math.abs
local BYTES = 32 -- room for the product of two 128-bit numbers
local EXACT = 2 ^ 53
local number = {}

---@param n Number
---@return Wide
local function widen(n)
  if type(n) == "table" then return n end
  local bytes = {}
  for i = 1, BYTES do bytes[i], n = floor(n % 256), floor(n / 256) end
  return bytes
end

--- The nearest double.
---@param n Number
---@return number
function number.rounded(n)
  if type(n) == "number" then return n end
  local value = n[BYTES] < 128 and 0.0 or -1.0
  for i = BYTES, 1, -1 do value = value * 256 + n[i] end
  return value
end

--- The number whose bytes, before carrying, `column` works out from those of two others.
---@param column fun(a: Wide, b: Wide, i: integer): integer
---@return Number
local function by_columns(a, b, column)
  local bytes, carry = {}, 0
  a, b = widen(a), widen(b)
  for i = 1, BYTES do
    local sum = column(a, b, i) + carry
    bytes[i], carry = sum % 256, floor(sum / 256)
  end
  local rounded = number.rounded(bytes)
  return abs(rounded) < EXACT and rounded or bytes
end

--- An operation that uses doubles wherever they are exact.
---@return fun(a: Number, b: Number): Number
local function exact(quick, column)
  return function(a, b)
    local result = type(a) == "number" and type(b) == "number" and quick(a + 0.0, b)
    return result and abs(result) < EXACT and result or by_columns(a, b, column)
  end
end

---@return fun(a: Number, b: Number): Number
local function bitwise(operate)
  local function column(a, b, i) return operate(a[i], b[i]) end
  return function(a, b)
    local is_small = type(a) == "number" and type(b) == "number" and abs(a) + abs(b) < 2 ^ 31
    return is_small and operate(a, b) or by_columns(a, b, column)
  end
end

local add = exact(function(a, b) return a + b end, function(a, b, i) return a[i] + b[i] end)
local subtract = exact(function(a, b) return a - b end, function(a, b, i) return a[i] - b[i] end)
local multiply = exact(function(a, b) return a * b end, function(a, b, i)
  local sum = 0
  for j = 1, i do sum = sum + a[j] * b[i + 1 - j] end
  return sum
end)
local band = bitwise(bit.band)

--- Below zero, zero or above it, as `a` is to `b`.
---@return number
local function compare(a, b) return number.rounded(subtract(a, b)) end

--- The quotient, rounded towards zero, and the remainder. Nothing for a division by zero.
---@return Number?, Number?
local function divide(a, b)
  if b == 0 then return nil end
  local quotient, sign = 0, compare(a, 0) < 0 and -1 or 1
  local direction = compare(b, 0) < 0 and -sign or sign
  local rest, divisor = multiply(a, sign), multiply(b, sign * direction)
  while compare(rest, divisor) >= 0 do
    -- A little less than the doubles say, so that their rounding never overshoots.
    local step = math.max(1, floor(number.rounded(rest) / number.rounded(divisor) * (1 - 2 ^ -40)))
    quotient, rest = add(quotient, step), subtract(rest, multiply(step, divisor))
  end
  return multiply(quotient, direction), multiply(rest, sign)
end

--- The nearest number that 128 signed bits hold.
local function saturated(n)
  if compare(n, 2 ^ 127) >= 0 then return subtract(2 ^ 127, 1) end
  return compare(n, -2 ^ 127) < 0 and widen(-2 ^ 127) or n
end

--- Two to the power of a shift, unless that is negative or past the most.
local function power(shift, most)
  return compare(shift, 0) >= 0 and compare(shift, most) <= 0 and 2 ^ shift or nil
end

local function flag(holds) return holds and 1 or 0 end

--- What a formula can do, by its symbol. No result stands for an absent number.
---@type table<string, fun(a: Number, b: Number): Number?>
number.operators = {
  ["+"] = function(a, b) return saturated(add(a, b)) end,
  ["-"] = function(a, b) return saturated(subtract(a, b)) end,
  ["*"] = function(a, b) return saturated(multiply(a, b)) end,
  ["/"] = function(a, b) return (divide(a, b)) end,
  ["%"] = function(a, b) return (select(2, divide(a, b))) end,
  ["<<"] = function(a, b) return power(b, 126) and saturated(multiply(a, 2 ^ b)) end,
  [">>"] = function(a, b) return power(b, 127) and (divide(band(a, -2 ^ b), 2 ^ b)) end,
  ["&"] = band,
  ["|"] = bitwise(bit.bor),
  ["^"] = bitwise(bit.bxor),
  ["=="] = function(a, b) return flag(compare(a, b) == 0) end,
  ["!="] = function(a, b) return flag(compare(a, b) ~= 0) end,
  ["<"] = function(a, b) return flag(compare(a, b) < 0) end,
  ["<="] = function(a, b) return flag(compare(a, b) <= 0) end,
  [">"] = function(a, b) return flag(compare(a, b) > 0) end,
  [">="] = function(a, b) return flag(compare(a, b) >= 0) end,
  ["&&"] = function(a, b) return flag(a ~= 0 and b ~= 0) end,
  ["||"] = function(a, b) return flag(a ~= 0 or b ~= 0) end,
  max = function(a, b) return compare(a, b) < 0 and b or a end,
}

number.add, number.subtract, number.compare, number.band = add, subtract, compare, band

--- The lowest bytes of a number, as a little-endian string.
---@param n Number
---@return string
function number.bytes(n, count) return string.char(table.unpack(widen(n), 1, count)) end

--- How many of its lowest 128 bits are set.
---@param n Number
function number.ones(n)
  local count, bytes = 0, widen(n)
  for i = 0, 127 do count = count + floor(bytes[floor(i / 8) + 1] / 2 ^ (i % 8)) % 2 end
  return count
end

---@param n Number
---@param ranges Number[] The first and the last number of each range.
function number.is_within(n, ranges)
  for i = 1, #ranges, 2 do
    if compare(n, ranges[i]) >= 0 and compare(n, ranges[i + 1]) <= 0 then return true end
  end
  return false
end

---@param n Number
---@return string
function number.decimal(n)
  if type(n) == "number" then return ("%.0f"):format(n) end
  local high, low = divide(n, 1e15)
  return number.decimal(high) .. ("%015.0f"):format(abs(low))
end

return number
