-- zlib (RFC 1950 and 1951). Wireshark's own inflates without a limit, so a small frame could take all
-- memory. This stops at the size that the frame states. Uses `Reader`.

local band, rshift, lshift = bit.band, bit.rshift, bit.lshift
local CODE_LENGTH_ORDER = { 16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15 }

local function check(holds)
  if not holds then Reader.malformed("it does not inflate to the size that it states") end
end

--- The canonical Huffman code with these lengths: each symbol under its bits, after a leading 1.
---@param lengths integer[]
---@return table<integer, integer>
local function huffman(lengths, first, last)
  local symbols, code = {}, 1
  for length = 1, 15 do
    code = code * 2
    for at = first, last do
      if lengths[at] == length then symbols[code], code = at - first, code + 1 end
    end
    check(code <= lshift(2, length))
  end
  return symbols
end

local FIXED_LENGTHS = {}
for symbol = 0, 319 do
  FIXED_LENGTHS[symbol + 1] = symbol < 144 and 8 or symbol < 256 and 9 or symbol < 280 and 7
    or symbol < 288 and 8 or 5
end
local FIXED_LITERALS, FIXED_DISTANCES = huffman(FIXED_LENGTHS, 1, 288), huffman(FIXED_LENGTHS, 289, 320)

---@param data string
---@param size integer How many bytes it must come to.
---@return string
return function(data, size)
  local at, held, held_bits, out, count = 1, 0, 0, {}, 0

  local function take(bits)
    while held_bits < bits do
      check(at <= #data)
      held, held_bits, at = held + lshift(data:byte(at), held_bits), held_bits + 8, at + 1
    end
    local value = band(held, lshift(1, bits) - 1)
    held, held_bits = rshift(held, bits), held_bits - bits
    return value
  end

  local function symbol(symbols)
    local code = 1
    for _ = 1, 15 do
      if held_bits == 0 then held, held_bits = take(8), 8 end
      local low = held % 2
      code, held, held_bits = code * 2 + low, (held - low) / 2, held_bits - 1
      if symbols[code] then return symbols[code] end
    end
    check(false)
  end

  --- A length or a distance, from a symbol of which each `group` shares a number of extra bits.
  local function extended(index, group)
    local extra = math.max(0, math.floor(index / group) - 1)
    return lshift(index - extra * group, extra) + take(extra)
  end

  local function read_codes()
    local literals, distances, lengths = take(5) + 257, take(5) + 1, {}
    for i = 1, take(4) + 4 do lengths[CODE_LENGTH_ORDER[i] + 1] = take(3) end
    local code = huffman(lengths, 1, 19)
    lengths = {}
    while #lengths < literals + distances do
      local length, times = symbol(code), 1
      if length == 16 then length, times = lengths[#lengths], 3 + take(2)
      elseif length == 17 then length, times = 0, 3 + take(3)
      elseif length == 18 then length, times = 0, 11 + take(7) end
      check(length and #lengths + times <= literals + distances)
      for _ = 1, times do lengths[#lengths + 1] = length end
    end
    return huffman(lengths, 1, literals), huffman(lengths, literals + 1, #lengths)
  end

  local function read_block(literals, distances)
    while true do
      local code = symbol(literals)
      if code == 256 then return end
      check(count < size and code <= 285)
      if code < 256 then
        out[count + 1], count = code, count + 1
      else
        local length = code == 285 and 258 or 3 + extended(code - 257, 4)
        local distance = symbol(distances)
        check(distance < 30)
        distance = 1 + extended(distance, 2)
        check(distance <= count and count + length <= size)
        for i = count + 1, count + length do out[i] = out[i - distance] end
        count = count + length
      end
    end
  end

  local method, flags = take(8), take(8)
  check(method % 16 == 8 and method < 128 and band(flags, 32) == 0 and (method * 256 + flags) % 31 == 0)
  repeat
    local is_last, kind = take(1) == 1, take(2)
    check(kind < 3)
    if kind == 0 then
      take(held_bits)
      local length = take(16)
      check(length + take(16) == 0xffff and count + length <= size)
      for i = count + 1, count + length do out[i] = take(8) end
      count = count + length
    elseif kind == 1 then
      read_block(FIXED_LITERALS, FIXED_DISTANCES)
    else
      read_block(read_codes())
    end
  until is_last

  local low, high, pieces = 1, 0, {}
  for first = 1, count, 4096 do
    local last = math.min(first + 4095, count)
    for i = first, last do low = low + out[i]; high = high + low end
    low, high = low % 65521, high % 65521
    pieces[#pieces + 1] = string.char(table.unpack(out, first, last))
  end
  check(count == size and data:sub(at) == Struct.pack(">I2I2", high, low))
  return table.concat(pieces)
end
