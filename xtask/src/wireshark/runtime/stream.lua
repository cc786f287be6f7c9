-- Finds the frames of a TCP stream, and follows the rules by which they change their connection.
-- Uses all that is above.

---@class Way One direction of a connection.
---@field state string Empty if messages have opcodes.
---@field is_compressed boolean?
---@field is_enciphered boolean?

---@class Connection It is never changed, only replaced, so that a packet can keep the one that it met.
---@field c2s Way
---@field s2c Way
---@field release { name: string?, version: integer }
---@field client string The end that spoke first.

---@class Claim What an opcode stands for, from one version up to another. A version is its place among
--- those that a connection can have.
---@field first integer
---@field after integer
---@field name string
---@field record integer

--- Wireshark gives up on a packet that has a million items. A part makes at most two, and a frame some ten.
local MOST_PARTS, MOST_FRAMES = 250000, 20000
local format, shared, proto = protocol.format, protocol.shared, display.proto
local malformed, tcp_stream = Reader.malformed, Field.new("tcp.stream")

if format.first_state then
  local why = "For a capture that starts in the middle of a connection"
  proto.prefs.state = Pref.string("First state", format.first_state, why)
end
if format.zlib then
  proto.prefs.compressed = Pref.bool("Compressed from the start", false, "For a capture that lacks the threshold")
end

--- Each connection after the last packet so far, and the connection that each packet met. Wireshark goes
--- through the packets in order only once, and later dissects any of them alone.
---@type table<integer, Connection>, table<integer, Connection>
local latest, met = {}, {}
--- What the calls for one packet share: TCP makes one for what it has put together, and one for the rest.
--- It has its `stream` only the first time that it is dissected.
---@type { connection: Connection, stream: integer?, budget: { parts: integer }, inflated: integer, names: integer }
local packet

function proto.init() latest, met = {}, {} end

local function changed(old, key, value)
  local new = {}
  for own_key, own_value in pairs(old) do new[own_key] = own_value end
  new[key] = value
  return new
end

--- The claims of `protocol.messages` or `protocol.rules` on an opcode that hold now.
---@return Claim[]
local function claims(all, direction, opcode)
  local connection, found = packet.connection, {}
  local version = connection.release.version
  for _, claim in ipairs(all[direction .. " " .. number.decimal(opcode) .. " " .. connection[direction].state] or {}) do
    if claim.first <= version and version < claim.after then found[#found + 1] = claim end
  end
  return found
end

--- Of the releases that have a number, the one that is assumed, or else the last.
local function release_of(stated, assumed)
  local found = nil
  for _, release in ipairs(format.releases) do
    local is_better = not found or found.name ~= assumed.name
    if is_better and number.compare(release.number, stated) == 0 then found = release end
  end
  return found
end

--- The connection after a rule has applied to it. `value` is that of the rule's field.
---@param connection Connection
local function follow(connection, rule, value, tree)
  if rule.effect == "version" then
    local release = release_of(value, connection.release)
    if not release then tree:append_text(" [no release has this number]") end
    return changed(connection, "release", release or connection.release)
  end
  local key, new = "state", rule.state
  if rule.effect == "cipher" then key, new = "is_enciphered", true
  elseif rule.effect == "threshold" then key, new = "is_compressed", format.zlib and number.compare(value, 0) >= 0
  elseif not new then new = rule.states[number.decimal(value)] or malformed("it asks for a state that there is not") end
  for _, direction in ipairs(rule.affects) do
    connection = changed(connection, direction, changed(connection[direction], key, new))
  end
  return connection
end

--- Reads the body of a message or a rule, and gives the values of its fields.
---@param claim Claim
local function read_body(claim, reader, tree, budget)
  reader.is_msb_first = protocol.records[claim.record].is_msb_first
  return read({ kind = "record", record = claim.record }, reader, tree, budget)
end

--- The connection after a message whose body is what the reader has left.
local function follow_rules(reader, tree, direction, opcode)
  local connection = packet.connection
  for _, rule in ipairs(claims(protocol.rules, direction, opcode)) do
    local value = nil
    if rule.member then
      local copy = Reader.new(reader.tvb, reader.data, reader.at / 8, reader.limit / 8)
      value = read_body(rule, copy, nil, { parts = MOST_PARTS })[rule.member]
      if not value then malformed("the field that changes the connection is absent") end
    end
    connection = follow(connection, rule, value, tree)
  end
  return connection
end

--- Reads some numbers of a header, and puts the size and the opcode in `header`. Each is shown as it is
--- declared, and then read again as a link reads it.
local function read_header(ints, reader, tree, header)
  local declared = protocol.records[format.header]
  reader.is_msb_first = declared.is_msb_first
  for _, int in ipairs(ints) do
    local first, member = reader.at, declared.members[int.member]
    if member and tree then read(member.node, reader, tree) end
    reader.at, reader.label = first, member and member.label or reader.label
    local value = reader:int(int)
    if not number.is_within(value, int.ranges) then malformed("it has a value that is not allowed") end
    if int.role then header[int.role] = value end
  end
  reader.label = nil
  return header
end

--- Reads the fields that delimit a frame, and adds its `length` in bytes.
local function delimit(reader, tree)
  local first, header = reader.at, read_header(format.outer, reader, tree, {})
  local outer = (reader.at - first) / 8
  header.length = number.rounded(header.size) + format.uncounted + (format.counts_frame and 0 or outer)
  if header.length < outer or header.length > format.most_bytes then malformed("no frame has this size") end
  return header
end

--- Adds a name to the summary of a frame, and to that of its packet.
local function announce(name, pinfo, tree)
  tree:append_text(", " .. name)
  pinfo.cols.info:append((packet.names > 0 and ", " or "") .. name)
  packet.names = packet.names + 1
end

local function show_rest(reader, tree, field)
  local first = reader.at
  display.value(reader, tree, field, first, reader:bytes(math.floor(reader:left() / 8)))
end

--- Moves the reader to a frame's content, which may have to be inflated.
local function unwrap(reader, tree, way)
  if format.has_own_layers then
    show_rest(reader, tree, shared.data)
    Reader.undecoded("it has a layer of the protocol's own")
  end
  reader.is_msb_first = nil
  local size = way.is_compressed and read(format.zlib, reader, tree) or 0
  if size == 0 then return end
  if number.compare(size, format.most_bytes) > 0 then malformed("it would inflate past the limit") end
  if packet.inflated > format.most_bytes then Reader.undecoded("the packet has too much to inflate") end
  packet.inflated = packet.inflated + size
  local data = inflate(reader:bytes(reader:left() / 8), size)
  reader.tvb, reader.data = ByteArray.new(data, true):tvb("Inflated frame"), data
  reader.at, reader.limit = 0, #data * 8
end

--- Opens clear envelopes until it comes to something else, and gives that one's opcode.
local function unbundle(reader, tree, direction, opcode)
  for _ = 0, format.most_envelopes do
    local envelope = format.envelopes[direction .. " " .. number.decimal(opcode)]
    if not envelope then return opcode end
    local tag_end = reader:need(envelope.tag and 8 or 0)
    reader.is_msb_first = nil
    if envelope.tag then read(envelope.tag, reader, tree) end
    reader.at = tag_end
    local header = delimit(reader, tree)
    if tag_end + header.length * 8 ~= reader.limit then malformed("the envelope is not one whole frame") end
    opcode = read_header(format.inner, reader, tree, header).opcode
  end
  malformed("it is in too many envelopes")
end

local function dissect_frame(reader, pinfo, tree, direction)
  local connection, header = packet.connection, delimit(reader, tree)
  unwrap(reader, tree, connection[direction])
  local opcode = unbundle(reader, tree, direction, read_header(format.inner, reader, tree, header).opcode)
  local message = claims(protocol.messages, direction, opcode)[1]
  announce(message and message.name or ("Unknown 0x%04X"):format(opcode), pinfo, tree)
  display.known(tree, shared.direction, direction)
  if format.first_state then display.known(tree, shared.state, connection[direction].state) end
  if connection.release.name then display.known(tree, shared.version, connection.release.name) end

  -- A body is shown even if a rule fails on it, and rules are followed even if it cannot all be shown.
  local is_followed, result = pcall(follow_rules, reader, tree, direction, opcode)
  if is_followed then packet.connection = result end
  if message then
    display.known(tree, shared.message, message.name)
    read_body(message, reader, tree, packet.budget)
    if reader:left() >= 8 and not message.may_have_rest then malformed("bytes are left over") end
  else
    show_rest(reader, tree, shared.data)
  end
  if not is_followed then error(result, 0) end
  if not message then Reader.undecoded("no message has this opcode") end
end

--- Starts on a packet, unless this is a later call for the same one.
---
--- The first pass of `tshark -2` may have no fields, and so no stream. Frames are found without one, and
--- the second pass, which is in order too, then follows the rules.
local function start_packet(pinfo, sender)
  if pinfo.private[proto.name] then return end
  pinfo.private[proto.name] = "started"
  local way = { state = format.first_state and proto.prefs.state or "" }
  way.is_compressed = format.zlib and proto.prefs.compressed
  local new = { c2s = way, s2c = way, release = format.assumed, client = sender }
  local stream = not met[pinfo.number] and tcp_stream()
  packet = { stream = stream and stream.value, budget = { parts = MOST_PARTS }, inflated = 0, names = 0 }
  if stream then met[pinfo.number] = latest[packet.stream] or new end
  packet.connection = met[pinfo.number] or new
  pinfo.cols.protocol:set(proto.name)
  pinfo.cols.info:clear()
end

--- The length of the frame at this byte, or else nothing and how many more bytes it needs.
local function measure(reader, offset, count, way)
  if way.is_enciphered then Reader.undecoded("the rest of the connection is enciphered", "Enciphered") end
  if count > MOST_FRAMES then Reader.undecoded("the packet has too many frames") end
  local is_read, header = pcall(delimit, reader)
  if not is_read then return nil, header.is_short and DESEGMENT_ONE_MORE_SEGMENT or error(header, 0) end
  local missing = math.floor(offset + header.length - #reader.data)
  return missing <= 0 and math.floor(header.length) or nil, missing
end

function proto.dissector(tvb, pinfo, tree)
  -- The segment that an ICMP error quotes is no part of the stream.
  if pinfo.in_error_pkt then return 0 end
  local sender = tostring(pinfo.src)
  start_packet(pinfo, sender)
  local is_to_server = pinfo.dst_port == pinfo.match_uint
  if pinfo.src_port == pinfo.dst_port then is_to_server = sender == packet.connection.client end
  local direction, data, offset, count = is_to_server and "c2s" or "s2c", tvb:raw(), 0, 0

  while offset < #data do
    local reader = Reader.new(tvb, data, offset, #data)
    local is_sound, length, missing = pcall(measure, reader, offset, count, packet.connection[direction])
    if is_sound and not length and pinfo.can_desegment > 0 and #data == tvb:reported_len() then
      pinfo.desegment_offset, pinfo.desegment_len = offset, missing
      break
    end
    local stop = not is_sound and length or not length and { expert = "undecoded", why = "the frame is not all here" }
    length = stop and #data - offset or length
    local item = tree:add(proto, tvb(offset, length))
    if not stop then
      reader = Reader.new(tvb, data, offset, offset + length)
      stop = select(2, pcall(dissect_frame, reader, pinfo, item, direction))
    end
    if stop then announce(display.report(item, stop, reader.label), pinfo, item) end
    offset, count = offset + length, count + 1
  end
  if packet.stream then latest[packet.stream] = packet.connection end
  return #data
end

local ports = DissectorTable.get("tcp.port")
ports:add_for_decode_as(proto)
for _, port in ipairs(protocol.ports) do ports:add(port, proto) end
