// Stand-ins for Twitch's IRC WebSocket and the YouTube Data API, written from their documentation.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";

export async function standInTwitch() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const joined = new Map<WebSocket, string>();
  const said: string[] = [];
  server.on("connection", (socket) => {
    let nick = "";
    const reply = (...lines: string[]) => socket.send(lines.map((line) => `${line}\r\n`).join(""));
    socket.on("close", () => joined.delete(socket));
    socket.on("message", (data) => {
      for (const line of String(data).trim().split("\r\n")) {
        said.push(line);
        const [verb, first = "", ...rest] = line.split(" ");
        if (verb === "CAP" && first === "LS")
          reply(":tmi.twitch.tv CAP * LS :twitch.tv/tags twitch.tv/commands");
        if (verb === "CAP" && first === "REQ")
          reply(`:tmi.twitch.tv CAP * ACK :${rest.join(" ").replace(":", "")}`);
        if (verb === "NICK") nick = first;
        if (verb === "CAP" && first === "END")
          reply(
            ...["001", "002", "003", "004", "375", "372", "376"].map(
              (code) => `:tmi.twitch.tv ${code} ${nick} :-`,
            ),
          );
        if (verb === "PING") reply(`:tmi.twitch.tv PONG tmi.twitch.tv ${first}`);
        if (verb !== "JOIN") continue;
        if (first === "#suspended")
          return reply(`@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE ${first} :Gone.`);
        joined.set(socket, first);
        reply(
          `:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN ${first}`,
          `@room-id=1;slow=0;subs-only=0 :tmi.twitch.tv ROOMSTATE ${first}`,
        );
      }
    });
  });
  await once(server, "listening");
  const drop = () => server.clients.forEach((socket) => socket.terminate());
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Every line that a client has sent. */
    said,
    channels: () => [...joined.values()],
    send: (line: string) => joined.forEach((_, socket) => socket.send(`${line}\r\n`)),
    say(id: number, name: string, text: string) {
      for (const [socket, channel] of joined)
        socket.send(
          `@display-name=${name};user-id=${id} :u${id}!u${id}@u${id}.tmi.twitch.tv PRIVMSG ${channel} :${text}\r\n`,
        );
    },
    drop,
    close() {
      drop();
      server.close();
    },
  };
}

export const [VIDEO, YOUTUBE_KEY] = ["aB3_x-9QwEr", "a-key-for-the-test"];

/** `now` is its own clock, in milliseconds since 1970. */
export async function standInYoutube(now = Date.now) {
  const items: object[] = [];
  const youtube = {
    url: "",
    pollingIntervalMillis: 0,
    /** What it answers every call with instead. */
    failure: undefined as [status: number, reason: string] | undefined,
    calls: [] as string[],
    say(channelId: string, displayName: string, messageText: string) {
      const publishedAt = new Date(now()).toISOString();
      const snippet = { type: "textMessageEvent", publishedAt, textMessageDetails: { messageText } };
      items.push(
        { snippet, authorDetails: { channelId, displayName } },
        { snippet: { type: "pollEvent", publishedAt } },
      );
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url!, youtube.url);
    youtube.calls.push(request.url!);
    const answer = (status: number, body: object) =>
      response
        .writeHead(status, { Date: new Date(now()).toUTCString(), Connection: "close" })
        .end(JSON.stringify(body));
    const failure =
      request.headers["x-goog-api-key"] === YOUTUBE_KEY ? youtube.failure : ([400, "badRequest"] as const);
    if (failure) return answer(failure[0], { error: { code: failure[0], errors: [{ reason: failure[1] }] } });
    if (pathname === "/youtube/v3/videos")
      return answer(200, {
        items: query.get("id") === VIDEO ? [{ liveStreamingDetails: { activeLiveChatId: "chat" } }] : [],
      });
    if (pathname !== "/youtube/v3/liveChat/messages" || query.get("liveChatId") !== "chat")
      return answer(404, {});
    const from = Number(query.get("pageToken") ?? Math.max(0, items.length - 75));
    const page = items.slice(from, from + Number(query.get("maxResults") ?? 500));
    answer(200, {
      items: page,
      nextPageToken: `${from + page.length}`,
      pollingIntervalMillis: youtube.pollingIntervalMillis,
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  youtube.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return youtube;
}
