// Keeps a reader at the bottom of the channel, together with the reversed column in demo.css.

const timeline = document.getElementById("channel-timeline");
const fromBottom = Object.getOwnPropertyDescriptor(Element.prototype, "scrollTop");
const range = () => timeline.scrollHeight - timeline.clientHeight;

// A reversed column counts from its bottom. simcord, which holds the place of a reader who has
// scrolled up, counts from the top.
Object.defineProperty(timeline, "scrollTop", {
  get: () => range() + fromBottom.get.call(timeline),
  set: (top) => fromBottom.set.call(timeline, top - range()),
});

// Whoever sends something wants to see the answer.
document.getElementById("channel-composer").addEventListener("submit", () => {
  timeline.scrollTop = range();
});
