// The live region, which a screen reader reads out.

const liveRegion = document.getElementById("news");

// A line that is there already is left alone, so that only new ones are read out.
export function announce(lines) {
  for (const paragraph of [...liveRegion.children]) {
    if (!lines.includes(paragraph.textContent)) paragraph.remove();
  }
  const shown = [...liveRegion.children].map((paragraph) => paragraph.textContent);
  for (const textContent of lines.filter((line) => !shown.includes(line))) {
    liveRegion.append(Object.assign(document.createElement("p"), { textContent }));
  }
}
