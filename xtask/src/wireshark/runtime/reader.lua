-- A place in some bytes, and the ways in which reading stops. Uses `number`.

---@class Stop Why reading ended early. It is raised as an error.
---@field expert "malformed"|"undecoded" Whether the packet is at fault, or the script cannot go on.
---@field why string
---@field summary string? A better word for it in the Info column.
---@field is_short boolean? More bytes may have helped.

---@class Int How an integer is written.
---@field code "fixed"|"short_or_long"|"varint"|"zigzag"|"custom"
---@field bits integer
---@field is_signed boolean?
---@field is_big boolean?

---@class Reader Positions are bits from the start of the bytes.
---@field tvb Tvb
---@field data string The bytes of `tvb`.
---@field origin integer Where the body starts.
---@field at integer
---@field limit integer Where the nearest enclosure ends.
---@field is_msb_first boolean?
local Reader = {}
Reader.__index = Reader

local floor, band, rshift = math.floor, bit.band, bit.rshift

function Reader.malformed(why) error({ expert = "malformed", why = why }) end

function Reader.undecoded(why, summary) error({ expert = "undecoded", why = why, summary = summary }) end

--- A reader of the bytes from `first` up to `last`, counted from zero.
---@return Reader
function Reader.new(tvb, data, first, last)
  local reader = { tvb = tvb, data = data, at = first * 8, limit = last * 8 }
  return setmetatable(reader, Reader)
end

function Reader:left() return self.limit - self.at end

--- Checks that so many bits are left, and gives the position after them.
function Reader:need(bits)
  if bits > self:left() then
    error({ expert = "malformed", why = "it is cut short", is_short = true })
  end
  return self.at + floor(bits)
end

--- The next bits, up to 8.
function Reader:take(bits)
  local at = self.at
  self.at = self:need(bits)
  local index = floor(at / 8) + 1
  local first, second = self.data:byte(index, index + 1)
  local word = self.is_msb_first and rshift(first * 256 + (second or 0), 16 - at % 8 - bits)
    or rshift(first + (second or 0) * 256, at % 8)
  return band(word, rshift(255, 8 - bits))
end

---@return string
function Reader:bytes(count)
  local first, last = self.at, self:need(count * 8)
  if first % 8 == 0 then
    self.at = last
    return self.data:sub(floor(first / 8) + 1, floor(last / 8))
  end
  local bytes = {}
  for i = 1, count do bytes[i] = string.char(self:take(8)) end
  return table.concat(bytes)
end

--- The bits of each code, as an unsigned number.
---@type table<string, fun(reader: Reader, int: Int): Number>
local CODES = {}

function CODES.fixed(reader, int)
  local value, top = 0, floor((int.bits - 1) / 8) * 8
  reader:need(int.bits)
  for step = 0, top, 8 do
    local shift = int.is_big and top - step or step
    value = number.add(value, reader:take(math.min(8, int.bits - shift)) * 2 ^ shift)
  end
  return value
end

function CODES.short_or_long(reader)
  local first = reader:take(8)
  return rshift(first, 1) + (first % 2 == 1 and reader:take(8) * 128 or 0)
end

function CODES.varint(reader, int)
  local value = 0
  for shift = 0, int.bits - 1, 7 do
    local byte = reader:take(8)
    if byte % 128 >= 2 ^ (int.bits - shift) then break end
    value = number.add(value, byte % 128 * 2 ^ shift)
    if byte < 128 then return value end
  end
  Reader.malformed("a varint is too long")
end

CODES.zigzag = CODES.varint

function CODES.custom() Reader.undecoded("it is in a number code of the protocol's own") end

--- As in Wire, an unsigned number of 128 bits is held as the signed one with the same bits.
---@param int Int
---@return Number
function Reader:int(int)
  local value = CODES[int.code](self, int)
  if int.code == "zigzag" then
    local half = number.operators[">>"](value, 1)
    return number.band(value, 1) == 0 and half or number.subtract(-1, half)
  elseif (int.is_signed or int.bits == 128) and number.compare(value, 2 ^ (int.bits - 1)) >= 0 then
    return number.subtract(value, 2 ^ int.bits)
  end
  return value
end

return Reader
