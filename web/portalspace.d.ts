// The types of `window.portalspace`, for user scripts.

interface PortalspaceObject {
  id: number;
  name: string;
  stackSize: number;
  /** Metres from the south-west corner of the cell's landblock; radians clockwise from north. Absent if carried. */
  position?: { cell: number; x: number; y: number; z: number; heading: number };
  /** From the player's side to its side, in metres. */
  distance?: number;
}

declare const portalspace: {
  phase(): "login" | "characters" | "portal" | "world";
  player(): PortalspaceObject | undefined;
  camera(): PortalspaceObject["position"];
  objects(): PortalspaceObject[];
  /** The nearest object of this name, or one that is carried. */
  find(name: string): PortalspaceObject | undefined;
  selected(): PortalspaceObject | undefined;
  /** With no id, selects nothing. */
  select(id?: number): void;
  /** Where an object's middle is on the page, in CSS pixels. */
  screenPoint(id: number): [number, number] | undefined;
  /** `idle` means that nothing is being fetched or built. */
  stats(): { backend: string; playable: boolean; idle: boolean } & Record<
    "frames" | "draws" | "triangles" | "parts" | "pipelines" | "held" | "gpuBytes" | "downloaded",
    number
  >;
  /** The transcript, oldest first. Ids count up. */
  chat(): { id: number; type: number; text: string }[];
  /** Hears each change. The returned function ends that. */
  on(listener: (event: { type: string; id?: number }) => void): () => void;
  /** As if typed into the chat, so `/` and `@` commands work. */
  say(text: string): void;
  /** Presses and releases a binding such as `Jump`; with `down`, does one of the two. */
  key(binding: string, down?: boolean): void;
};
