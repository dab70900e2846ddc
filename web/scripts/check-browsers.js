/**
 * Fails if the built client uses what one of the oldest browsers lacks, by MDN's tables. Takes the folder of assets.
 * The build lowers syntax. This looks for what it cannot lower, by name, so a name that is old anywhere passes.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, css, html, javascript } = require("@mdn/browser-compat-data");
const { oldest, harmless } = require("../browsers.json");

function isTooNew({ __compat }) {
  return Object.entries(oldest).some(([browser, version]) => {
    const whole = [__compat.support[browser]].flat().filter((each) => !each.flags && !each.alternative_name);
    return !whole.some(({ version_added }) => parseFloat(`${version_added}`.replace("≤", "")) <= version);
  });
}

const features = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);
const within = (group) => features(group).flatMap(([, feature]) => features(feature));

/** The names that only features too new have. */
function newNames(...groups) {
  const all = groups.flat().map(([name, feature]) => [name.replace(/_static$/, ""), isTooNew(feature)]);
  const old = new Set(all.filter(([, isNew]) => !isNew).map(([name]) => name));
  return new Set(all.map(([name]) => name).filter((name) => !old.has(name)));
}

// Left out are those whose members have everyday names that our own objects have too, such as `draw` and `drop`.
const PAGE_API =
  /^(Window|Document|Node|DOMTokenList|\w*Element|Navigator|URL\w*|Abort\w+|Crypto|Blob|Response|\w+Stream|AudioContext)$/;
const pageApi = Object.fromEntries(Object.entries(api).filter(([name]) => PAGE_API.test(name)));
const { Iterator: _, ...builtins } = javascript.builtins;

const USES = {
  css: [
    [/[{;]([a-z][a-z-]*):/g, newNames(features(css.properties))],
    [/@([a-z-]+)/g, newNames(features(css["at-rules"]))],
    [/[^;{]::?([a-z-]+)(?=[^;{}]*\{)/g, newNames(features(css.selectors))],
    [/(?<![\w-])([a-z-]+)\(/g, newNames(features(css.types), within(css.types), features(css.selectors))],
    [/\d(cq)[a-z]+/g, new Set(isTooNew(css["at-rules"].container) ? ["cq"] : [])],
  ],
  js: [
    [/\.(\w+)\(/g, newNames(within(builtins), within(builtins.Intl), within(pageApi), features(api))],
    [
      /new (?:Intl\.)?(\w+)\(/g,
      newNames(features(javascript.builtins), features(javascript.builtins.Intl), features(api)),
    ],
    [/[{,](\w+):/g, newNames(features(html.global_attributes), features(html.elements.button))],
  ],
};

const folder = process.argv[2];
for (const file of readdirSync(folder)) {
  const source = readFileSync(`${folder}/${file}`, "utf8");
  const lacking = (USES[file.split(".").at(-1)] ?? []).flatMap(([use, tooNew]) =>
    [...source.matchAll(use)]
      .map((match) => match[1])
      .filter((name) => tooNew.has(name) && !(name in harmless)),
  );
  for (const name of new Set(lacking)) {
    console.error(`${file}: the oldest browsers lack ${name}`);
    process.exitCode = 1;
  }
}
