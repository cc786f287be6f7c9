// Drives a lobby on loopback with minecraft-protocol, and prints what the clients saw as lines of JSON.
//
//   node drive.js PORT ping RELEASE...   asks for the status at each release that the library has
//   node drive.js PORT chat RELEASE...   logs a player in at each release, and has each say two lines
'use strict'

const { once } = require('node:events')
const minecraft = require('minecraft-protocol')

const [port, mode, ...releases] = process.argv.slice(2)
const server = { host: '127.0.0.1', port: Number(port) }
const report = line => console.log(JSON.stringify(line))

function fail (error) {
  console.error(error)
  process.exit(1)
}

async function ping () {
  for (const release of releases.filter(release => require('minecraft-data')(release)?.protocol)) {
    const status = await minecraft.ping({ ...server, version: release })
    report({ release, protocol: status.version.protocol, ponged: 'latency' in status })
  }
}

async function join (release, index) {
  const username = `player${index}`
  const client = minecraft.createClient({ ...server, version: release, username, auth: 'offline' })
  const player = { release, client, heard: [] }
  const hear = ({ formattedMessage }) => {
    const text = JSON.parse(formattedMessage)
    player.heard.push(text.text ?? text)
    client.emit('heard')
  }
  client.on('playerChat', hear).on('systemChat', hear).on('error', fail)
  client.on('end', () => player.isDone || fail(`${release} was dropped`))
  await Promise.all([once(client, 'login'), once(client, 'keep_alive')])
  return player
}

async function chat () {
  const players = await Promise.all(releases.map(join))
  let said = 0
  for (const { client, release } of players) {
    // The second is long enough to be compressed.
    for (const line of [`hello from "${release}"`, '語'.repeat(100)]) {
      client.chat(line)
      said += 1
      for (const player of players) {
        while (player.heard.length < said) await once(player.client, 'heard')
      }
    }
  }
  for (const player of players) {
    const { release, client, heard } = player
    const { uuid, compressionThreshold: threshold, cipher } = client
    report({ release, uuid, threshold, enciphered: Boolean(cipher), heard })
    player.isDone = true
    client.end()
  }
}

setTimeout(() => fail('the lobby did not answer'), 120_000).unref()
const modes = { ping, chat }
if (!Object.hasOwn(modes, mode)) fail('usage: node drive.js PORT ping|chat RELEASE...')
modes[mode]().then(() => process.stdout.write('', () => process.exit(0)), fail)
