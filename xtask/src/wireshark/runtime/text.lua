-- Text as Wireshark wants it: UTF-8 with no zero in it. What does not fit that is shown as an escape.

local text = {}

local TAIL = "[\128-\191]"
--- The well-formed sequences of more than one byte.
local SEQUENCES = {
  "^[\194-\223]" .. TAIL,
  "^\224[\160-\191]" .. TAIL,
  "^[\225-\236\238\239]" .. TAIL:rep(2),
  "^\237[\128-\159]" .. TAIL,
  "^\240[\144-\191]" .. TAIL:rep(2),
  "^[\241-\243]" .. TAIL:rep(3),
  "^\244[\128-\143]" .. TAIL:rep(2),
}

local function escaped(bytes)
  return (bytes:gsub(".", function(byte) return ("\\x%02x"):format(byte:byte()) end))
end

local function from_utf8(bytes, sequences)
  local is_valid = true
  local shown = bytes:gsub("[\128-\255]" .. TAIL .. "*", function(run)
    local letter = ""
    for _, sequence in ipairs(sequences) do letter = run:match(sequence) or letter end
    is_valid = is_valid and letter == run
    return letter .. escaped(run:sub(#letter + 1))
  end)
  return shown, is_valid
end

local function utf8_of(code)
  local tail, room = "", 0x80
  while code >= room do
    tail = string.char(0x80 + code % 64) .. tail
    code, room = math.floor(code / 64), bit.rshift(0x40, #tail)
  end
  return string.char(code + (tail == "" and 0 or 256 - 2 * room)) .. tail
end

local function from_utf16(bytes, is_big)
  local function unit(at)
    local first, second = bytes:byte(at, at + 1)
    return first and (is_big and first * 256 + second or second * 256 + first) or 0
  end
  local letters, at, is_valid = {}, 1, true
  while at < #bytes do
    local code, low = unit(at), unit(at + 2)
    if bit.band(code, 0xfc00) == 0xd800 and bit.band(low, 0xfc00) == 0xdc00 then
      code, at = 0x10000 + (code - 0xd800) * 0x400 + (low - 0xdc00), at + 2
    end
    local is_lone = code >= 0xd800 and code <= 0xdfff
    letters[#letters + 1] = is_lone and ("\\u%04x"):format(code) or utf8_of(code)
    at, is_valid = at + 2, is_valid and not is_lone
  end
  return table.concat(letters), is_valid
end

---@param bytes string
---@param encoding "ascii"|"utf8"|"utf16"|"utf16be"
---@return string shown, boolean is_valid
function text.decode(bytes, encoding)
  local shown, is_valid
  if encoding == "ascii" or encoding == "utf8" then
    shown, is_valid = from_utf8(bytes, encoding == "utf8" and SEQUENCES or {})
  else
    shown, is_valid = from_utf16(bytes, encoding == "utf16be")
  end
  return (shown:gsub("\0", "\\x00")), is_valid
end

--- Text without the zeros that pad it: those at its end if it is raw, or else all from the first.
---@param bytes string
---@param width integer The bytes of one unit.
---@param is_raw boolean?
function text.unpadded(bytes, width, is_raw)
  local zero, length = ("\0"):rep(width), 0
  for at = width, #bytes, width do
    if bytes:sub(at - width + 1, at) ~= zero then length = at elseif not is_raw then break end
  end
  return bytes:sub(1, length)
end

return text
