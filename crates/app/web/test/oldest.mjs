// What the oldest browsers that the page is for have, by MDN's data.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 80, chrome_android: 80, safari: 15, safari_ios: 15 };

const numberOf = (version) => (version ? parseFloat(version.replace("≤", "")) : NaN);

// `prefix` is one that the page writes too, such as -webkit-.
export function isTooNew(feature, prefix) {
  const hasIt = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((it) => {
      const isPlain = !it.flags && !it.alternative_name && (!it.prefix || it.prefix === prefix);
      return isPlain && numberOf(it.version_added) <= oldest && !(numberOf(it.version_removed) <= oldest);
    });
  return !Object.entries(OLDEST).every(hasIt);
}

// Every global, and every member of one, that a script can name.
export const API = [mdn.api, mdn.javascript.builtins, mdn.javascript.builtins.Intl, mdn.webassembly.api].flatMap((group) =>
  Object.entries(group).flatMap(([owner, feature]) => {
    if (!feature.__compat) return [];
    const members = Object.entries(feature).filter(([key, member]) => member.__compat && /^[a-zA-Z0-9]+(_static)?$/.test(key));
    const named = members.map(([key, member]) => ({ owner, name: key.replace("_static", ""), isNew: isTooNew(member) }));
    return [{ owner: "Window", name: owner, isNew: isTooNew(feature) }, ...named];
  }),
);

// A script that takes all that they lack out of a newer browser.
export function ageing() {
  const takeAway = (lacking) => {
    const owners = lacking.map(({ owner }) => (owner === "Window" ? window : window[owner]));
    lacking.forEach(({ owner, name }, index) => {
      if (name === owner) return;
      for (const holder of [owners[index], owners[index]?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
    });
  };
  // The same name can be that of an old and of a new thing, as `parse` and `Error` are.
  const isOld = new Set(API.filter((it) => !it.isNew).map((it) => `${it.owner}.${it.name}`));
  const lacking = API.filter((it) => !isOld.has(`${it.owner}.${it.name}`));
  return `(${takeAway})(${JSON.stringify(lacking)})`;
}
