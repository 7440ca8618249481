# Actors of one kind share a Deployment, a NATS user and a network policy. An actor belongs to the first kind that
# names it, except that a kind without `connections` takes none that needs the database.
kinds:
  router: {actors: [router, context-builder], most: 6, connections: 10}
  adapters: {actors: [adapter-*], most: 4, connections: 8, connections_alone: 2, memory: 512}
  specialists: {actors: [specialist-*, supervisor, step-patient-assistant], most: 12}
  steps: {actors: [step-*], most: 4}
  documents: {actors: [documents, forms, step-knowledge-curator], most: 2, connections: 4, memory: 2048}
  workflows: {actors: [workflows, step-*], most: 3, connections: 8}
  search: {actors: [search], most: 2, connections: 2, memory: 2048}
  ehr: {actors: [ehr], most: 2, connections: 5}
  operator: {actors: [operator], most: 2, connections: 5}
  console: {actors: [console], most: 2, memory: 512}
  speech: {actors: [speech-to-text, text-to-speech], most: 4, memory: 3072, cpu: 2000}
  voice-worker: {actors: [voice-worker], most: 4, memory: 4096, cpu: 1000}
  records: {actors: ["*"], most: 3, connections: 9}

# Code whose routes are read from its source, because it cannot be made without a model, a server or a port.
unmade:
  speech-to-text: tucan_voice.speech.listening:listening_actor
  text-to-speech: tucan_voice.speech.speaking:speaking_actor
  voice-worker: tucan_voice.worker:working
  console: tucan_actors.console.actor:console_actor

# A process that an actor starts, under the same login.
helpers:
  search: tucan_actors.search.process:main

# What is sent without a contract of its own, by the name in the code that gives it away.
sends:
  send_to_caller: [_INBOX.>, tucan.event.call.*.*.turn]
  updates: [tucan.event.call.*.*.agenda]
  live_actors: [$SRV.STATS]
  tucan_actors.console.relay: [tucan.api.>]

# What is heard without a route.
hears:
  tucan_voice.call: [tucan.event.call.>]
  tucan_actors.search.process: [tucan.ping.search-index]
  tucan_actors.console.relay: [_INBOX.*.console.*]
