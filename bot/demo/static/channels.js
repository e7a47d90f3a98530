// Leads to threads and back: by a mention, by a link to Discord, or by a list in the header.
// The address ends in #KEY or #KEY.CHANNEL, and simcord loads the page anew when that changes.

const [key, here] = location.hash.slice(1).split(".");
const switcher = Object.assign(document.createElement("select"), { id: "channel-switcher", hidden: true });
let channels = [];

const goTo = (id) => { location.hash = `${key}.${id}`; };

const update = async () => {
  const response = await fetch("/api/channels", { headers: { "X-Simcord-Capability": key } });
  if (!response.ok) return;
  const latest = await response.json();
  if (JSON.stringify(latest) === JSON.stringify(channels)) return;
  channels = latest;
  if (here && !channels.some(({ id }) => id === here)) goTo(channels[0].id); // It was deleted.
  switcher.replaceChildren(...channels.map(({ id, name }) => new Option(name, id, false, id === here)));
  switcher.hidden = channels.length === 1;
};

const channelOf = (element) => {
  const link = element.closest("a[href^='https://discord.com/channels/']");
  if (link) return channels.find(({ id }) => link.pathname.split("/")[3] === id);
  // A mention carries only the name, so of two namesakes the newer is taken.
  const mention = element.closest(".mention");
  return channels.findLast(({ name }) => mention?.textContent === `#${name}`);
};

document.getElementById("channel-name").before(switcher);
switcher.addEventListener("change", () => goTo(switcher.value));
document.getElementById("channel-message-list").addEventListener("click", async (event) => {
  // No link may lead to the real Discord, where this server does not exist.
  if (event.target.closest("a[href^='https://discord.com/channels/']")) event.preventDefault();
  else if (!event.target.closest(".mention")) return;
  await update(); // The thread may be newer than the list.
  const channel = channelOf(event.target);
  if (channel && channel.id !== switcher.value) goTo(channel.id);
});

// A failure means that the demo has stopped, which simcord's own requests find out.
const poll = () => update().catch(() => {});
poll();
setInterval(poll, 1000);
