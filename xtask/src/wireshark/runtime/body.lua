-- Reads a body by the tables of its layout, as Wire's interpreter does. Uses all that is above.

---@class Node A part of a layout. Its `kind` names one of `NODES`, which says what else it has.
---@field kind string
---@field field integer? What shows it, in `protocol.fields`.
---@field secret string? Its label, if it is hidden.
---@field max integer? The most that its count or size may be.
---@field is_nesting boolean? It counts towards the limit on recursion.

---@class Amount A count, a size, a selector or a flag. Its `kind` names one of `AMOUNTS`.
---@field kind string

---@class Scope A record that is being read.
---@field values Value[] Its fields so far.
---@field given Number[] What its holder handed down.
---@field outer Scope?

--- A number, or the values of a record or a list. Nothing else is kept, since no amount can name it.
---@alias Value Number|Value[]|nil

---@class Reader
---@field budget { parts: integer } How many more nodes may be read.
---@field items integer[] The position in each list that is being read, outermost first.
---@field nesting integer How many levels count towards the limit on recursion.
---@field levels integer How deep the tree is.
---@field label string? The last field that was begun, outside any secret.
---@field word { first: integer, last: integer }? Where its bytes are, if they are a word turned around.

local floor, malformed = math.floor, Reader.malformed
--- The value of an enciphered field.
local UNKNOWN = {}

---@type table<string, fun(node: Node, reader: Reader, tree: TreeItem?, scope: Scope): Value>
local NODES = {}
---@type table<string, fun(amount: Amount, reader: Reader, tree: TreeItem?, scope: Scope): Number?>
local AMOUNTS = {}

local function read(node, reader, tree, scope)
  reader.budget.parts = reader.budget.parts - 1
  if reader.budget.parts < 0 then Reader.undecoded("the packet has too many parts") end
  if node.secret then tree = display.secret(reader, tree, node.secret) end
  local nesting = reader.nesting
  reader.nesting = nesting + (node.is_nesting and 1 or 0)
  if reader.nesting > protocol.most_nesting then malformed("it is nested too deeply") end
  local value = NODES[node.kind](node, reader, tree, scope)
  reader.nesting = nesting
  return value
end

local function evaluate(amount, reader, tree, scope)
  return AMOUNTS[amount.kind](amount, reader, tree, scope)
end

function AMOUNTS.constant(amount) return amount.value end

function AMOUNTS.prefix(amount, ...) return read(amount.int, ...) end

function AMOUNTS.remaining(_, reader) return floor(reader:left() / 8) end

function AMOUNTS.given(amount, _, _, scope) return scope.given[amount.index] end

--- `path` has the position of each field on the way, and 0 for the item beside the one being read.
function AMOUNTS.field(amount, reader, _, scope)
  for _ = 1, amount.records_out do scope = scope.outer end
  local value = scope.values
  for _, step in ipairs(amount.path) do
    if step == 0 then
      step = reader.items[#reader.items - amount.lists_out]
      if step > value.count then malformed("the list that it runs beside is shorter") end
    end
    value = value[step]
    if value == UNKNOWN then Reader.undecoded("it depends on an enciphered field") end
    if not value then return nil end
  end
  return value
end

function AMOUNTS.formula(amount, ...)
  local missing = (amount.operator == "&&" or amount.operator == "||") and 0 or nil
  local left, right = evaluate(amount.left, ...) or missing, evaluate(amount.right, ...) or missing
  return left and right and number.operators[amount.operator](left, right)
end

function AMOUNTS.ones(amount, ...)
  local value = evaluate(amount.of, ...)
  return value and number.ones(value)
end

function AMOUNTS.within(amount, ...)
  local value = evaluate(amount.of, ...)
  return value and (number.is_within(value, amount.ranges) and 1 or 0)
end

--- Reads the mark and gives 0 if that is next, and otherwise gives 1.
function AMOUNTS.mark(amount, reader, tree)
  local first = reader.at
  if number.compare(reader:int(amount.int), amount.value) ~= 0 then
    reader.at = first
    return 1
  end
  display.value(reader, tree, amount.int.field, first, amount.value)
  return 0
end

local function check_max(node, count)
  if node.max and count > node.max then malformed("it is longer than its limit") end
  return count
end

--- A node's count or size, which is never absent or negative.
local function length(node, ...)
  local value = evaluate(node.amount, ...) or malformed("the field that measures it is absent")
  if number.compare(value, 0) < 0 then malformed("its length is negative") end
  return check_max(node, number.rounded(value))
end

local function check_accepted(int, value)
  if int.ranges and not number.is_within(value, int.ranges)
    or int.mask and number.compare(number.band(value, int.mask), value) ~= 0 then
    malformed("it has a value that is not allowed")
  end
  return value
end

function NODES.int(node, reader, tree)
  local first, value = reader.at, reader:int(node)
  local item = display.value(reader, tree, node.field, first, value)
  if item and node.note then item:append_text(node.note) end
  return check_accepted(node, value)
end

--- An integer whose width a field states.
function NODES.width(node, reader, tree, scope)
  local int, first, bits = node.inner, reader.at, length(node, reader, tree, scope)
  if bits > int.bits then malformed("it is wider than its limit") end
  local narrowed = { code = "fixed", bits = bits, is_signed = int.is_signed, is_big = reader.is_msb_first }
  local value = bits > 0 and reader:int(narrowed) or 0
  display.value(reader, tree, int.field, first, value)
  return check_accepted(int, value)
end

local function unpack_float(bits)
  local exponent, fraction = floor(bits / 1024) % 32, bits % 1024
  local magnitude = exponent == 0 and fraction * 2 ^ -24 or (1024 + fraction) * 2 ^ (exponent - 25)
  return bits < 0x8000 and magnitude or -magnitude
end

function NODES.float(node, reader, tree)
  local first, bits = reader.at, reader:int(node)
  local value = node.bits == 16 and unpack_float(bits)
    or Struct.unpack(node.bits == 32 and "<f" or "<d", number.bytes(bits, 8))
  display.value(reader, tree, node.field, first, value)
end

--- How many units come before the mark that ends some text.
local function units_before_mark(node, reader)
  local first, count = reader.at, 0
  while reader:int(node.unit) ~= node.amount.value do count = check_max(node, count + 1) end
  reader.at = first
  return count
end

--- Where it is a selector, it gives the number that `cases` has under its bytes in hex.
function NODES.text(node, reader, tree, scope)
  local width, kind, count = floor(node.unit.bits / 8), node.amount.kind, nil
  if kind == "mark" then count = units_before_mark(node, reader) + 1
  elseif kind == "remaining" then count = check_max(node, floor(reader:left() / node.unit.bits))
  else count = length(node, reader, tree, scope) end
  local first, bytes = reader.at, reader:bytes(count * width)
  if node.is_terminated and bytes:sub(-width) ~= ("\0"):rep(width) then
    if count > 0 or not node.may_be_empty then malformed("it has no terminator") end
  elseif node.is_terminated or kind == "mark" then
    bytes = bytes:sub(1, -width - 1)
  elseif node.is_padded then
    bytes = text.unpadded(bytes, width, node.is_raw)
  end
  local shown, is_valid = text.decode(bytes, node.encoding)
  display.value(reader, tree, node.field, first, shown)
  if not is_valid and not node.is_raw then malformed("it is not valid " .. node.encoding) end
  if not node.cases then return nil end
  return node.cases["=" .. Struct.tohex(bytes, true)] or node.unlisted or malformed("no arm has this name")
end

function NODES.bytes(node, reader, tree, scope)
  local count = length(node, reader, tree, scope)
  local first, bytes = reader.at, reader:bytes(count)
  display.value(reader, tree, node.field, first, bytes)
  if node.magic and Struct.tohex(bytes, true) ~= node.magic then malformed("it is not the constant") end
end

function NODES.padding(node, reader) reader.at = reader:need(node.bits) end

--- Padding up to a multiple of `bits` from the start of the body, and then any `inner` node.
function NODES.align(node, reader, ...)
  reader.at = reader:need((reader.origin - reader.at) % node.bits)
  return node.inner and read(node.inner, reader, ...)
end

--- With no `bits`, it takes the rest of its enclosure.
function NODES.enciphered(node, reader, tree)
  local first, bits = reader.at, node.bits or reader:left()
  if bits % 64 > 0 then malformed("it is not whole blocks") end
  local item = display.value(reader, tree, node.field, first, reader:bytes(bits / 8))
  if item then item:append_text(" [enciphered]") end
  return UNKNOWN
end

local function check_filled(reader)
  if reader:left() >= 8 then malformed("bytes are left over") end
end

--- A size around an `inner` node, which must fill it unless it `may_have_rest`.
function NODES.sized(node, reader, tree, scope)
  local size, outer = length(node, reader, tree, scope), reader.limit
  reader.limit = reader:need(size * 8)
  local value = read(node.inner, reader, tree, scope)
  if not node.may_have_rest then check_filled(reader) end
  reader.at, reader.limit = reader.limit, outer
  return value
end

--- Gives a function that says whether a list has an item at each position in turn.
local function items_of(node, reader, tree, scope)
  local kind, has_more = node.amount.kind, true
  if kind == "remaining" then
    return function() return reader:left() >= node.room end
  elseif kind == "mark" then
    return function() return evaluate(node.amount, reader, tree, scope) == 1 end
  elseif kind == "continued" then
    return function()
      local has_item = has_more
      has_more = has_item and read(node.amount.int, reader, tree, scope) == 1
      return has_item
    end
  end
  local count = length(node, reader, tree, scope)
  reader:need(count * node.least)
  if kind ~= "constant" and count > math.max(reader:left(), 65536) then malformed("it has too many items") end
  return function(index) return index <= count end
end

function NODES.list(node, reader, tree, scope)
  return display.subtree(reader, tree, node.field, function(subtree)
    local has_item, values = items_of(node, reader, subtree, scope), { count = 0 }
    local first, depth = reader.at, #reader.items + 1
    while has_item(values.count + 1) do
      values.count = check_max(node, values.count + 1)
      reader.items[depth] = values.count
      values[values.count] = read(node.inner, reader, subtree, scope)
      reader.items[depth] = nil
    end
    local spare = node.is_bit_array and (first - reader.at) % 8 or 0
    if spare > 0 and reader:take(spare) > 0 then malformed("its spare bits are set") end
    if subtree then subtree:append_text((": %d item%s"):format(values.count, values.count == 1 and "" or "s")) end
    return values
  end)
end

--- The arm that a number picks. The default arm has no `ranges`.
local function pick(node, case)
  local default = nil
  for _, arm in ipairs(node.arms) do
    if not arm.ranges then default = arm elseif number.is_within(case, arm.ranges) then return arm end
  end
  return default or malformed("no arm has this selector")
end

function NODES.option(node, ...)
  local case = evaluate(node.amount, ...)
  return case and read(pick(node, case).inner, ...)
end

function NODES.union(node, reader, tree, scope)
  display.subtree(reader, tree, node.field, function(subtree)
    local arm = pick(node, evaluate(node.amount, reader, subtree, scope) or malformed("its selector is absent"))
    if subtree then subtree:append_text(": " .. arm.name) end
    read(arm.inner, reader, subtree, scope)
  end)
end

--- One run of a big-endian word, which is read from a copy of the word that is turned around.
local function read_run(member, reader, ...)
  local first = reader.at - member.word.offset
  local after = reader.at
  reader.at = first
  local turned = Reader.new(reader.tvb, reader:bytes(member.word.bytes):reverse(), 0, member.word.bytes)
  turned.at, turned.word = member.word.offset, { first = first, last = reader.at }
  turned.budget, turned.items = reader.budget, reader.items
  turned.nesting, turned.levels = reader.nesting, reader.levels
  local value = read(member.node, turned, ...)
  reader.at = after + turned.at - member.word.offset
  return value
end

--- A field whose `remaining` ends `held` bits before its enclosure does, or before what `spans` states.
local function read_fenced(member, starts, reader, tree, scope)
  local fence, outer, limit = member.fence, reader.limit, reader.limit
  local stated = fence.spans and scope.values[fence.spans]
  if stated then
    limit = starts[fence.first] + number.rounded(stated) * 8
    -- The last byte of a range need not be all its own.
    reader:need(limit - 7 - reader.at)
  end
  reader.limit = floor(math.min(limit, outer)) - fence.held
  reader:need(0)
  local value = read(member.node, reader, tree, scope)
  if fence.held > 0 then check_filled(reader) end
  reader.limit = outer
  return value
end

--- The Internet checksum of the bits from `first` to `last`, with those of its own field as zeros.
local function checksum(reader, first, last, own_first, own_last)
  local sum = 0
  for at = first, last - 8, 8 do
    local byte = (at < own_first or at >= own_last) and reader.data:byte(floor(at / 8) + 1) or 0
    sum = sum + ((at - first) % 16 == 0 and byte * 256 or byte)
  end
  while sum > 0xffff do sum = sum % 0x10000 + floor(sum / 0x10000) end
  return (0xffff - sum) % 2 ^ (own_last - own_first)
end

--- Checks a field that `spans` a range of others, or is the `checksum` of one.
local function check_range(member, index, starts, reader, stated)
  local range = member.spans or member.checksum
  local first, last = starts[range.first], starts[range.after]
  if member.spans and stated ~= math.ceil((last - first) / 8) then
    malformed(member.label .. " is not the size of the fields that it spans")
  elseif member.checksum and stated ~= checksum(reader, first, last, starts[index], starts[index + 1]) then
    malformed(member.label .. " is not their checksum")
  end
end

local function read_members(record, reader, tree, scope)
  local starts, holder = { reader.at }, reader.is_msb_first
  reader.is_msb_first = record.is_msb_first
  for index, member in ipairs(record.members) do
    reader.label = tree and member.label or reader.label
    if member.fence then scope.values[index] = read_fenced(member, starts, reader, tree, scope)
    elseif member.word then scope.values[index] = read_run(member, reader, tree, scope)
    else scope.values[index] = read(member.node, reader, tree, scope) end
    starts[index + 1] = reader.at
  end
  for index, member in ipairs(record.members) do
    if (member.spans or member.checksum) and scope.values[index] then
      reader.label = not tree and reader.label or nil
      check_range(member, index, starts, reader, scope.values[index])
    end
  end
  local is_off_boundary = reader.at > starts[1] and (starts[1] % 8 > 0 or reader.at % 8 > 0)
  if holder ~= record.is_msb_first and is_off_boundary then malformed("its bit order changes inside a byte") end
  reader.is_msb_first = holder
  return scope.values
end

--- `record` is its place in `protocol.records`, so that a type can hold itself.
function NODES.record(node, reader, tree, scope)
  local inner = { values = {}, given = {}, outer = scope }
  for index, amount in ipairs(node.passed or {}) do inner.given[index] = evaluate(amount, reader, nil, scope) end
  return display.subtree(reader, tree, node.field, function(subtree)
    return read_members(protocol.records[node.record], reader, subtree, inner)
  end)
end

--- Reads a node from where the reader is, as if a body started there.
---@param node Node
---@param reader Reader
---@param budget { parts: integer }? Without one, the node is small, and is always read.
---@return Value
return function(node, reader, tree, budget)
  reader.origin, reader.budget = reader.at, budget or { parts = 1000 }
  reader.items, reader.nesting, reader.levels = {}, 0, 0
  local value = read(node, reader, tree)
  reader.label = nil
  return value
end
