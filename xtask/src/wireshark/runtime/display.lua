-- Registers the protocol and its fields, and adds values to the tree. Uses `protocol`, `number` and
-- `Reader`. Where there is no tree, as inside a secret, nothing is added.

---@class Field
---@field filter string Its name in filters, after that of the protocol.
---@field label string
---@field doc string?
---@field type "none"|"uint32"|"int32"|"uint64"|"int64"|"uint128"|"int128"|"float"|"double"|"string"|"bytes"
---@field names { value: Number, name: string }[]?
---@field is_item boolean? It is each item of a list.
---@field registered ProtoField

local floor = math.floor
--- Wireshark gives up on a packet whose tree is 500 deep.
local MOST_LEVELS = 400
local display = {}

-- Wireshark may have a protocol of this name already.
local name = protocol.filter
local is_free, proto = pcall(Proto, name, protocol.name .. " (Wire)")
if not is_free then
  name = "wire_" .. name
  proto = Proto(name, protocol.name .. " (declared with Wire)")
end
display.proto = proto
proto.prefs.show_secrets = Pref.bool("Show secrets", false, "Show the fields that are declared secret")

local registered = {}
for index, field in ipairs(protocol.fields) do
  local names = nil
  if field.names and field.type:match("32") then
    names = {}
    for _, named in ipairs(field.names) do names[floor(named.value % 2 ^ 32)] = named.name end
  end
  local ftype = field.type:match("128") and ftypes.STRING or ftypes[field.type:upper()]
  local radix = field.type:match("int[36]") and base.DEC or base.NONE
  field.registered = ProtoField.new(field.label, name .. "." .. field.filter, ftype, names, radix, nil, field.doc)
  registered[index] = field.registered
end
proto.fields = registered

local experts = {
  malformed = ProtoExpert.new(name .. ".malformed", "Malformed", expert.group.MALFORMED, expert.severity.ERROR),
  undecoded = ProtoExpert.new(name .. ".undecoded", "Not dissected", expert.group.UNDECODED, expert.severity.WARN),
}
proto.experts = { experts.malformed, experts.undecoded }

--- Marks a frame as malformed or not dissected. Any other error is a fault of this script.
---@param stop Stop
---@param label string? The field that was being read.
---@return string summary A word for the Info column.
function display.report(tree, stop, label)
  if type(stop) ~= "table" then error(stop, 0) end
  local place = label and (" at " .. label) or ""
  local what = stop.expert == "malformed" and "Malformed" or "Not dissected"
  tree:add_proto_expert_info(experts[stop.expert], what .. place .. ": " .. stop.why)
  return "[" .. (stop.summary or what) .. "]"
end

--- The bytes that hold the bits from `first` to where the reader is.
local function range(reader, first)
  local last = reader.at
  if reader.word then first, last = reader.word.first, reader.word.last end
  local offset = floor(first / 8)
  return reader.tvb(offset, first == last and 0 or math.ceil(last / 8) - offset)
end

--- The same bytes as Wireshark draws a bit field: `..01 1...  .... ...1`.
local function pattern(reader, first)
  local bytes = {}
  local from, to = floor(first / 8), math.ceil(reader.at / 8) - 1
  if reader.word then from, to = 0, #reader.data - 1 end
  for index = from, to do
    local digits = {}
    for shift = 7, 0, -1 do
      local at = index * 8 + (reader.is_msb_first and 7 - shift or shift)
      local is_set = bit.band(reader.data:byte(index + 1), bit.lshift(1, shift)) > 0
      digits[8 - shift] = (at < first or at >= reader.at) and "." or is_set and "1" or "0"
    end
    local byte = table.concat(digits, "", 1, 4) .. " " .. table.concat(digits, "", 5, 8)
    table.insert(bytes, reader.word and 1 or #bytes + 1, byte)
  end
  return table.concat(bytes, " ")
end

--- What Wireshark takes as the value of each type that a Lua number cannot be.
local CONVERSIONS = {
  uint64 = function(n) return UInt64.decode(number.bytes(n, 8), true) end,
  int64 = function(n) return Int64.decode(number.bytes(n, 8), true) end,
  uint128 = function(n) return number.decimal(number.band(n, number.subtract(2 ^ 128, 1))) end,
  int128 = number.decimal,
}

local function add(reader, tree, field, bytes, ...)
  local item = tree:add(field.registered, bytes, ...)
  if field.is_item then item:prepend_text(("[%d] "):format(reader.items[#reader.items] - 1)) end
  return item
end

--- Adds a value that was read from the bit `first` on.
---@param reader Reader
---@param index integer Its field, in `protocol.fields`.
---@return TreeItem?
function display.value(reader, tree, index, first, value)
  if not tree then return nil end
  local field, bytes = protocol.fields[index], range(reader, first)
  if field.type == "bytes" then
    -- Wireshark takes as many bytes of the value as the range has, and off a boundary that is one more.
    local item = add(reader, tree, field, reader.tvb(bytes:offset(), #value), value)
    return #value < bytes:len() and item:set_len(bytes:len()) or item
  end
  local convert = CONVERSIONS[field.type]
  local item = add(reader, tree, field, bytes, convert and convert(value) or value)
  for _, named in ipairs(convert and field.names or {}) do
    if number.compare(named.value, value) == 0 then item:append_text(" (" .. named.name .. ")") end
  end
  local is_bit_field = first < reader.at and (first % 8 > 0 or reader.at % 8 > 0)
  if is_bit_field and reader.at - first <= 64 and field.type ~= "string" then
    item:prepend_text(pattern(reader, first) .. " = ")
  end
  return item
end

--- Adds something that follows from the connection, and is not in the bytes.
function display.known(tree, index, value)
  tree:add(protocol.fields[index].registered, value):set_generated()
end

--- Stands for a secret, and gives the tree that its value may go in: none, unless secrets are shown.
function display.secret(reader, tree, label)
  if not tree or proto.prefs.show_secrets then return tree end
  local item = add(reader, tree, protocol.fields[protocol.shared.secret], range(reader, reader.at))
  item:set_text(label .. ": <secret>")
  return nil
end

--- Calls `read` with a subtree for a field, and gives its result. With no field, it gets the same tree.
---@param read fun(subtree: TreeItem?): any
function display.subtree(reader, tree, index, read)
  if not tree or not index then return read(tree) end
  local first, levels = reader.at, reader.levels
  if levels >= MOST_LEVELS then
    display.report(tree, { expert = "undecoded", why = "it is nested too deeply to show" })
    return read(nil)
  end
  local subtree = add(reader, tree, protocol.fields[index], range(reader, first))
  reader.levels = levels + 1
  local result = read(subtree)
  reader.levels = levels
  subtree:set_len(range(reader, first):len())
  return result
end

return display
