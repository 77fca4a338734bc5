/**
 * Calls back once, when each of the elements has been within `margin` pixels of view.
 * Where nothing is laid out, as in a DOM made for tests, everything counts as in view.
 */
export function onceInView(elements: Element[], margin: number, callback: () => void): () => void {
  if (typeof IntersectionObserver === "undefined" || elements.length === 0) {
    callback();
    return () => {};
  }
  const unseen = new Set(elements);
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) if (isIntersecting) unseen.delete(target);
      if (unseen.size > 0) return;
      observer.disconnect();
      callback();
    },
    // A margin only reaches past a scrolling pane if that pane is the root.
    { root: margin > 0 ? elements[0]?.closest(".notdef-scroll") : null, rootMargin: `${margin}px` },
  );
  for (const element of elements) observer.observe(element);
  return () => observer.disconnect();
}
