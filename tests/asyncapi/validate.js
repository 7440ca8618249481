// Prints the errors that the parser finds in the document on standard input.
import { readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";

const found = await new Parser().validate(readFileSync(0, "utf8"));
const errors = found.filter((one) => one.severity === 0);
console.log(JSON.stringify(errors.map((one) => `${one.path.join(".")}: ${one.message}`)));
