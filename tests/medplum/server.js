// Medplum's FHIR router and in-memory repository behind HTTP, on a loopback port that it prints.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { getStatus, indexSearchParameterBundle, indexStructureDefinitionBundle } from "@medplum/core";
import { readJson } from "@medplum/definitions";
import { FhirRouter, MemoryRepository } from "@medplum/fhir-router";

indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));

const router = new FhirRouter();
const repositories = new Map();

// The first part of the path names a repository, so that each test has its own.
const server = createServer(async (request, response) => {
  const [, name, ...path] = request.url.split("/");
  if (!repositories.has(name)) repositories.set(name, new MemoryRepository());
  const { method, headers } = request;
  const body = ["POST", "PUT"].includes(method) ? await json(request) : undefined;
  const asked = { method, url: `/${path.join("/")}`, pathname: "", body, params: {}, query: {}, headers };
  const [outcome, resource] = await router.handleRequest({ ...asked, config: { transactions: true } }, repositories.get(name));
  response.writeHead(getStatus(outcome), { "content-type": "application/fhir+json" });
  response.end(JSON.stringify(resource ?? outcome));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();
