// Keeps times such as "in 30 seconds" current, as Discord does. simcord draws each only once.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat(document.documentElement.lang);
const messages = document.getElementById("channel-message-list");

// simcord does not mark a time's style, but every other style shows minutes or a year.
const isRelative = (time) => !/\d:\d\d|\d{4}/.test(time.textContent);

const update = () => {
  for (const time of [...messages.querySelectorAll("time.discord-timestamp[datetime]")].filter(isRelative)) {
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    const text = relative.format(Math.round(seconds / length), unit);
    if (time.textContent !== text) time.textContent = text;
  }
};

setInterval(update, 1000);
new MutationObserver(update).observe(messages, { childList: true, subtree: true });
