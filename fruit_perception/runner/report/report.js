const { frames, mapFruits, colors } = JSON.parse(document.getElementById("data").textContent);
const slider = document.getElementById("slider");
const map = document.getElementById("map");

const setText = (id, text) => (document.getElementById(id).textContent = text);
const describeFruit = (fruit) => `${fruit.group}, ${(1000 * fruit.diameter).toFixed(0)} mm (id ${fruit.id})`;
// The map's unit is the millimeter.
const getMapPosition = (fruit) => fruit.position.map((meters) => 1000 * meters);

function appendSvgElement(parent, tag, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS(map.namespaceURI, tag));
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.textContent = text;
  return element;
}

function computeBounds(fruits) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of fruits.map(getMapPosition)) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

function drawMap(frameFruits, picks) {
  map.replaceChildren();
  const boundedFruits = mapFruits.length ? mapFruits : frameFruits;
  if (!boundedFruits.length) return;
  const { left, top, right, bottom } = computeBounds(boundedFruits);
  const pixelSize = Math.max((right - left + 120) / 1000, (bottom - top + 120) / 420);
  const margin = 60 + 20 * pixelSize;
  const viewBox = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
  map.setAttribute("viewBox", viewBox.join(" "));

  const frameIds = new Set(frameFruits.map((fruit) => fruit.id));
  const backgroundFruits = mapFruits.filter((fruit) => !frameIds.has(fruit.id));
  for (const fruit of [...backgroundFruits, ...frameFruits]) {
    const [cx, cy] = getMapPosition(fruit);
    const r = Math.max(500 * fruit.diameter, 1.5 * pixelSize);
    const opacity = frameIds.has(fruit.id) ? 1 : 0.35;
    const style = { fill: colors[fruit.group], opacity, stroke: "#0006", "stroke-width": pixelSize / 2 };
    const circle = appendSvgElement(map, "circle", { cx, cy, r, ...style });
    appendSvgElement(circle, "title", {}, describeFruit(fruit));
  }

  const textStyle = { "font-size": 14 * pixelSize, "stroke-width": 3 * pixelSize };
  const points = picks.map((pick) => getMapPosition(pick.fruit));
  appendSvgElement(map, "polyline", { class: "route", points: points.join(" "), "stroke-width": 1.2 * pixelSize });
  points.forEach(([x, y], index) => {
    appendSvgElement(map, "text", { x, y: y + 5 * pixelSize, ...textStyle }, picks[index].rank);
  });

  const scaleLength = 10 ** Math.floor(Math.log10(250 * pixelSize));
  const scaleY = bottom + margin - 4 * pixelSize;
  const labelPosition = { x: left + scaleLength / 2, y: scaleY - 6 * pixelSize };
  appendSvgElement(map, "path", { class: "route", d: `M${left} ${scaleY}h${scaleLength}`, "stroke-width": 3 * pixelSize });
  appendSvgElement(map, "text", { ...labelPosition, ...textStyle }, `${scaleLength / 1000} m`);
}

function showFrame(index) {
  slider.value = index; // the slider clamps the index
  const frame = frames[slider.value];
  const picks = frame.pickOrder
    .map((id, pickIndex) => ({ rank: pickIndex + 1, fruit: frame.fruits.find((fruit) => fruit.id === id) }))
    .filter((pick) => pick.fruit);
  document.getElementById("frame-image").src = frame.image;
  setText("name", frame.name);
  const elapsedText = frame.stamp === null ? "" : `${(frame.stamp - frames[0].stamp).toFixed(2)} s · `;
  setText("frame-summary", `${elapsedText}${frame.inViewCount} fruit in view · ${frame.pickOrder.length} to pick`);
  const skipText = frame.skipCounts.map(([reason, count]) => `${count} ${reason}`).join(", ");
  setText("skipped", skipText ? `Skipped: ${skipText}` : "");
  const listItems = picks.map(({ rank, fruit }) =>
    Object.assign(document.createElement("li"), { value: rank, textContent: describeFruit(fruit) }),
  );
  document.getElementById("order").replaceChildren(...listItems);
  if (map) drawMap(frame.fruits, picks);
}

const stepFrame = (offset) => showFrame(Number(slider.value) + offset);
slider.oninput = () => stepFrame(0);
document.getElementById("previous").onclick = () => stepFrame(-1);
document.getElementById("next").onclick = () => stepFrame(1);
document.onkeydown = (event) => {
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (offset && event.target !== slider) stepFrame(offset);
};
const candidateCounts = frames.map((frame) => frame.pickOrder.length);
showFrame(candidateCounts.indexOf(Math.max(...candidateCounts)));
