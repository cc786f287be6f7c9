// Reads packets with npm's minecraft-protocol, and writes each again.
//
// With no argument it prints the releases that the library supports, as JSON. Given a file of lines
// `RELEASE STATE DIRECTION HEX`, it prints a line for each: the hex that the library wrote, or its error.
'use strict'

const fs = require('fs')
const minecraftData = require('minecraft-data')
const { createDeserializer, supportedVersions } = require('minecraft-protocol')

// Each packet of a release, as `STATE DIRECTION ID`.
function packets (release) {
  const { types, ...states } = minecraftData(release).protocol
  return Object.entries(states).flatMap(([state, directions]) =>
    Object.entries(directions).flatMap(([direction, { types }]) => {
      const [, [{ type: [, { mappings }] }]] = types.packet
      return Object.keys(mappings).map(id => `${state} ${direction} ${Number(id)}`)
    }))
}

function echo (line) {
  const [version, state, direction, hex] = line.split(' ')
  const bytes = Buffer.from(hex, 'hex')
  try {
    const { proto } = createDeserializer({ version, state, isServer: direction === 'toServer' })
    const { data, metadata: { size } } = proto.parsePacketBuffer('packet', bytes)
    if (size !== bytes.length) return `it read ${size} of ${bytes.length} bytes`
    return proto.createPacketBuffer('packet', data).toString('hex')
  } catch (error) {
    return error.message.split('\n')[0]
  }
}

const [file] = process.argv.slice(2)
console.log(file
  ? fs.readFileSync(file, 'utf8').split('\n').map(echo).join('\n')
  : JSON.stringify(Object.fromEntries(supportedVersions.map(release => [release, packets(release)]))))
