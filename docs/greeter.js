// @ts-check
// Answers whoever says "hello". Paste it into the browser's console, or load it with a user-script manager.
{
  let answered = portalspace.chat().at(-1)?.id ?? -1;

  portalspace.on((event) => {
    if (event.type !== "Chat") return;
    const fresh = portalspace.chat().filter((line) => line.id > answered);
    answered = fresh.at(-1)?.id ?? answered;
    if (fresh.some((line) => line.text.includes('"hello'))) {
      portalspace.say("Hello yourself!");
      portalspace.key("Wave");
    }
  });
}
