// Elements are built from nodes, never from markup, so any name stays text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false || name.startsWith("aria-")) node.setAttribute(name, String(value));
  }
  fillWith(node, ...children);
  return node;
}

/** @param {Element} parent @param {Child[]} children */
export function fillWith(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} name @param {Child[]} children */
export function box(name, ...children) {
  return element("div", { class: name }, ...children);
}

/**
 * @param {string} act names it, so that the focus can find it again after a redrawing
 * @param {Child | Child[]} content
 * @param {() => void} onPress
 * @param {Record<string, string | boolean>} attributes
 */
export function button(act, content, onPress, attributes = {}) {
  const node = element("button", { type: "button", "data-act": act, ...attributes }, ...[content].flat());
  node.onclick = onPress;
  return node;
}

/**
 * A list of numbers between − and +: the multiples of `step` up to `most`, and `most` itself. The first + gives `first`.
 * @param {{act: string, label: string, detail: string, value: number, most: number, step: number, first?: number,
 *          figure: (value: number) => string, onChange: (value: number) => void}} stepper
 */
export function stepperRow({ act, label, detail, value, most, step, first, figure, onChange }) {
  const longestList = 100;
  const stride = step * Math.ceil(most / step / longestList);
  const multiples = Array.from({ length: most > 0 ? Math.ceil(most / stride) : 0 }, (_, index) => index * stride);
  const start = Math.min(most, first || step);
  const values = [...new Set([...multiples, start, value, most])].sort((a, b) => a - b);
  const list = element(
    "select",
    { "data-act": act, "aria-label": label },
    ...values.map((each) => new Option(figure(each), String(each))),
  );
  list.value = String(value);
  list.onchange = () => onChange(Number(list.value));
  /** @type {(sign: string, to: number) => HTMLElement} */
  const key = (sign, to) =>
    button(`${act} ${sign}`, sign, () => onChange(to), { "aria-label": `${label} ${sign}`, disabled: to === value });
  const less = key("−", Math.max(0, Math.ceil(value / step) - 1) * step);
  const more = key("+", value === 0 ? start : Math.min(most, value + step));
  return box("pad-stepper", box("", label, element("small", {}, detail)), less, list, more);
}

/** A message that goes away by itself. @param {string} name */
export function fleetingNote(name) {
  const node = element("div", { class: name, role: "status" });
  let timer = 0;
  return {
    node,
    /** @param {string} text */
    show(text) {
      node.textContent = text;
      clearTimeout(timer);
      timer = setTimeout(() => node.replaceChildren(), 4000 + 50 * text.length);
    },
  };
}
