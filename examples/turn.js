// One turn and its events with nats.js: npm install && node turn.js credentials.json
import { readFileSync } from "node:fs";
import { connect, createInbox, headers } from "@nats-io/transport-node";

const given = JSON.parse(readFileSync(process.argv[2], "utf8"));
const org = given.inbox_prefix.replace("_INBOX.", "");
const nats = await connect({
  servers: given.url.split(","),
  user: given.user,
  pass: given.password,
  inboxPrefix: given.inbox_prefix,
});

const events = createInbox(given.inbox_prefix);
nats.subscribe(events, {
  callback: (_, message) => {
    const event = message.json();
    if (event.type === "agent_resolved") console.log(`asking ${event.agent}`);
  },
});

const authorization = headers();
authorization.set("Authorization", `Bearer ${given.token}`);
const request = JSON.stringify({ text: "last A1c", patient_id: "garcia", events });
const message = await nats.request(`tucan.api.${org}.turn`, request, { headers: authorization, timeout: 30_000 });

const reply = message.json();
console.log(`${reply.status}: ${reply.text}`);
await nats.close();
