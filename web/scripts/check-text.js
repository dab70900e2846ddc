/**
 * Fails on text that bypasses the catalogue, and on keys that are unknown or unused. Takes the source folder.
 * A literal that only looks like text is excused by a comment `// not-text: why` on the line before it.
 */

import { readdirSync, readFileSync } from "node:fs";
import { parseSync } from "vite";
import { readCatalogue } from "./catalogue.js";

/** The server chooses among these, so no source need name them. */
const SERVER_KEYS = "refusal.";
const TEXT_ATTRIBUTE =
  /^(aria-(label|description|placeholder|roledescription|valuetext)|alt|title|placeholder|legend|message|.*[lL]abel)$/;
const CODE_ATTRIBUTE = /^(class|d|points|style|transform|viewBox)$/;
const TEXT_PROPERTY =
  /^(aria-(label|description)|title|blurb|tip|text|placeholder|label|.*Label|textContent)$/;
const CODE_CALL = /^(closest|querySelector|querySelectorAll|matchMedia|TypeError|BroadcastChannel)$/;
const FORMATTERS = ["t", "rich", "lookUp", "refusalText", "sentences", "facts"];
const LETTER = /\p{L}/u;
/** A capitalised word, two words in a row, or a word beside a gap in a template (which is written as "§"). */
const SENTENCE =
  /(^|\s)\p{Lu}\p{Ll}+(?![\p{L}\d]|-\p{Lu})|\p{L}{2},? \p{L}{2}|§ \p{L}{2,}(?![\p{L}(])|(^|\s)\p{L}{2,} §/u;

const root = process.argv[2];
const keys = Object.keys(readCatalogue(root));
const used = new Set(keys.filter((key) => key.startsWith(SERVER_KEYS)));
const faults = [];

const nameOf = (node) => node?.property?.name ?? node?.name ?? node?.value;
const isFormatted = (node) => node.type === "CallExpression" && FORMATTERS.includes(node.callee.name);

/** Calls back with each node, and with its ancestors from the nearest outwards. */
function walk(node, ancestors, visit) {
  visit(node, ancestors);
  for (const child of Object.values(node).flat()) if (child?.type) walk(child, [node, ...ancestors], visit);
}

/** The ancestors from the first one that consumes a value, past those that only pass it on. */
function consumers(node, ancestors) {
  const [parent, ...rest] = ancestors;
  const passesOn =
    /^(Logical|Parenthesized|TSAs|Array)Expression|TemplateLiteral|JSXExpressionContainer/.test(
      parent.type,
    ) ||
    (parent.type === "ConditionalExpression" && parent.test !== node) ||
    parent.operator === "+";
  return passesOn ? consumers(parent, rest) : [parent, node];
}

/** Whether a literal is put where it will be read ("text"), where it cannot be ("code"), or neither. */
function placeOf(node, ancestors) {
  const [consumer, value] = consumers(node, ancestors);
  switch (consumer.type) {
    case "JSXElement":
    case "JSXFragment":
      return "text";
    case "JSXAttribute":
      if (CODE_ATTRIBUTE.test(consumer.name.name)) return "code";
      return TEXT_ATTRIBUTE.test(consumer.name.name) && "text";
    case "Property":
      if (consumer.key === value || CODE_ATTRIBUTE.test(nameOf(consumer.key))) return "code";
      return TEXT_PROPERTY.test(nameOf(consumer.key)) && "text";
    case "AssignmentExpression":
      return TEXT_PROPERTY.test(nameOf(consumer.left)) && "text";
    case "CallExpression":
    case "NewExpression":
      if (CODE_CALL.test(nameOf(consumer.callee))) return "code";
      return /^(Error|sentences|facts)$/.test(nameOf(consumer.callee)) && "text";
    default:
      return /^(BinaryExpression|SwitchCase|Import|Export|TSLiteralType)/.test(consumer.type) && "code";
  }
}

/** The catalogue's keys that a literal can be. A template must begin with a key's first part. */
function keysMatching(text) {
  if (!/^\w+\.[\w.§]+$/.test(text)) return [];
  const pattern = new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("§", "\\w+")}$`);
  return keys.filter((key) => pattern.test(key));
}

function faultOfLiteral(node, ancestors) {
  const text = node.quasis?.map(({ value }) => value.cooked).join("§") ?? node.value;
  const matches = keysMatching(text);
  for (const key of matches) used.add(key);
  const [consumer, value] = consumers(node, ancestors);
  const isKey = ["t", "rich", "lookUp"].includes(consumer.callee?.name) && consumer.arguments[0] === value;
  if (isKey) return matches.length === 0 && !text.startsWith(SERVER_KEYS) && `unknown key "${text}"`;
  const place = placeOf(node, ancestors);
  const isText = place === "text" ? LETTER.test(text) : !place && SENTENCE.test(text);
  return isText && `text outside the catalogue: "${text}"`;
}

function faultOf(node, ancestors, path) {
  const [parent] = ancestors;
  if (node.type === "JSXText")
    return LETTER.test(node.value) && `text outside the catalogue: "${node.value.trim()}"`;
  if (node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string"))
    return faultOfLiteral(node, ancestors);
  if (isFormatted(node)) {
    if (!ancestors.some(({ type }) => type.includes("Function"))) return "text asked for as the module loads";
    return (parent.type === "TemplateLiteral" || parent.operator === "+") && "text joined from fragments";
  }
  const formats = node.type === "Identifier" && /^(Intl|toLocale(Date|Time)?String)$/.test(node.name);
  return formats && path !== "text/format.ts" && `${node.name} outside text/format.ts`;
}

function checkScript(path, source, report) {
  const { program, errors } = parseSync(path, source);
  for (const { message } of errors) report(0, message);
  walk(program, [], (node, ancestors) => {
    const fault = faultOf(node, ancestors, path);
    if (fault) report(node.start, fault);
  });
}

function checkStyles(source, report) {
  for (const { index, 0: declaration } of source.matchAll(/(?<![\w-])content:[^;]*/g)) {
    const strings = declaration.replace(/\\[\da-f]+/gi, "").match(/"[^"]*"|'[^']*'/g) ?? [];
    if (LETTER.test(strings.join(""))) report(index, `text outside the catalogue: ${declaration}`);
  }
}

for (const path of readdirSync(root, { recursive: true }).sort()) {
  if (!/\.(tsx?|js|css)$/.test(path) || path.endsWith(".d.ts")) continue;
  const source = readFileSync(`${root}/${path}`, "utf8");
  const report = (offset, fault) => {
    const lines = source.slice(0, offset).split("\n");
    if (!lines.at(-2)?.includes("// not-text: ")) faults.push(`${root}/${path}:${lines.length}: ${fault}`);
  };
  if (path.endsWith(".css")) checkStyles(source, report);
  else checkScript(path, source, report);
}

// The page itself names its keys as %site.name%, which the build fills in.
for (const [, key] of readFileSync(`${root}/../index.html`, "utf8").matchAll(/%(\w+\.[\w.]+)%/g)) {
  if (!keys.includes(key)) faults.push(`index.html: unknown key "${key}"`);
  used.add(key);
}

for (const key of keys) if (!used.has(key)) faults.push(`${root}/text/en: unused key "${key}"`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
